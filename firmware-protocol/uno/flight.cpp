#include "flight.h"
#include <Arduino.h>
#include "lcd.h"

namespace flight {
namespace {

constexpr int16_t GRAVITY = 14, FLAP_SPEED = -236, MAX_FALL_SPEED = 400;
constexpr int8_t SHORTEST_TUBE = 4, MIDDLE_GAP_TOP = (lcd::HEIGHT - GAP_HEIGHT) / 2;
constexpr uint8_t FIRST_SPACING = 96, SPACING_STEP = 4, CLOSEST_SPACING = 26;
// A gap lies at most one pixel higher or lower than the last for this many pixels between them.
constexpr uint8_t SPACING_PER_SHIFT = 4;
constexpr int8_t OUT_OF_SIGHT = lcd::HEIGHT + 12;

void addTubeAfter(State &state, TubePair last) {
  const int8_t shift = state.spacing / SPACING_PER_SHIFT;
  const int8_t highest = max(SHORTEST_TUBE, last.gapTop - shift);
  const int8_t lowest = min(lcd::HEIGHT - GAP_HEIGHT - SHORTEST_TUBE, last.gapTop + shift);
  const int8_t gapTop = highest + uint16_t(random_r(&state.random)) % (lowest - highest + 1);
  state.tubes[state.tubeCount++] = {int16_t(last.left + state.spacing), gapTop};
  state.spacing = max(CLOSEST_SPACING, state.spacing - SPACING_STEP);
}

void scroll(State &state) {
  for (uint8_t index = 0; index < state.tubeCount; index++) {
    if (--state.tubes[index].left + TUBE_WIDTH == CHIP_LEFT) state.score++;
  }
  if (state.tubes[0].left + TUBE_WIDTH <= 0) {
    memmove(state.tubes, state.tubes + 1, --state.tubeCount * sizeof(TubePair));
  }
  const TubePair last = state.tubes[state.tubeCount - 1];
  if (last.left < lcd::WIDTH) addTubeAfter(state, last);
}

void move(State &state, bool flaps) {
  state.speed = flaps ? FLAP_SPEED : min(MAX_FALL_SPEED, state.speed + GRAVITY);
  state.y += state.speed;
}

bool hasCrashed(const State &state) {
  const int8_t top = state.chipTop(), bottom = top + CHIP_HEIGHT;
  for (uint8_t index = 0; index < state.tubeCount; index++) {
    const TubePair &tube = state.tubes[index];
    const bool isBeside = tube.left < CHIP_LEFT + CHIP_WIDTH && tube.left + TUBE_WIDTH > CHIP_LEFT;
    if (isBeside && (top < tube.gapTop || bottom > tube.gapTop + GAP_HEIGHT)) return true;
  }
  return top < 0 || bottom > lcd::HEIGHT;
}

}  // namespace

State start(uint32_t seed) {
  State state = {};
  state.y = CHIP_START_TOP << 8;
  state.random = seed;
  state.spacing = FIRST_SPACING + SPACING_STEP;
  addTubeAfter(state, {int16_t(lcd::WIDTH - state.spacing), MIDDLE_GAP_TOP});
  return state;
}

void step(State &state, bool flaps) {
  if (state.phase == Phase::Dropping) {
    move(state, false);
    if (state.chipTop() >= OUT_OF_SIGHT) state.phase = Phase::Over;
  } else if (state.phase == Phase::Flying) {
    move(state, flaps);
    if (++state.ticks % 2 == 0) scroll(state);
    if (!hasCrashed(state)) return;
    state.phase = Phase::Dropping;
    // A last hop makes the drop long enough to see, even from the bottom edge.
    state.speed = state.y < 0 ? 0 : FLAP_SPEED;
  }
}

}  // namespace flight
