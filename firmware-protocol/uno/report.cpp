#include "report.h"
#include "clock.h"
#include "uart.h"

namespace report {
namespace {

constexpr uint16_t HEARTBEAT_PERIOD_MS = 250;
constexpr uint8_t LONGEST_PRESS_BYTES = sizeof "BTN difficulty 1 2*00\n" - 1;
constexpr uint8_t CONTROL_COUNT = 12;
const char CONTROL_NAMES[CONTROL_COUNT][sizeof "difficulty"] PROGMEM = {
    "up", "down", "left", "right", "a", "b", "start", "reset", "ai", "difficulty", "startstop", "power"};

// In order of urgency.
enum Waiting : uint8_t { HELLO = 1, HAS = 2, OK = 4, DONE = 8, GYR = 16, ACC = 32 };

uint8_t waiting;
uint8_t lineChecksum;
uint16_t held;
uint16_t heartbeatMs;
uint8_t checksumToEcho;
uint8_t doneColumn;
bool doneSeen;
int16_t sampleMg[3];
// Tenths of a degree a second.
int16_t turnTenths[3];

void put(char letter) {
  lineChecksum ^= letter;
  uart::send(letter);
}

void putText(PGM_P text) {
  while (const char letter = pgm_read_byte(text++)) put(letter);
}

void putDigits(int16_t value) {
  char digits[sizeof "-32768"];
  for (const char *digit = itoa(value, digits, 10); *digit; digit++) put(*digit);
}

void putNumber(int16_t value) {
  put(' ');
  putDigits(value);
}

void putTenths(int16_t value) {
  put(' ');
  if (value < 0) put('-');
  const div_t parts = div(abs(value), 10);
  putDigits(parts.quot);
  put('.');
  put('0' + parts.rem);
}

void putHexDigit(uint8_t value) { put(value < 10 ? '0' + value : 'A' + value - 10); }

void putHex(uint8_t value) {
  putHexDigit(value >> 4);
  putHexDigit(value & 15);
}

void putControl(uint8_t control) {
  put(' ');
  putText(CONTROL_NAMES[control]);
}

void putPlayer() {
  if (PLAYER != 0) putNumber(PLAYER);
}

void endLine() {
  const uint8_t checksum = lineChecksum;
  put('*');
  putHex(checksum);
  put('\n');
  lineChecksum = 0;
}

bool take(Waiting line) {
  if (!(waiting & line)) return false;
  waiting &= ~line;
  return true;
}

}  // namespace

bool button(uint8_t control, bool pressed) {
  if (uart::toSend.room() < LONGEST_PRESS_BYTES) return false;
  bitWrite(held, control, pressed);
  putText(PSTR("BTN"));
  putControl(control);
  putText(pressed ? PSTR(" 1") : PSTR(" 0"));
  putPlayer();
  endLine();
  return true;
}

bool column(uint8_t number) {
  if (uart::toSend.room() < LONGEST_PRESS_BYTES) return false;
  putText(PSTR("COL"));
  putNumber(number);
  endLine();
  return true;
}

void greeting() { waiting |= HELLO | HAS; }

void acknowledgement(uint8_t checksum) {
  checksumToEcho = checksum;
  waiting |= OK;
}

void dropDone(uint8_t columnNumber, bool seen) {
  doneColumn = columnNumber;
  doneSeen = seen;
  waiting |= DONE;
}

void turnRate(int16_t xTenths, int16_t yTenths, int16_t zTenths) {
  turnTenths[0] = xTenths;
  turnTenths[1] = yTenths;
  turnTenths[2] = zTenths;
  waiting |= GYR;
}

void acceleration(int16_t xMg, int16_t yMg, int16_t zMg) {
  sampleMg[0] = xMg;
  sampleMg[1] = yMg;
  sampleMg[2] = zMg;
  waiting |= ACC;
}

bool work() {
  if (uart::toSend.count() > 0) return false;
  if (isDue(heartbeatMs, HEARTBEAT_PERIOD_MS)) {
    putText(PSTR("HELD"));
    for (uint8_t control = 0; control < CONTROL_COUNT; control++) {
      if (bitRead(held, control)) putControl(control);
    }
    putPlayer();
  } else if (take(HELLO)) {
    putText(PSTR("HELLO 1 " CONTROLLER_NAME));
  } else if (take(HAS)) {
    putText(PSTR("HAS"));
    if (HAS_LCD) putText(PSTR(" text"));
    if (HAS_STRIP || TAKES_DROPS) putText(PSTR(" board"));
    if (TAKES_DROPS) putText(PSTR(" drop"));
  } else if (take(OK)) {
    putText(PSTR("OK "));
    putHex(checksumToEcho);
  } else if (take(DONE)) {
    putText(PSTR("DONE"));
    putNumber(doneColumn);
    putNumber(doneSeen);
  } else if (take(GYR)) {
    putText(PSTR("GYR"));
    for (const int16_t axisTenths : turnTenths) putTenths(axisTenths);
    putPlayer();
  } else if (take(ACC)) {
    putText(PSTR("ACC"));
    for (const int16_t axisMg : sampleMg) putNumber(axisMg);
    putPlayer();
  } else {
    return false;
  }
  endLine();
  return true;
}

}  // namespace report
