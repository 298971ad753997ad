#pragma once

#include "core/formats/read_context.h"

/// One game as people type it. The text has been through `halfWidth`, and holds nothing else.
namespace gomoku::formats {

/// Moves, perhaps with numbers, colours, remarks in brackets and a result. If it is `oneOfMany`, a
/// lone number at its start is that of the game.
[[nodiscard]] ReadResult<Record> readTypedMoves(ReadContext& context, std::string_view text,
                                                const Rules& rules, bool oneOfMany = false);

/// Whether so many `repeats` of earlier points, among all `moves`, are too many for typing
/// mistakes.
[[nodiscard]] constexpr bool repeatsShowSeveralGames(std::size_t repeats, std::size_t moves) {
    return repeats > 2 && 10 * repeats > moves;
}

/// Whether `text` lists each colour's stones: "black=h8,i9 white=g7 turn=white", or "Black: h8 i9
/// White: g7".
[[nodiscard]] bool isTypedPosition(std::string_view text);
[[nodiscard]] ReadResult<Record> readTypedPosition(ReadContext& context, std::string_view text,
                                                   const Rules& rules);

/// The part of a link to a board that holds the moves.
struct LinkedMoves {
    enum class Notation : std::uint8_t { Points, Stones, Hexadecimal, PlayOkInBase64 };

    std::string_view link;
    std::string_view moves;
    Notation notation = Notation::Points;
    std::size_t count = 0;
};

/// In the first link of `line`.
[[nodiscard]] std::optional<LinkedMoves> findLinkedMoves(std::string_view line);

/// `rules` and `isRuleAssumed` hold unless the link says otherwise.
[[nodiscard]] ReadResult<Record> readLinkedMoves(ReadContext& context, const LinkedMoves& linked,
                                                 const Rules& rules, bool isRuleAssumed);

}  // namespace gomoku::formats
