// Turns the host's bytes into commands. Whatever is not exactly a command is passed over.
#pragma once
#include <stdint.h>

namespace reader {

constexpr uint8_t BOARD_CELLS = 42;

enum class Kind : uint8_t { None, Who, Ping, Bye, Text, Board, Drop };

struct Command {
  Kind kind;
  uint8_t checksum;
  // Text's rows or Board's cells. It lasts until the next byte is read.
  const char *argument;
  uint8_t column;
  // 0 if the line gave none.
  uint8_t dropId;
};

// Gives Kind::None until a byte ends a good line.
Command read(uint8_t byte);

}  // namespace reader
