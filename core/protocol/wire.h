#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/position.h"
#include "core/rules/rules.h"

/// The Gomocup protocol's lines as values, for both ends of the pipe.
namespace gomoku::protocol {

/// A line split at its first space.
struct Line {
    std::string keyword;  ///< In capitals.
    std::string rest;     ///< Without spaces at either end.
};
[[nodiscard]] Line splitLine(std::string_view line);

/// Whole numbers with commas or spaces between them; nothing if there is anything else.
[[nodiscard]] std::optional<std::vector<int>> parseNumbers(std::string_view text);

/// Any number of "x,y", which may be off the board; nothing if there is anything else.
[[nodiscard]] std::optional<std::vector<Point>> parsePoints(std::string_view text, Size size);

/// "x,y", from the top left.
[[nodiscard]] std::string toWire(Point point, Size size);

/// What a host sends to begin a game. The engine answers the first line with OK.
[[nodiscard]] std::string startCommand(Size size);
[[nodiscard]] std::string ruleCommand(WinRule rule);

/// `timeLeft` is for the rest of the game, if that is limited.
[[nodiscard]] std::string timeCommands(std::chrono::milliseconds moveTime,
                                       std::optional<std::chrono::milliseconds> timeLeft);

[[nodiscard]] std::string threadsCommand(int threads);

/// The stones of `position`, in the order of `history` as far as that tells it, Black's first.
[[nodiscard]] std::vector<Action> stonesInOrder(const Position& position, const std::vector<Action>& history);

/// BOARD or YXBOARD, down to DONE.
[[nodiscard]] std::string boardCommand(std::string_view keyword, const std::vector<Action>& stones,
                                       Colour mover, Size size);

/// What a host sends to ask for the move after `stones`, when the engine has `known` on its board.
[[nodiscard]] std::string moveCommand(const std::vector<Action>& stones, const std::vector<Action>& known,
                                      Colour mover, Size size);

struct Reply {
    /// A host passes over `Chatter`, which the protocol allows, and `Junk`, which real engines print too.
    enum class Kind : std::uint8_t { Ok, Move, Suggestion, Swap, Refusal, Chatter, Junk };

    Kind kind = Kind::Chatter;
    std::vector<Point> points;  ///< Of a move or suggestion, and several in Swap2. They may be off the board.
};

[[nodiscard]] Reply parseReply(std::string_view line, Size size);

}  // namespace gomoku::protocol
