// The sensors at the top of a physical Connect 4 board's columns.
#pragma once

namespace columns {

void begin();
// Reports each disc that falls, unless it is the computer's.
void poll();

}  // namespace columns
