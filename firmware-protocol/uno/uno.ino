// Tiltbox's controller for the Arduino Uno, and a Flappy Chip handheld when no host talks to it.
// Set your pins and parts in config.h. It needs no libraries.
#include <avr/sleep.h>
#include "buttons.h"
#include "columns.h"
#include "dropper.h"
#include "flappy.h"
#include "high_score.h"
#include "host.h"
#include "lcd.h"
#include "report.h"
#include "screen.h"
#include "sensor.h"
#include "strip.h"
#include "uart.h"

void setup() {
  lcd::begin();
  uart::begin();
  dropper::begin();
  strip::begin();
  columns::begin();
  buttons::begin();
  high_score::begin();
  flappy::showStart();
  report::greeting();
}

// Each pass reads the inputs and then does one short job, the most urgent that has work. No job waits
// for anything, so a press is never held up for longer than the longest of them, which is the strip's.
void loop() {
  if (buttons::poll() && !host::isPresent()) flappy::press();
  columns::poll();
  dropper::poll();
  const bool worked = report::work() || host::work() || sensor::work() || high_score::work() || strip::work() ||
                      (!host::isPresent() && flappy::work()) || screen::work();
  // Until a pin, a serial byte or the next millisecond.
  if (!worked) sleep_mode();
}
