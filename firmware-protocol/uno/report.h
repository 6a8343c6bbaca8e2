// Lines to the host. A press is queued at once. All else waits for an idle wire and goes a line at a
// time, so a press never has more than one other line ahead of it.
#pragma once
#include <stdint.h>

namespace report {

// False if the queue is full; ask again later. Controls are numbered as in BUTTON_PINS.
bool button(uint8_t control, bool pressed);
bool column(uint8_t number);

void greeting();
void acknowledgement(uint8_t checksum);
void dropDone(uint8_t columnNumber, bool seen);
void turnRate(int16_t xTenths, int16_t yTenths, int16_t zTenths);
void acceleration(int16_t xMg, int16_t yMg, int16_t zMg);

// Sends one waiting line, or the heartbeat.
bool work();

}  // namespace report
