// The serial port. Arduino's Serial will not do: it cannot be served while interrupts are off.
#pragma once
#include "pins.h"

namespace uart {

template <uint8_t SIZE>
struct Ring {
  volatile uint8_t bytes[SIZE];
  volatile uint8_t head, tail;

  ALWAYS_INLINE uint8_t count() const { return head - tail; }
  ALWAYS_INLINE uint8_t room() const { return SIZE - count(); }

  ALWAYS_INLINE void push(uint8_t value) {
    const uint8_t at = head;
    bytes[at % SIZE] = value;
    head = at + 1;
  }

  ALWAYS_INLINE uint8_t pop() {
    const uint8_t at = tail;
    const uint8_t value = bytes[at % SIZE];
    tail = at + 1;
    return value;
  }
};

extern Ring<64> received;
extern Ring<128> toSend;

void begin();
// The caller has checked toSend.room().
void send(uint8_t value);

// What the two interrupts do. Code that blocks them calls each at least once a byte, which is 85 us.
ALWAYS_INLINE void serveReceiver() {
  if (!(UCSR0A & _BV(RXC0))) return;
  const uint8_t value = UDR0;
  if (received.room() > 0) received.push(value);
}

ALWAYS_INLINE void serveTransmitter() {
  if (UCSR0A & _BV(UDRE0) && toSend.count() > 0) UDR0 = toSend.pop();
}

}  // namespace uart
