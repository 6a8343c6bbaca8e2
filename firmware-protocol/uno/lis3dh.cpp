#include "lis3dh.h"
#include "clock.h"
#include "config.h"
#include "i2c.h"
#include "report.h"

namespace lis3dh {
namespace {

constexpr uint8_t WHO_AM_I = 0x0F, IDENTITY = 0x33;
constexpr uint8_t CTRL_REG1 = 0x20, ALL_AXES_AT_100_HZ = 0x57;
constexpr uint8_t CTRL_REG4 = 0x23, WHOLE_SAMPLES_IN_HIGH_RESOLUTION = 0x88;
constexpr uint8_t OUT_X_L = 0x28, AUTO_INCREMENT = 0x80;

constexpr uint8_t SAMPLE_PERIOD_MS = 10;
// Also the wait before the first sample, which takes seven periods to settle.
constexpr uint8_t SEARCH_PERIOD_MS = 100;

enum class Step : uint8_t { Search, SetRange, SetRate, Settle, Read, Verify };

Step step;
uint8_t address = 0x19;
uint16_t beatMs;
bool hasReported;
// Left-justified, at 1 mg a digit.
int16_t sample[3];

bool holds(uint8_t targetRegister, uint8_t expected) {
  uint8_t value;
  return i2c::read(address, targetRegister, &value, 1) && value == expected;
}

void goOnIf(bool good, Step next) {
  step = good ? next : Step::Search;
  if (good || !hasReported) return;
  // No gravity at all tells the host that the last tilt no longer holds.
  report::acceleration(0, 0, 0);
  hasReported = false;
}

}  // namespace

bool work() {
  if (!HAS_ACCELEROMETER) return false;
  switch (step) {
    case Step::Search:
      if (!isDue(beatMs, SEARCH_PERIOD_MS)) return false;
      address ^= 1;
      i2c::begin();
      goOnIf(holds(WHO_AM_I, IDENTITY), Step::SetRange);
      break;
    case Step::SetRange:
      goOnIf(i2c::write(address, CTRL_REG4, WHOLE_SAMPLES_IN_HIGH_RESOLUTION), Step::SetRate);
      break;
    case Step::SetRate:
      goOnIf(i2c::write(address, CTRL_REG1, ALL_AXES_AT_100_HZ), Step::Settle);
      break;
    case Step::Settle:
      if (isDue(beatMs, SEARCH_PERIOD_MS)) step = Step::Read;
      return false;
    case Step::Read:
      if (!isDue(beatMs, SAMPLE_PERIOD_MS)) return false;
      goOnIf(i2c::read(address, OUT_X_L | AUTO_INCREMENT, reinterpret_cast<uint8_t *>(sample), sizeof sample),
             Step::Verify);
      break;
    case Step::Verify:
      // A sensor that lost power for a moment still answers, but is asleep.
      goOnIf(holds(CTRL_REG1, ALL_AXES_AT_100_HZ), Step::Read);
      if (step != Step::Read) break;
      report::acceleration(sample[0] >> 4, sample[1] >> 4, sample[2] >> 4);
      hasReported = true;
      break;
  }
  return true;
}

}  // namespace lis3dh
