// What Flappy Chip looks like. These are for a screen::Painter to call.
// A test compares these pictures with the kiosk's (apps/flappy/picture.ts) pixel for pixel, so change both together.
#pragma once
#include "flight.h"

namespace flappy_picture {

// `beat` goes on and off. A best of 0 is not shown.
void paintStart(bool beat, uint16_t best);
void paintFlight(const flight::State &state);

}  // namespace flappy_picture
