#include "buttons.h"
#include <util/atomic.h>
#include "clock.h"
#include "pins.h"
#include "report.h"

namespace buttons {
namespace {

constexpr uint8_t BOUNCE_MS = 10;
constexpr uint8_t COUNT = 12;
constexpr uint16_t BUTTON_A = 1 << 4;

uint16_t down;
uint16_t bouncing;
uint16_t changedMs[COUNT];
// Set by pin 2's interrupt, so that even a tap shorter than one job is seen.
volatile bool aFell;

uint16_t readPins() {
  uint16_t closed;
  ATOMIC_BLOCK(ATOMIC_FORCEON) {
    closed = pins::whichRead(LOW, BUTTON_PINS) | (aFell ? BUTTON_A : 0);
    aFell = false;
  }
  return closed;
}

}  // namespace

void begin() {
  pins::pullUp(BUTTON_PINS);
  // Long wires need a moment to rise.
  delayMicroseconds(100);
  PCICR = _BV(PCIE0) | _BV(PCIE1) | _BV(PCIE2);
  if (PIN_BUTTON_A == NO_PIN) return;
  EICRA = _BV(ISC01);
  EIFR = _BV(INTF0);
  EIMSK = _BV(INT0);
}

bool poll() {
  const uint16_t changed = readPins() ^ down;
  if (!(changed | bouncing)) return false;
  const uint16_t timeMs = nowMs();
  bool anyPressed = false;
  uint16_t flag = 1;
  for (uint8_t control = 0; control < COUNT; control++, flag <<= 1) {
    if (bouncing & flag) {
      if (uint16_t(timeMs - changedMs[control]) < BOUNCE_MS) continue;
      bouncing &= ~flag;
    }
    const bool pressed = !(down & flag);
    if (!(changed & flag) || !report::button(control, pressed)) continue;
    down ^= flag;
    bouncing |= flag;
    changedMs[control] = timeMs;
    anyPressed |= pressed;
  }
  return anyPressed;
}

}  // namespace buttons

ISR(INT0_vect) { buttons::aFell = true; }

// These only wake the processor.
EMPTY_INTERRUPT(PCINT0_vect)
EMPTY_INTERRUPT(PCINT1_vect)
EMPTY_INTERRUPT(PCINT2_vect)
