#include "screen.h"
#include "clock.h"
#include "pins.h"

namespace screen {
namespace {

// A still picture is sent again now and then, for a display that was connected late.
constexpr uint16_t REFRESH_PERIOD_MS = 1000;
constexpr uint8_t SPRITE_HEADER_BYTES = 2;

Painter painter;
bool changed;
uint16_t refreshMs;
uint8_t bank = lcd::BANKS;
bool bankIsPainted;
uint8_t columns[lcd::WIDTH];

// `down` is from -7 to 7: how far below the bank's top this strip of the sprite begins.
void stampStrip(const uint8_t *source, uint8_t *target, uint8_t count, int8_t down) {
  // The processor multiplies in two cycles, but shifts a bit at a time.
  const uint8_t factor = 1 << (down & 7);
  for (; count > 0; count--, target++) {
    const uint16_t ink = pgm_read_byte(source++) * uint16_t(factor);
    const uint16_t mask = pgm_read_byte(source++) * uint16_t(factor);
    *target = down < 0 ? (*target & ~(mask >> 8)) | ink >> 8 : (*target & ~mask) | ink;
  }
}

}  // namespace

void show(Painter next) {
  painter = next;
  changed = true;
}

bool isDrawing() { return HAS_LCD && (changed || bank < lcd::BANKS); }

bool work() {
  if (!HAS_LCD) return false;
  if (bank == lcd::BANKS) {
    if (!changed && msSince(refreshMs) < REFRESH_PERIOD_MS) return false;
    refreshMs = nowMs();
    changed = bankIsPainted = false;
    bank = 0;
  }
  if (bankIsPainted) {
    lcd::sendBank(bank++, columns);
  } else {
    memset(columns, 0, sizeof columns);
    painter();
  }
  bankIsPainted = !bankIsPainted;
  return true;
}

void stamp(const uint8_t *sprite, int16_t left, int8_t top) {
  int8_t down = top - 8 * bank;
  if (down >= 8) return;
  const uint8_t width = widthOf(sprite);
  const int16_t first = max(left, 0), end = min(left + width, lcd::WIDTH);
  if (first >= end) return;
  const uint8_t *source = sprite + SPRITE_HEADER_BYTES + 2 * (first - left);
  for (uint8_t strips = pgm_read_byte(sprite + 1); strips > 0 && down < 8; strips--) {
    if (down > -8) stampStrip(source, columns + first, end - first, down);
    source += 2 * width;
    down += 8;
  }
}

uint8_t widthOf(const uint8_t *sprite) { return pgm_read_byte(sprite); }
uint8_t currentBank() { return bank; }
void setColumn(uint8_t x, uint8_t pixels) { columns[x] = pixels; }

}  // namespace screen
