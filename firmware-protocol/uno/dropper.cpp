#include "dropper.h"
#include "clock.h"
#include "pins.h"
#include "report.h"

namespace dropper {
namespace {

constexpr uint8_t COLUMNS = 7;
constexpr uint8_t TICK_US = 4;
constexpr uint16_t SERVO_PERIOD_US = 20000;

enum class Step : uint8_t { Idle, Aiming, Releasing, Falling };

Step step;
uint16_t stepMs;
uint8_t target;
bool seen;
bool gameForgotten;
// The computer's discs that no sensor has seen yet. They outlive their drop, because a disc that
// jammed falls late or is put in by hand.
uint8_t owed[COLUMNS];

void enter(Step next) {
  step = next;
  stepMs = nowMs();
}

void aim(uint8_t column) {
  const int16_t spanUs = AIM_COLUMN_7_US - AIM_COLUMN_1_US;
  if (HAS_DROPPER) OCR1A = (AIM_COLUMN_1_US + spanUs * (column - 1) / (COLUMNS - 1)) / TICK_US;
}

void setGate(uint16_t pulseUs) {
  if (HAS_DROPPER) OCR1B = pulseUs / TICK_US;
}

void forgetOwed() { memset(owed, 0, sizeof owed); }

void finish() {
  if (gameForgotten) forgetOwed();
  enter(Step::Idle);
  report::dropDone(target, seen);
}

}  // namespace

// Hardware PWM, so the pulses hold steady while the strip blocks interrupts.
void begin() {
  if (!HAS_DROPPER) return;
  TCCR1B = 0;
  TCCR1A = _BV(COM1A1) | _BV(COM1B1) | _BV(WGM11);
  TCCR1B = _BV(WGM13) | _BV(WGM12);
  ICR1 = SERVO_PERIOD_US / TICK_US - 1;
  aim((COLUMNS + 1) / 2);
  setGate(GATE_CLOSED_US);
  TCNT1 = 0;
  TCCR1B |= _BV(CS11) | _BV(CS10);
  pins::drive(PIN_AIM, true);
  pins::drive(PIN_GATE, true);
}

bool start(uint8_t column) {
  if (!TAKES_DROPS) return true;
  if (step != Step::Idle) return false;
  target = column;
  seen = false;
  gameForgotten = false;
  owed[column - 1]++;
  aim(column);
  enter(HAS_DROPPER ? Step::Aiming : Step::Falling);
  return true;
}

bool claimDisc(uint8_t column) {
  if (owed[column - 1] == 0) {
    // The player has played on, so a disc still owed did fall, unseen.
    if (step == Step::Idle) forgetOwed();
    return false;
  }
  owed[column - 1]--;
  if (column == target) seen = true;
  // The host was told that this disc was not seen, and is asking the player for it.
  if (step == Step::Idle) report::dropDone(column, true);
  return true;
}

void forgetGame() {
  gameForgotten = true;
  if (step == Step::Idle) forgetOwed();
  else if (step == Step::Aiming) finish();
}

void poll() {
  if (step == Step::Idle) return;
  const uint16_t waitedMs = msSince(stepMs);
  if (step == Step::Aiming && waitedMs >= AIM_TIME_MS) {
    setGate(GATE_OPEN_US);
    enter(Step::Releasing);
  } else if (step == Step::Releasing && waitedMs >= GATE_OPEN_TIME_MS) {
    setGate(GATE_CLOSED_US);
    enter(Step::Falling);
  } else if (step == Step::Falling && (seen || waitedMs >= DISC_FALL_TIME_MS)) {
    finish();
  }
}

}  // namespace dropper
