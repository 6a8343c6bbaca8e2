// Pin access in one instruction where digitalWrite() takes dozens, and the check on config.h's pins.
#pragma once
#include "config.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

#define BUTTON_PINS                                                                          \
  PIN_UP, PIN_DOWN, PIN_LEFT, PIN_RIGHT, PIN_BUTTON_A, PIN_BUTTON_B, PIN_START, PIN_RESET, \
      PIN_AI, PIN_DIFFICULTY, PIN_STARTSTOP, PIN_POWER

// Timer1's two outputs.
constexpr uint8_t PIN_AIM = HAS_DROPPER ? 9 : NO_PIN;
constexpr uint8_t PIN_GATE = HAS_DROPPER ? 10 : NO_PIN;

constexpr uint8_t PIN_SDA = HAS_ACCELEROMETER ? A4 : NO_PIN;
constexpr uint8_t PIN_SCL = HAS_ACCELEROMETER ? A5 : NO_PIN;

namespace pins {

constexpr uint8_t mask(uint8_t pin) {
  return pin == NO_PIN ? 0 : 1 << (pin < 8 ? pin : pin < A0 ? pin - 8 : pin - A0);
}

// Each port has three registers in a row: input, direction and output.
constexpr uint8_t inputAddress(uint8_t pin) { return pin < 8 ? 0x09 : pin < A0 ? 0x03 : 0x06; }
constexpr uint8_t outputAddress(uint8_t pin) { return inputAddress(pin) + 2; }

ALWAYS_INLINE void setBits(volatile uint8_t &target, uint8_t bits, bool on) {
  if (bits == 0) return;
  if (on) target |= bits;
  else target &= ~bits;
}

ALWAYS_INLINE bool isHigh(uint8_t pin) { return _SFR_IO8(inputAddress(pin)) & mask(pin); }
ALWAYS_INLINE void write(uint8_t pin, bool high) { setBits(_SFR_IO8(outputAddress(pin)), mask(pin), high); }
ALWAYS_INLINE void drive(uint8_t pin, bool on) { setBits(_SFR_IO8(inputAddress(pin) + 1), mask(pin), on); }

inline void pullUp() {}

// Also has a change on each pin wake the processor.
template <typename... Pins>
ALWAYS_INLINE void pullUp(uint8_t pin, Pins... others) {
  write(pin, HIGH);
  setBits(pin < 8 ? PCMSK2 : pin < A0 ? PCMSK0 : PCMSK1, mask(pin), true);
  pullUp(others...);
}

inline uint16_t whichRead(uint8_t) { return 0; }

// One bit for each pin that is at this level, the first pin lowest.
template <typename... Pins>
ALWAYS_INLINE uint16_t whichRead(uint8_t level, uint8_t pin, Pins... others) {
  return whichRead(level, others...) << 1 | (pin != NO_PIN && isHigh(pin) == level);
}

constexpr bool anyUsed() { return false; }

template <typename... Pins>
constexpr bool anyUsed(uint8_t pin, Pins... others) {
  return pin != NO_PIN || anyUsed(others...);
}

constexpr bool allFree(uint32_t) { return true; }

template <typename... Pins>
constexpr bool allFree(uint32_t taken, uint8_t pin, Pins... others) {
  return pin == NO_PIN ? allFree(taken, others...)
                       : pin <= A5 && !(taken >> pin & 1) && allFree(taken | 1UL << pin, others...);
}

constexpr uint32_t SERIAL_PINS = 0b11;
static_assert(allFree(SERIAL_PINS, BUTTON_PINS, COLUMN_PINS, PIN_LCD_RST, PIN_LCD_CS, PIN_LCD_DC, PIN_LCD_DIN,
                      PIN_LCD_SCLK, PIN_STRIP, PIN_AIM, PIN_GATE, PIN_SDA, PIN_SCL),
              "config.h uses a pin twice, or one that is not among 2 to 13 and A0 to A5");
static_assert(PIN_BUTTON_A == 2 || PIN_BUTTON_A == NO_PIN, "config.h must keep button a on pin 2");
static_assert(PLAYER <= 2, "config.h must set PLAYER to 0, 1 or 2");

}  // namespace pins

constexpr bool HAS_LCD = PIN_LCD_DIN != NO_PIN;
constexpr bool HAS_STRIP = PIN_STRIP != NO_PIN;
constexpr bool HAS_COLUMN_SENSORS = pins::anyUsed(COLUMN_PINS);
// With sensors and no dropper a person places the computer's disc, and the sensors must expect it.
constexpr bool TAKES_DROPS = HAS_DROPPER || HAS_COLUMN_SENSORS;
