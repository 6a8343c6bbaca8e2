// The joystick and buttons: the first edge counts at once, and the bounce after it is ignored.
#pragma once

namespace buttons {

void begin();
// Reports every change. True if anything was pressed.
bool poll();

}  // namespace buttons
