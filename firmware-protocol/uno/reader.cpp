#include "reader.h"
#include <avr/pgmspace.h>
#include <ctype.h>

namespace reader {
namespace {

constexpr uint8_t MAX_LINE_BYTES = 128;
constexpr Command NOTHING = {};

// The line so far, up to its `*`, with each run of blanks as one space and none in front.
char body[MAX_LINE_BYTES + 1];

struct Progress {
  uint8_t bytesSeen;
  uint8_t bodyLength;
  uint8_t checksum;
  bool starred;
  uint8_t statedChecksum;
  uint8_t statedDigits;
  bool spoiled;
} line;

void addToBody(char letter) {
  line.checksum ^= letter;
  if (!isblank(letter)) body[line.bodyLength++] = letter;
  else if (line.bodyLength > 0 && body[line.bodyLength - 1] != ' ') body[line.bodyLength++] = ' ';
}

void addToChecksum(char letter) {
  if (isxdigit(letter)) {
    const uint8_t digit = isdigit(letter) ? letter - '0' : toupper(letter) - 'A' + 10;
    line.statedChecksum = line.statedChecksum << 4 | digit;
    line.statedDigits++;
  } else if (!isblank(letter) || line.statedDigits == 1) {
    line.spoiled = true;
  }
}

void add(uint8_t byte) {
  if (line.spoiled) return;
  if (++line.bytesSeen > MAX_LINE_BYTES || !(isprint(byte) || byte == '\t')) line.spoiled = true;
  else if (line.starred) addToChecksum(byte);
  else if (byte == '*') line.starred = true;
  else addToBody(byte);
}

// What follows the keyword, or null if the line begins otherwise.
const char *after(PGM_P keyword) {
  const uint8_t length = strlen_P(keyword);
  if (strncasecmp_P(body, keyword, length) != 0) return nullptr;
  return body[length] == ' ' ? body + length + 1 : body[length] == '\0' ? body + length : nullptr;
}

bool isAlone(PGM_P keyword) { return strcasecmp_P(body, keyword) == 0; }

bool isBoard(const char *cells) {
  uint8_t count = 0;
  while (cells[count] >= '0' && cells[count] <= '4') count++;
  return count == BOARD_CELLS && cells[count] == '\0';
}

// 1 to 255, or 0 for anything else.
uint8_t dropIdOf(const char *digits) {
  uint16_t value = 0;
  for (; *digits; digits++) {
    value = value * 10 + (*digits - '0');
    if (!isdigit(*digits) || value > 255) return 0;
  }
  return value;
}

Command parseDrop(const char *fields) {
  if (fields[0] < '1' || fields[0] > '7') return NOTHING;
  const uint8_t id = fields[1] == ' ' ? dropIdOf(fields + 2) : 0;
  if (id == 0 && fields[1] != '\0') return NOTHING;
  return {Kind::Drop, line.checksum, nullptr, uint8_t(fields[0] - '0'), id};
}

Command plain(Kind kind, const char *argument = nullptr) { return {kind, line.checksum, argument, 0, 0}; }

Command parse() {
  if (line.spoiled) return NOTHING;
  if (line.starred && (line.statedDigits != 2 || line.statedChecksum != line.checksum)) return NOTHING;
  if (line.bodyLength > 0 && body[line.bodyLength - 1] == ' ') line.bodyLength--;
  body[line.bodyLength] = '\0';
  if (isAlone(PSTR("WHO"))) return plain(Kind::Who);
  if (isAlone(PSTR("PING"))) return plain(Kind::Ping);
  if (isAlone(PSTR("BYE"))) return plain(Kind::Bye);
  if (const char *rows = after(PSTR("TEXT"))) return plain(Kind::Text, rows);
  if (const char *cells = after(PSTR("BOARD"))) return isBoard(cells) ? plain(Kind::Board, cells) : NOTHING;
  if (const char *fields = after(PSTR("DROP"))) return parseDrop(fields);
  return NOTHING;
}

}  // namespace

Command read(uint8_t byte) {
  // A lone CR ends a line too, so that a modem probe's "AT\r" does not spoil the line after it.
  if (byte != '\n' && byte != '\r') {
    add(byte);
    return NOTHING;
  }
  const Command command = parse();
  line = {};
  return command;
}

}  // namespace reader
