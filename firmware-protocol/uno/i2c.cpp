#include "i2c.h"
#include <util/twi.h>
#include "pins.h"

namespace i2c {
namespace {

constexpr uint32_t CLOCK_HZ = 400000;
// About 600 us for a whole transfer; the longest needs a third of that.
constexpr uint16_t POLLS_A_TRANSFER = 1000;

uint16_t pollsLeft;

bool waitFor(uint8_t flag, bool set) {
  while (bool(TWCR & flag) != set) {
    if (pollsLeft == 0) return false;
    pollsLeft--;
  }
  return true;
}

bool step(uint8_t control, uint8_t expectedStatus) {
  TWCR = _BV(TWINT) | _BV(TWEN) | control;
  return waitFor(_BV(TWINT), true) && TW_STATUS == expectedStatus;
}

bool send(uint8_t value, uint8_t expectedStatus) {
  TWDR = value;
  return step(0, expectedStatus);
}

bool select(uint8_t address, uint8_t targetRegister) {
  pollsLeft = POLLS_A_TRANSFER;
  return step(_BV(TWSTA), TW_START) && send(address << 1 | TW_WRITE, TW_MT_SLA_ACK) &&
         send(targetRegister, TW_MT_DATA_ACK);
}

bool stop() {
  TWCR = _BV(TWINT) | _BV(TWEN) | _BV(TWSTO);
  return waitFor(_BV(TWSTO), false);
}

// The bus is open-drain: a line is pulled low or let go, never driven high.
ALWAYS_INLINE void pulse(uint8_t pin) {
  pins::drive(pin, true);
  delayMicroseconds(5);
  pins::drive(pin, false);
  delayMicroseconds(5);
}

}  // namespace

// The Uno's own pull-ups stay off: they would lift a 3.3 V sensor's lines toward 5 V.
void begin() {
  TWCR = 0;
  for (uint8_t clocks = 0; clocks < 9 && !pins::isHigh(PIN_SDA); clocks++) pulse(PIN_SCL);
  TWBR = (F_CPU / CLOCK_HZ - 16) / 2;
}

bool read(uint8_t address, uint8_t firstRegister, uint8_t *values, uint8_t count) {
  bool good = select(address, firstRegister) && step(_BV(TWSTA), TW_REP_START) &&
              send(address << 1 | TW_READ, TW_MR_SLA_ACK);
  for (; good && count > 0; count--) {
    good = count > 1 ? step(_BV(TWEA), TW_MR_DATA_ACK) : step(0, TW_MR_DATA_NACK);
    *values++ = TWDR;
  }
  return stop() && good;
}

bool write(uint8_t address, uint8_t targetRegister, uint8_t value) {
  const bool good = select(address, targetRegister) && send(value, TW_MT_DATA_ACK);
  return stop() && good;
}

}  // namespace i2c
