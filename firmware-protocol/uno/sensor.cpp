#include "sensor.h"
#include <string.h>
#include "clock.h"
#include "config.h"
#include "i2c.h"
#include "report.h"

namespace sensor {
namespace {

struct Setting {
  uint8_t targetRegister, value;
};

struct Chip {
  // Its other address is one higher.
  uint8_t address;
  uint8_t identityRegister;
  const char *identities;
  uint8_t settingCount;
  // The last is read back with each sample, so it differs from what a reset leaves.
  Setting settings[4];
  uint8_t accelerationRegister;
  // Zero where there is no gyroscope.
  uint8_t turnRateRegister;
};

// Whole samples in high resolution, then all axes at 100 Hz. A register's top bit makes a read move on.
constexpr Chip LIS3DH = {0x18, 0x0F, "\x33", 2, {{0x23, 0x88}, {0x20, 0x57}}, 0x28 | 0x80, 0};
// Awake, smoothed at 44 Hz, up to 4 g and 1000 degrees a second. The other identities are its relatives',
// which are often sold under its name.
constexpr Chip MPU6050 = {0x68,
                          0x75,
                          "\x68\x70\x71\x72\x73\x74\x78\x19\x11\x12\x98\xA6\xAE\xAF",
                          4,
                          {{0x6B, 0x01}, {0x1A, 0x03}, {0x1C, 0x08}, {0x1B, 0x10}},
                          0x3B,
                          0x43};

constexpr uint8_t SAMPLE_PERIOD_MS = 10;
constexpr uint8_t SEARCH_PERIOD_MS = 50;
// A LIS3DH's first sample takes seven periods to settle.
constexpr uint8_t SETTLE_MS = 100;

enum class Step : uint8_t { Search, SetUp, Settle, ReadAcceleration, ReadTurnRate, Verify };

Step step;
uint8_t searches;
const Chip *chip;
uint8_t address;
uint8_t settingsWritten;
uint16_t beatMs;
bool hasReported;
int16_t acceleration[3], turnRate[3];

bool identify() {
  chip = searches & 1 ? &MPU6050 : &LIS3DH;
  address = chip->address + (searches >> 1 & 1);
  searches++;
  settingsWritten = 0;
  i2c::begin();
  uint8_t identity;
  return i2c::read(address, chip->identityRegister, &identity, 1) && identity != 0 &&
         strchr(chip->identities, identity);
}

bool readAxes(uint8_t firstRegister, int16_t *axes) {
  return i2c::read(address, firstRegister, reinterpret_cast<uint8_t *>(axes), 3 * sizeof *axes);
}

// A sensor that lost power for a moment still answers, but is asleep or has another range.
bool isStillSetUp() {
  const Setting &last = chip->settings[chip->settingCount - 1];
  uint8_t value;
  return i2c::read(address, last.targetRegister, &value, 1) && value == last.value;
}

// The MPU-6050 sends its high byte first. The factor is in 65536ths.
int16_t scaled(int16_t swapped, int16_t factor) {
  return (int32_t(int16_t(__builtin_bswap16(swapped))) * factor + 0x8000) >> 16;
}

void reportSample() {
  if (chip == &MPU6050) {
    // It counts 8192 to a g, and 32.8 to a degree a second.
    for (int16_t &axis : acceleration) axis = scaled(axis, 8000);
    for (int16_t &axis : turnRate) axis = scaled(axis, 19980);
    report::turnRate(turnRate[0], turnRate[1], turnRate[2]);
  } else {
    // Left-justified, at 1 mg a digit.
    for (int16_t &axis : acceleration) axis >>= 4;
  }
  report::acceleration(acceleration[0], acceleration[1], acceleration[2]);
  hasReported = true;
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
      goOnIf(identify(), Step::SetUp);
      break;
    case Step::SetUp: {
      const Setting &setting = chip->settings[settingsWritten++];
      goOnIf(i2c::write(address, setting.targetRegister, setting.value),
             settingsWritten < chip->settingCount ? Step::SetUp : Step::Settle);
      break;
    }
    case Step::Settle:
      if (isDue(beatMs, SETTLE_MS)) step = Step::ReadAcceleration;
      return false;
    case Step::ReadAcceleration:
      if (!isDue(beatMs, SAMPLE_PERIOD_MS)) return false;
      goOnIf(readAxes(chip->accelerationRegister, acceleration),
             chip->turnRateRegister ? Step::ReadTurnRate : Step::Verify);
      break;
    case Step::ReadTurnRate:
      goOnIf(readAxes(chip->turnRateRegister, turnRate), Step::Verify);
      break;
    case Step::Verify:
      goOnIf(isStillSetUp(), Step::ReadAcceleration);
      if (step != Step::Search) reportSample();
      break;
  }
  return true;
}

}  // namespace sensor
