// Drives high_score.cpp alone, for tests that need more records than anyone could fly for. A byte on the
// serial port raises the record by its value, and the record is printed at boot and after each write.
#include <avr/eeprom.h>
#include "high_score.h"
#include "uart.h"

static void printRecord() {
  char digits[sizeof "65535"];
  for (const char *digit = utoa(high_score::best(), digits, 10); *digit; digit++) uart::send(*digit);
  uart::send('\n');
}

void setup() {
  uart::begin();
  high_score::begin();
  printRecord();
}

void loop() {
  if (uart::received.count() == 0) return;
  high_score::offer(high_score::best() + uart::received.pop());
  do eeprom_busy_wait();
  while (high_score::work());
  printRecord();
}
