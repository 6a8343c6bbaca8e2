// The EEPROM is a ring of 256 slots. Records only rise, so the highest is the newest, and the next one goes
// into the slot after it. A slot's seal is erased first and programmed last: whichever byte the power fails
// on, the slot is either whole or unsealed, and the record before it is untouched. Each of the four bytes
// sees exactly one erase and one programming.
#include "high_score.h"
#include <avr/eeprom.h>
#include <stddef.h>
#include <util/atomic.h>
#include <util/crc16.h>

namespace high_score {
namespace {

struct Slot {
  uint16_t score;
  // Tells a record from what another sketch left behind.
  uint8_t crc;
  uint8_t seal;
};

constexpr uint8_t SEALED = 0xA5;
constexpr uint16_t SLOTS = (E2END + 1) / sizeof(Slot);
constexpr uint8_t SEAL_OFFSET = offsetof(Slot, seal);
// Unsealing, then each byte.
constexpr uint8_t STEPS = 1 + sizeof(Slot);

enum Mode : uint8_t { ERASE_AND_PROGRAM = 0, ERASE = _BV(EEPM0), PROGRAM = _BV(EEPM1) };

uint16_t record;
// The slot last read as the newest, or now being written.
uint16_t slotIndex = SLOTS - 1;
Slot slot;
uint8_t stepsLeft;

uint8_t crcOf(uint16_t score) { return _crc8_ccitt_update(_crc8_ccitt_update(0xFF, score), score >> 8); }

void startWrite(uint8_t offset, Mode mode) {
  EEAR = slotIndex * sizeof(Slot) + offset;
  EEDR = reinterpret_cast<const uint8_t *>(&slot)[offset];
  EECR = mode;
  ATOMIC_BLOCK(ATOMIC_RESTORESTATE) {
    EECR |= _BV(EEMPE);
    EECR |= _BV(EEPE);
  }
}

}  // namespace

void begin() {
  for (uint16_t index = 0; index < SLOTS; index++) {
    Slot stored;
    eeprom_read_block(&stored, reinterpret_cast<const void *>(index * sizeof stored), sizeof stored);
    if (stored.seal != SEALED || stored.score <= record || stored.score > HIGHEST) continue;
    if (stored.crc != crcOf(stored.score)) continue;
    record = stored.score;
    slot = stored;
    slotIndex = index;
  }
}

uint16_t best() { return record; }

void offer(uint16_t score) {
  if (score > record && score <= HIGHEST) record = score;
}

bool work() {
  if ((stepsLeft == 0 && slot.score == record) || !eeprom_is_ready()) return false;
  if (stepsLeft == 0) {
    slot = {record, crcOf(record), SEALED};
    slotIndex = (slotIndex + 1) % SLOTS;
    stepsLeft = STEPS;
    startWrite(SEAL_OFFSET, ERASE);
  } else {
    const uint8_t offset = sizeof(Slot) - stepsLeft;
    startWrite(offset, offset == SEAL_OFFSET ? PROGRAM : ERASE_AND_PROGRAM);
  }
  stepsLeft--;
  return true;
}

}  // namespace high_score
