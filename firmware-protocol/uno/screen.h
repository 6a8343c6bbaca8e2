// Draws the LCD one bank at a time, so that no job is long and no frame buffer is needed.
#pragma once
#include "lcd.h"

namespace screen {

// Draws the whole picture, and is called once for each bank; what misses that bank is clipped.
using Painter = void (*)();

void show(Painter painter);
// Whatever moves should hold still while this is true, or the picture tears.
bool isDrawing();
bool work();

// For painters. A sprite is in flash, laid out as art.h describes.
void stamp(const uint8_t *sprite, int16_t left, int8_t top);
uint8_t widthOf(const uint8_t *sprite);
uint8_t currentBank();
void setColumn(uint8_t x, uint8_t pixels);

}  // namespace screen
