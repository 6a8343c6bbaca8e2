// Up to six centred rows of 14 letters. A short first row is drawn twice the size if there is room.
#pragma once

namespace text_screen {

// Rows are divided by `|`. What does not fit is cut.
void show(const char *text);

}  // namespace text_screen
