// The tilt sensor: a LIS3DH at 0x18 or 0x19, or an MPU-6050 at 0x68 or 0x69. It may come and go at any time.
#pragma once

namespace sensor {

// Does at most one I2C transfer.
bool work();

}  // namespace sensor
