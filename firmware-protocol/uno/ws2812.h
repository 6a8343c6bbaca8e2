// The strip's one-wire signal.
#pragma once
#include "pins.h"

namespace ws2812 {

struct Colour {
  uint8_t green, red, blue;
};

// Blocks interrupts for 35 us an LED, and serves the serial port itself meanwhile.
void send(const Colour *leds, uint8_t count);

}  // namespace ws2812
