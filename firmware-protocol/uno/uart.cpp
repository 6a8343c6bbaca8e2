#include "uart.h"
#include <util/atomic.h>

namespace uart {

constexpr uint32_t BAUD_RATE = 115200;

Ring<64> received;
Ring<128> toSend;

void begin() {
  UCSR0A = _BV(U2X0);
  UBRR0 = (F_CPU / 4 / BAUD_RATE - 1) / 2;
  UCSR0B = _BV(RXEN0) | _BV(TXEN0) | _BV(RXCIE0) | _BV(TXCIE0);
}

void send(uint8_t value) {
  toSend.push(value);
  ATOMIC_BLOCK(ATOMIC_FORCEON) { serveTransmitter(); }
}

}  // namespace uart

ISR(USART_RX_vect) { uart::serveReceiver(); }
ISR(USART_TX_vect) { uart::serveTransmitter(); }
