#include "columns.h"
#include "clock.h"
#include "dropper.h"
#include "pins.h"
#include "report.h"

namespace columns {
namespace {

constexpr uint8_t COUNT = 7;
// Shorter than any disc, longer than a spike from a servo.
constexpr uint8_t BLOCKED_MS = 3;
// A disc that rattles, or has a hole, breaks the beam more than once.
constexpr uint8_t CLEAR_MS = 100;

// Until a sensor has been clear it counts as blocked, so a stuck one or a full column is no disc.
uint8_t blocked = (1 << COUNT) - 1;
uint8_t changing;
uint16_t changingSinceMs[COUNT];

}  // namespace

void begin() { pins::pullUp(COLUMN_PINS); }

void poll() {
  if (!HAS_COLUMN_SENSORS) return;
  const uint8_t wasChanging = changing;
  changing = pins::whichRead(DISC_LEVEL, COLUMN_PINS) ^ blocked;
  if (!changing) return;
  const uint16_t timeMs = nowMs();
  for (uint8_t index = 0, flag = 1; index < COUNT; index++, flag <<= 1) {
    if (!(changing & flag)) continue;
    if (!(wasChanging & flag)) changingSinceMs[index] = timeMs;
    const bool isDisc = !(blocked & flag);
    if (uint16_t(timeMs - changingSinceMs[index]) < (isDisc ? BLOCKED_MS : CLEAR_MS)) continue;
    if (isDisc && !dropper::claimDisc(index + 1) && !report::column(index + 1)) continue;
    blocked ^= flag;
    changing ^= flag;
  }
}

}  // namespace columns
