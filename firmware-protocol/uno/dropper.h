// Plays the computer's disc with two servos, and keeps that disc from passing for the player's.
// Columns are 1 to 7.
#pragma once
#include <stdint.h>

namespace dropper {

void begin();
// False while the last disc is still on its way.
bool start(uint8_t column);
// Whether the disc just sensed in this column is the computer's.
bool claimDisc(uint8_t column);
// A disc not yet released stays in the dropper; one already falling is still the computer's.
void forgetGame();
void poll();

}  // namespace dropper
