// Flappy Chip's rules, at 60 steps a second. They are the kiosk's (apps/flappy/rules.ts).
// Lengths are in pixels from the top left; the chip's height and speed are in 256ths of one.
#pragma once
#include <stdint.h>

namespace flight {

constexpr int8_t CHIP_LEFT = 14, CHIP_WIDTH = 9, CHIP_HEIGHT = 6, CHIP_START_TOP = 20;
constexpr int8_t TUBE_WIDTH = 10, GAP_HEIGHT = 22;
// Four on the screen and one waiting beyond it.
constexpr uint8_t MAX_TUBES = 5;

enum class Phase : uint8_t { Flying, Dropping, Over };

struct TubePair {
  int16_t left;
  int8_t gapTop;
};

struct State {
  Phase phase;
  int16_t y, speed;
  uint32_t ticks;
  TubePair tubes[MAX_TUBES];
  uint8_t tubeCount;
  uint8_t spacing;
  uint16_t score;
  unsigned long random;

  int8_t chipTop() const { return y >> 8; }
  uint32_t scrolled() const { return ticks / 2; }
};

State start(uint32_t seed);
void step(State &state, bool flaps);

}  // namespace flight
