// Register access on the I2C bus. Arduino's Wire will not do: it can wait for ever on a stuck line.
#pragma once
#include <stdint.h>

namespace i2c {

// Also frees a bus that a half-finished read has left held low.
void begin();
// Each gives up, with false, in under a millisecond.
bool read(uint8_t address, uint8_t firstRegister, uint8_t *values, uint8_t count);
bool write(uint8_t address, uint8_t targetRegister, uint8_t value);

}  // namespace i2c
