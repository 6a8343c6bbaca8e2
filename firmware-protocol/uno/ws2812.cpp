#include "ws2812.h"
#include <util/atomic.h>
#include "uart.h"

static_assert(F_CPU == 16000000, "the strip's timing is counted for 16 MHz");

namespace ws2812 {
namespace {

// 20 cycles a bit: high for 6 (375 ns) makes a 0, and for 13 (813 ns) a 1.
ALWAYS_INLINE void sendByte(uint8_t value, uint8_t portHigh, uint8_t portLow) {
  uint8_t bitsLeft = 8;
  asm volatile(
      "1: out %[port], %[high]\n"
      "   rjmp .+0\n rjmp .+0\n"
      "   sbrs %[value], 7\n"
      "   out %[port], %[low]\n"
      "   lsl %[value]\n"
      "   rjmp .+0\n rjmp .+0\n nop\n"
      "   out %[port], %[low]\n"
      "   rjmp .+0\n nop\n"
      "   dec %[bitsLeft]\n"
      "   brne 1b\n"
      : [value] "+&r"(value), [bitsLeft] "+&r"(bitsLeft)
      : [port] "I"(pins::outputAddress(PIN_STRIP)), [high] "r"(portHigh), [low] "r"(portLow));
}

}  // namespace

void send(const Colour *leds, uint8_t count) {
  ATOMIC_BLOCK(ATOMIC_FORCEON) {
    const uint8_t low = _SFR_IO8(pins::outputAddress(PIN_STRIP));
    const uint8_t high = low | pins::mask(PIN_STRIP);
    // The port's two directions are served in different gaps: a pause of 5 us would end the frame.
    for (; count > 0; count--, leds++) {
      sendByte(leds->green, high, low);
      uart::serveReceiver();
      sendByte(leds->red, high, low);
      uart::serveTransmitter();
      sendByte(leds->blue, high, low);
    }
  }
}

}  // namespace ws2812
