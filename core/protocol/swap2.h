#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/protocol/wire.h"
#include "core/rules/position.h"

/// SWAP2BOARD, in which an engine gives all the actions of one turn of the opening in one line.
namespace gomoku::protocol {

/// The points in the lines of SWAP2BOARD, which may be off the board; nothing if a line is not a
/// point. The field that a host of Rapfi's adds is passed over.
[[nodiscard]] std::optional<std::vector<Point>> swap2Stones(const std::vector<std::string>& lines,
                                                            Size size);

/// The position in which `stones` leave the decision to the engine; nothing unless there are 0, 3
/// or 5.
[[nodiscard]] std::optional<Position> swap2Position(Rules rules, const std::vector<Point>& stones);

/// What a host sends to ask for the turn after `history`.
[[nodiscard]] std::string swap2Command(const std::vector<Action>& history, Size size,
                                       Dialect dialect = {});

/// "SWAP", or the stones placed.
[[nodiscard]] std::string swap2Answer(const std::vector<Action>& actions, Size size);

/// The actions that an answer stands for in `position`, no `stones` being SWAP; nothing unless they
/// are a whole, legal turn.
[[nodiscard]] std::optional<std::vector<Action>> swap2Actions(Position position,
                                                              const std::vector<Point>& stones);

}  // namespace gomoku::protocol
