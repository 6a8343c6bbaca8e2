// The PCD8544: 84 by 48 pixels in six banks, each a row of bytes eight pixels tall with the top one lowest.
#pragma once
#include <stdint.h>

namespace lcd {

constexpr uint8_t WIDTH = 84, HEIGHT = 48, BANKS = HEIGHT / 8;

void begin();
void sendBank(uint8_t bank, const uint8_t *columns);

}  // namespace lcd
