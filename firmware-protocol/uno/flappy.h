// The handheld: start picture, flight, game over, and round again.
#pragma once

namespace flappy {

void showStart();
// Any button will do.
void press();
bool work();

}  // namespace flappy
