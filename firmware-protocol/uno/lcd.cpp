#include "lcd.h"
#include "pins.h"

namespace lcd {
namespace {

constexpr uint8_t BASIC_COMMANDS = 0x20, EXTENDED_COMMANDS = 0x21;
constexpr uint8_t SET_VOLTAGE = 0x80, TEMPERATURE_CURVE_0 = 0x04, BIAS_1_TO_48 = 0x13;
constexpr uint8_t NORMAL_DISPLAY = 0x0C, SET_X = 0x80, SET_BANK = 0x40;

ALWAYS_INLINE void sendBit(bool high) {
  pins::write(PIN_LCD_DIN, LOW);
  if (high) pins::write(PIN_LCD_DIN, HIGH);
  pins::write(PIN_LCD_SCLK, HIGH);
  pins::write(PIN_LCD_SCLK, LOW);
}

void send(uint8_t value) {
  for (uint8_t pairs = 0; pairs < 4; pairs++, value <<= 2) {
    sendBit(value & 0x80);
    sendBit(value & 0x40);
  }
}

void configure() {
  send(EXTENDED_COMMANDS);
  send(SET_VOLTAGE | LCD_CONTRAST);
  send(TEMPERATURE_CURVE_0);
  send(BIAS_1_TO_48);
  send(BASIC_COMMANDS);
  send(NORMAL_DISPLAY);
}

}  // namespace

void begin() {
  pins::write(PIN_LCD_CS, HIGH);
  pins::drive(PIN_LCD_RST, true);
  pins::drive(PIN_LCD_CS, true);
  pins::drive(PIN_LCD_DC, true);
  pins::drive(PIN_LCD_DIN, true);
  pins::drive(PIN_LCD_SCLK, true);
  delayMicroseconds(10);
  pins::write(PIN_LCD_RST, HIGH);
}

void sendBank(uint8_t bank, const uint8_t *columns) {
  pins::write(PIN_LCD_CS, LOW);
  pins::write(PIN_LCD_DC, LOW);
  // With every picture, so that a display which lost power or caught a glitch comes back.
  if (bank == 0) configure();
  send(SET_X);
  send(SET_BANK | bank);
  pins::write(PIN_LCD_DC, HIGH);
  for (uint8_t x = 0; x < WIDTH; x++) send(columns[x]);
  pins::write(PIN_LCD_CS, HIGH);
}

}  // namespace lcd
