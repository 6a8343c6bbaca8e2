#include "strip.h"
#include "clock.h"
#include "ws2812.h"

namespace strip {
namespace {

constexpr uint8_t COLUMNS = 7, ROWS = 6, CELLS = COLUMNS * ROWS;
constexpr uint8_t RUNS = STRIP_RUNS_IN_COLUMNS ? COLUMNS : ROWS;
constexpr uint8_t RUN_LENGTH = CELLS / RUNS;
// Sending this often also lights a strip that was powered late.
constexpr uint16_t FLASH_MS = 300;
// Longer than the strip's latch, and leaves the other jobs time however fast boards arrive.
constexpr uint8_t REST_MS = 10;

constexpr uint8_t dimmed(uint32_t channel) { return (channel & 0xFF) * STRIP_BRIGHTNESS / 255; }
constexpr ws2812::Colour colourOf(uint32_t rgb) { return {dimmed(rgb >> 8), dimmed(rgb >> 16), dimmed(rgb)}; }
constexpr ws2812::Colour COLOURS[] = {colourOf(0), colourOf(DISC_COLOURS[0]), colourOf(DISC_COLOURS[1])};

enum class Next : uint8_t { Nothing, Paint, Send };

uint8_t cells[CELLS];
ws2812::Colour leds[CELLS];
Next next;
bool flashIsDark;
uint16_t flashMs;
uint16_t sentMs;

uint8_t cellAt(uint8_t run, uint8_t place) {
  if (STRIP_SERPENTINE && run % 2 == 1) place = RUN_LENGTH - 1 - place;
  const uint8_t across = STRIP_RUNS_IN_COLUMNS ? run : place;
  const uint8_t along = STRIP_RUNS_IN_COLUMNS ? place : run;
  const uint8_t column = STRIP_STARTS_AT_RIGHT ? COLUMNS - 1 - across : across;
  const uint8_t row = STRIP_STARTS_AT_TOP ? along : ROWS - 1 - along;
  return cells[row * COLUMNS + column];
}

void paint() {
  ws2812::Colour *led = leds;
  for (uint8_t run = 0; run < RUNS; run++) {
    for (uint8_t place = 0; place < RUN_LENGTH; place++) {
      const uint8_t cell = cellAt(run, place);
      *led++ = COLOURS[cell <= 2 ? cell : flashIsDark ? 0 : cell - 2];
    }
  }
}

}  // namespace

void begin() {
  pins::drive(PIN_STRIP, true);
  clear();
}

void show(const char *digits) {
  for (uint8_t &cell : cells) cell = *digits++ - '0';
  flashIsDark = false;
  flashMs = nowMs();
  next = Next::Paint;
}

void clear() {
  memset(cells, 0, sizeof cells);
  next = Next::Paint;
}

bool isEmpty() {
  for (const uint8_t cell : cells) {
    if (cell != 0) return false;
  }
  return true;
}

bool work() {
  if (!HAS_STRIP) return false;
  if (isDue(flashMs, FLASH_MS)) {
    flashIsDark = !flashIsDark;
    next = Next::Paint;
  }
  if (next == Next::Paint) {
    paint();
    next = Next::Send;
    return true;
  }
  if (next == Next::Nothing || msSince(sentMs) < REST_MS) return false;
  ws2812::send(leds, CELLS);
  sentMs = nowMs();
  next = Next::Nothing;
  return true;
}

}  // namespace strip
