#pragma once

#include <cstddef>
#include <string_view>

#include "core/formats/read.h"

namespace gomoku::formats {

/// What a text is made of, by a quick look.
struct TokenCounts {
    std::size_t points = 0;
    std::size_t numbers = 0;
    std::size_t words = 0;  ///< Each character that is not ASCII counts as one.

    [[nodiscard]] static TokenCounts of(std::string_view text);
};

/// Weighs what a reader has understood against what it has passed over. A format without a
/// signature can be found in a corner of almost any file, and only this tells such a file from a
/// record.
class Coverage {
public:
    /// A game, or a board, of so many moves, stones or drawn points.
    void addRead(std::size_t points);

    /// Moves or points that were not used.
    void addUnread(std::size_t points) { unread_ += points; }

    /// Text that gave no game. Its points count as unread, and so do its pairs of numbers unless
    /// they stand among words. Says whether there were any.
    bool skipText(std::string_view text);

    [[nodiscard]] bool hasRead() const { return read_ > 0; }
    [[nodiscard]] bool isMostlyUnread() const;

private:
    std::size_t read_ = 0;
    std::size_t longestGame_ = 0;
    std::size_t unread_ = 0;
    std::size_t bytesSkipped_ = 0;
};

/// By the signature at the start of a file that has not been decoded.
[[nodiscard]] std::optional<GuessedType> guessTypeOfBytes(std::string_view bytes);

/// Nothing if it may well be a record with a fault.
[[nodiscard]] std::optional<GuessedType> guessTypeOfText(std::string_view text);

}  // namespace gomoku::formats
