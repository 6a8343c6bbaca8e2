#include "flappy_picture.h"
#include <stdlib.h>
#include <string.h>
#include "art.h"
#include "screen.h"

namespace flappy_picture {
namespace {

using screen::stamp;
using screen::widthOf;

constexpr int8_t GROUND_TOP = lcd::HEIGHT - art::GROUND_HEIGHT;

bool isAboveBank(int8_t y) { return y < 8 * screen::currentBank(); }
bool isBelowBank(int8_t y) { return !isAboveBank(y - 8); }

void stampRepeated(const uint8_t *sprite, uint16_t scrolled, int8_t top) {
  if (isBelowBank(top)) return;
  const uint8_t width = widthOf(sprite);
  for (int16_t left = -int16_t(scrolled % width); left < lcd::WIDTH; left += width) stamp(sprite, left, top);
}

// Ends at the right edge, and gives where it starts.
int16_t stampNumber(uint16_t value) {
  char digits[sizeof "65535"];
  const uint8_t count = strlen(utoa(value, digits, 10));
  const int16_t left = lcd::WIDTH - 1 - count * art::DIGIT_WIDTH;
  for (uint8_t place = 0; place < count; place++) {
    stamp(art::DIGITS[digits[place] - '0'], left + place * art::DIGIT_WIDTH, 0);
  }
  return left;
}

void stampTubes(const flight::TubePair &tube) {
  const int16_t left = tube.left - 1;
  if (left >= lcd::WIDTH) return;
  const int8_t gapBottom = tube.gapTop + flight::GAP_HEIGHT;
  for (int8_t end = tube.gapTop; !isAboveBank(end - 1); end -= 8) stamp(art::TUBE_SHAFT, left, end - 8);
  for (int8_t top = gapBottom; !isBelowBank(top); top += 8) stamp(art::TUBE_SHAFT, left, top);
  stamp(art::TUBE_RIM, left, tube.gapTop - art::RIM_HEIGHT);
  stamp(art::TUBE_RIM, left, gapBottom);
}

void stampChip(const uint8_t *sprite, int8_t top) {
  stamp(sprite, flight::CHIP_LEFT - art::CHIP_MARGIN_LEFT, top - art::CHIP_MARGIN_TOP);
}

void stampCloud(uint8_t start, uint16_t drift, int8_t top) {
  const uint8_t width = widthOf(art::CLOUD), round = lcd::WIDTH + width;
  stamp(art::CLOUD, int16_t((start + round - drift % round) % round) - width, top);
}

void paintLand(uint32_t scrolled) {
  stampRepeated(art::SKYLINE, scrolled >> 2, GROUND_TOP - art::SKYLINE_HEIGHT);
  stampRepeated(art::GROUND, scrolled, GROUND_TOP);
}

}  // namespace

void paintStart(bool beat, uint16_t best) {
  paintLand(0);
  stamp(art::TITLE_FLAPPY, 33, 10);
  stamp(art::TITLE_CHIP, 35, 19);
  stampChip(beat ? art::CHIP_FLAPPING : art::CHIP_GLIDING, flight::CHIP_START_TOP - beat);
  if (!beat) stamp(art::PRESS, 5, 30);
  if (best > 0) stamp(art::CROWN, stampNumber(best) - widthOf(art::CROWN), 0);
}

void paintFlight(const flight::State &state) {
  paintLand(state.scrolled());
  // Clouds and the score cost divisions, which the banks below them are spared.
  if (screen::currentBank() < 3) {
    stampCloud(20, state.scrolled() >> 3, 3);
    stampCloud(70, state.scrolled() >> 3, 13);
  }
  for (uint8_t index = 0; index < state.tubeCount; index++) stampTubes(state.tubes[index]);
  if (screen::currentBank() < 2) stampNumber(state.score);
  const uint8_t *alive = state.speed < 0 ? art::CHIP_FLAPPING : art::CHIP_GLIDING;
  stampChip(state.phase == flight::Phase::Flying ? alive : art::CHIP_DEAD, state.chipTop());
}

}  // namespace flappy_picture
