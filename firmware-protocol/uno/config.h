// Everything a maker changes. Any pin may be NO_PIN, and any part may be left unconnected.
#pragma once
#include <Arduino.h>

// For the board profile in the Arduino IDE, take the slashes off the next line.
// #define PROFILE_BOARD

constexpr uint8_t NO_PIN = 255;

// 1 or 2 names the player in every message. 0 leaves that to the host.
constexpr uint8_t PLAYER = 0;

// Buttons close to ground. `a` stays on pin 2, which has an interrupt of its own.
constexpr uint8_t PIN_BUTTON_A = 2;

// Nokia 3310 LCD, through a level shifter.
constexpr uint8_t PIN_LCD_RST = 3;
constexpr uint8_t PIN_LCD_CS = 4;
constexpr uint8_t PIN_LCD_DC = 5;
constexpr uint8_t PIN_LCD_DIN = 6;
constexpr uint8_t PIN_LCD_SCLK = 7;
constexpr uint8_t LCD_CONTRAST = 56;  // 0 to 127

// WS2812 strip of 42.
constexpr uint8_t PIN_STRIP = 13;
constexpr bool STRIP_RUNS_IN_COLUMNS = false;
constexpr bool STRIP_SERPENTINE = true;
constexpr bool STRIP_STARTS_AT_TOP = false;
constexpr bool STRIP_STARTS_AT_RIGHT = false;
constexpr uint8_t STRIP_BRIGHTNESS = 48;  // of 255; at 48 a full board draws about 250 mA
constexpr uint32_t DISC_COLOURS[2] = {0xFFA000, 0xFF0000};  // yellow and red, as on the screen

// Servo pulses. The aim for columns 2 to 6 is spaced evenly between the two ends.
constexpr uint16_t AIM_COLUMN_1_US = 1000;
constexpr uint16_t AIM_COLUMN_7_US = 2000;
constexpr uint16_t GATE_CLOSED_US = 1000;
constexpr uint16_t GATE_OPEN_US = 2000;
constexpr uint16_t AIM_TIME_MS = 700;
constexpr uint16_t GATE_OPEN_TIME_MS = 350;
constexpr uint16_t DISC_FALL_TIME_MS = 1500;

// What a column sensor's pin reads while a disc is in front of it.
constexpr uint8_t DISC_LEVEL = LOW;

#ifndef PROFILE_BOARD

#define CONTROLLER_NAME "tiltbox-pad"
constexpr uint8_t PIN_UP = 8;
constexpr uint8_t PIN_DOWN = 9;
constexpr uint8_t PIN_LEFT = 10;
constexpr uint8_t PIN_RIGHT = 11;
constexpr uint8_t PIN_BUTTON_B = 12;
constexpr uint8_t PIN_START = A0;
constexpr uint8_t PIN_RESET = A1;
constexpr uint8_t PIN_AI = A2;
constexpr uint8_t PIN_DIFFICULTY = A3;
constexpr uint8_t PIN_STARTSTOP = NO_PIN;
constexpr uint8_t PIN_POWER = NO_PIN;
constexpr bool HAS_ACCELEROMETER = true;  // takes A4 (SDA) and A5 (SCL)
constexpr bool HAS_DROPPER = false;       // takes 9 (aim) and 10 (gate)
#define COLUMN_PINS NO_PIN, NO_PIN, NO_PIN, NO_PIN, NO_PIN, NO_PIN, NO_PIN

#else

#define CONTROLLER_NAME "tiltbox-board"
constexpr uint8_t PIN_UP = NO_PIN;
constexpr uint8_t PIN_DOWN = NO_PIN;
constexpr uint8_t PIN_LEFT = NO_PIN;
constexpr uint8_t PIN_RIGHT = NO_PIN;
constexpr uint8_t PIN_BUTTON_B = NO_PIN;
constexpr uint8_t PIN_START = NO_PIN;
constexpr uint8_t PIN_RESET = NO_PIN;
constexpr uint8_t PIN_AI = NO_PIN;
constexpr uint8_t PIN_DIFFICULTY = 11;
constexpr uint8_t PIN_STARTSTOP = 12;
constexpr uint8_t PIN_POWER = NO_PIN;
constexpr bool HAS_ACCELEROMETER = false;
constexpr bool HAS_DROPPER = true;
#define COLUMN_PINS A0, A1, A2, A3, A4, A5, 8

#endif
