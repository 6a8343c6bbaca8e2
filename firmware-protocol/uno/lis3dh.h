// The accelerometer, at 0x18 or 0x19. It may come and go at any time.
#pragma once

namespace lis3dh {

// Does at most one I2C transfer.
bool work();

}  // namespace lis3dh
