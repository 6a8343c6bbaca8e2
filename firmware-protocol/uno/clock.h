// Time in 16 bits, which wrap every 65 seconds: only differences shorter than that mean anything.
#pragma once
#include <Arduino.h>

inline uint16_t nowMs() { return millis(); }
inline uint16_t msSince(uint16_t thenMs) { return nowMs() - thenMs; }

// True once a period. A late call does not shift the beat, and missed beats are not made up.
inline bool isDue(uint16_t &lastMs, uint16_t periodMs) {
  const uint16_t waitedMs = msSince(lastMs);
  if (waitedMs < periodMs) return false;
  lastMs += waitedMs < 2 * periodMs ? periodMs : waitedMs;
  return true;
}
