#include "text_screen.h"
#include <string.h>
#include "art.h"
#include "screen.h"

namespace text_screen {
namespace {

constexpr uint8_t GLYPH_WIDTH = sizeof art::FONT[0], PITCH = GLYPH_WIDTH + 1;
constexpr uint8_t LETTERS = lcd::WIDTH / PITCH;

char rows[lcd::BANKS][LETTERS];
uint8_t lengths[lcd::BANKS];
uint8_t rowCount;

uint8_t glyphColumn(char letter, uint8_t x) { return pgm_read_byte(&art::FONT[letter - ' '][x]); }

// The low four pixels, each twice as tall.
uint8_t doubled(uint8_t pixels) {
  return ((pixels & 1) | (pixels & 2) << 1 | (pixels & 4) << 2 | (pixels & 8) << 3) * 3;
}

void paintRow(uint8_t row) {
  const uint8_t left = (lcd::WIDTH + 1 - lengths[row] * PITCH) / 2;
  for (uint8_t place = 0; place < lengths[row]; place++) {
    for (uint8_t x = 0; x < GLYPH_WIDTH; x++) {
      screen::setColumn(left + place * PITCH + x, glyphColumn(rows[row][place], x));
    }
  }
}

void paintHeading(bool lowerHalf) {
  const uint8_t left = lcd::WIDTH / 2 + 1 - lengths[0] * PITCH;
  for (uint8_t place = 0; place < lengths[0]; place++) {
    for (uint8_t x = 0; x < GLYPH_WIDTH; x++) {
      const uint8_t pixels = glyphColumn(rows[0][place], x);
      const uint8_t half = doubled(lowerHalf ? pixels >> 4 : pixels);
      const uint8_t at = left + 2 * (place * PITCH + x);
      screen::setColumn(at, half);
      screen::setColumn(at + 1, half);
    }
  }
}

void paint() {
  const bool hasHeading = lengths[0] <= LETTERS / 2 && rowCount < lcd::BANKS;
  const uint8_t height = rowCount + hasHeading;
  const int8_t line = screen::currentBank() - (lcd::BANKS - height) / 2;
  if (line < 0 || line >= height) return;
  if (hasHeading && line < 2) paintHeading(line == 1);
  else paintRow(line - hasHeading);
}

}  // namespace

void show(const char *text) {
  memset(lengths, 0, sizeof lengths);
  uint8_t row = 0;
  for (; *text; text++) {
    if (*text != '|') {
      if (lengths[row] < LETTERS) rows[row][lengths[row]++] = *text;
    } else if (row + 1 < lcd::BANKS) {
      row++;
    } else {
      break;
    }
  }
  rowCount = row + 1;
  screen::show(paint);
}

}  // namespace text_screen
