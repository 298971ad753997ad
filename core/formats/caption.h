#pragma once

#include "core/formats/read_context.h"

namespace gomoku::formats {

/// What the lines above and below a typed game or a diagram say about it.
struct Caption {
    GameInfo info;
    std::optional<Size> size;
    std::optional<WinRule> winRule;
    std::optional<int> winLength;
    std::optional<Colour> turn;
    std::string comment;
    std::string_view mainLine;  ///< The moves, where `gomoku-cli show` lists them above a diagram.
    std::string_view resultPlace;

    /// Takes in fields such as "Black: Ann" and results. Other lines become the title and the
    /// comment, with a warning if they hold something like a move.
    void read(ReadContext& context, std::string_view lines);

    /// Warns if it is not the result that was stated before.
    void addResult(ReadContext& context, std::string_view where, const StatedResult& result);

    /// Gives `record` the game information and the comment.
    void describe(ReadContext& context, Record& record);
};

/// Whether `line` is so short that it may be what is left of a move, such as "i 9" or "12. xx".
[[nodiscard]] bool mayBeDamagedMove(std::string_view line);

/// Warns of each line of `text` that has something like a move or a result.
void warnOfMovesIn(ReadContext& context, std::string_view text);

/// Like `warnOfMovesIn`, for text that lies outside any game. It also counts as skipped.
void warnOfUnread(ReadContext& context, std::string_view text);

/// The input from the first line at which `startsGame` holds. What comes before is given to
/// `warnOfUnread`.
[[nodiscard]] std::string_view afterPreamble(ReadContext& context,
                                             bool (*startsGame)(std::string_view));

}  // namespace gomoku::formats
