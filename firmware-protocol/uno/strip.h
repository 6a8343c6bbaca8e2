// The Connect 4 board on a strip of 42 LEDs.
#pragma once

namespace strip {

void begin();
// 42 digits from the top left: 0 is empty, 1 and 2 are discs, 3 and 4 the same discs flashing.
void show(const char *digits);
void clear();
bool isEmpty();
bool work();

}  // namespace strip
