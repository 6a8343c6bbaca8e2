#include "host.h"
#include "clock.h"
#include "dropper.h"
#include "flappy.h"
#include "reader.h"
#include "report.h"
#include "strip.h"
#include "text_screen.h"
#include "uart.h"

namespace host {
namespace {

using reader::Kind;

// The host writes at least once a second.
constexpr uint16_t SILENCE_LIMIT_MS = 4000;
constexpr uint8_t BYTES_A_TURN = 8;

bool present;
uint16_t heardMs;
uint8_t lastDropId;

void arrive() {
  present = true;
  text_screen::show("Tiltbox");
  // Hearing this, the host sends its text and board again.
  report::greeting();
}

void leave() {
  if (!present) return;
  present = false;
  strip::clear();
  dropper::forgetGame();
  flappy::showStart();
}

// A repeat of the last line means only that its acknowledgement was lost.
bool drop(const reader::Command &command) {
  if (command.dropId != 0 && command.dropId == lastDropId) return true;
  if (!dropper::start(command.column)) return false;
  lastDropId = command.dropId;
  return true;
}

void obey(const reader::Command &command) {
  if (command.kind == Kind::Bye) return leave();
  heardMs = nowMs();
  if (!present) arrive();
  switch (command.kind) {
    case Kind::Who:
      lastDropId = 0;
      return report::greeting();
    case Kind::Text:
      text_screen::show(command.argument);
      break;
    case Kind::Board:
      strip::show(command.argument);
      if (strip::isEmpty()) dropper::forgetGame();
      break;
    case Kind::Drop:
      // Unacknowledged, the line comes again.
      if (!drop(command)) return;
      break;
    default:
      break;
  }
  report::acknowledgement(command.checksum);
}

}  // namespace

bool isPresent() { return present; }

bool work() {
  if (present && msSince(heardMs) > SILENCE_LIMIT_MS) leave();
  for (uint8_t turn = 0; turn < BYTES_A_TURN; turn++) {
    if (uart::received.count() == 0) return false;
    const reader::Command command = reader::read(uart::received.pop());
    if (command.kind == Kind::None) continue;
    obey(command);
    break;
  }
  return true;
}

}  // namespace host
