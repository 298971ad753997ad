#pragma once

#include "core/formats/reading.h"
#include "core/formats/sgf_lexer.h"

namespace gomoku::formats::sgf {

/// Reads the values that are neither moves nor game information: comments, marks, set-up and all
/// the rest.
class NotesReader {
public:
    NotesReader(Reading& reading, Size size) : reading_(reading), size_(size) {}

    /// `name` is the canonical one.
    [[nodiscard]] Read<void> read(const std::string& name, const Token& value, Notes& notes);

    [[nodiscard]] Read<Point> pointIn(std::string_view text) const;

private:
    /// "aa", or the rectangle "aa:cc". Nothing unless it is on the board.
    [[nodiscard]] std::optional<std::vector<Point>> pointsIn(std::string_view text) const;

    [[nodiscard]] Read<void> readSetUp(std::string_view name, std::string_view text, Notes& notes);

    /// False unless it is a mark that can be shown.
    bool readMark(std::string_view name, std::string_view text, Notes& notes) const;
    void keepForeign(const std::string& name, const Token& value, Notes& notes) const;

    Reading& reading_;
    Size size_;

    /// For each point, where it may be in the set-up that is being read.
    std::vector<std::size_t> setUpIndices_;
};

}  // namespace gomoku::formats::sgf
