// The best Flappy Chip score, kept in EEPROM.
#pragma once
#include <stdint.h>

namespace high_score {

constexpr uint16_t HIGHEST = 9999;

void begin();
uint16_t best();
// Keeps the score if it is a record. work() then stores it, without ever waiting for the EEPROM.
void offer(uint16_t score);
bool work();

}  // namespace high_score
