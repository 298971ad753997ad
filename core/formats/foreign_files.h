#pragma once

#include <cstddef>
#include <string_view>

#include "core/formats/read.h"

namespace gomoku::formats {

/// How many points, numbers and words a text has, by a quick look.
struct TokenCounts {
    std::size_t points = 0;
    std::size_t numbers = 0;
    std::size_t words = 0;  ///< Each character that is not ASCII counts as one.

    [[nodiscard]] static TokenCounts of(std::string_view text);
};

/// Counts how much of a file a reader has understood, and how much it has skipped. Formats without
/// a signature, such as move lists, match a few words of almost any text. A file that is mostly
/// unread is therefore refused as something other than a record.
class Coverage {
public:
    /// Counts a game or a diagram of so many moves, stones or drawn points as understood.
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

/// What a refused file seems to be, by the signature at its start. This guess, like the next, only
/// improves the error message: it never chooses a reader.
[[nodiscard]] std::optional<GuessedType> guessTypeOfBytes(std::string_view bytes);

/// What a refused text seems to be; nothing if it may well be a record with a fault.
[[nodiscard]] std::optional<GuessedType> guessTypeOfText(std::string_view text);

}  // namespace gomoku::formats
