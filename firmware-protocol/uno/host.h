// Obeys the host's commands, and knows whether there is a host at all.
#pragma once

namespace host {

bool isPresent();
bool work();

}  // namespace host
