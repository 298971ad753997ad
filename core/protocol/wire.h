#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/action.h"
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

/// "x,y", from the top left.
[[nodiscard]] std::string toWire(Point point, Size size);

/// What a host sends to begin a game. The engine answers the first line with OK.
[[nodiscard]] std::string startCommand(Size size);
[[nodiscard]] std::string settingsCommands(WinRule rule, std::chrono::milliseconds moveTime);

/// What a host sends to ask for the move after `history`, of which the engine knows the first `known`.
[[nodiscard]] std::string moveCommand(const std::vector<Action>& history, std::size_t known, Colour mover,
                                      Size size);

struct Reply {
    /// `Chatter` is anything that a host should pass over.
    enum class Kind : std::uint8_t { Ok, Move, Suggestion, Refusal, Chatter };

    Kind kind = Kind::Chatter;
    Point point;  ///< Of a move or suggestion. It may be off the board.
};
[[nodiscard]] Reply parseReply(std::string_view line, Size size);

}  // namespace gomoku::protocol
