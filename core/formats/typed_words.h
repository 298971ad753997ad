#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/formats/scanner.h"
#include "core/game/record.h"

namespace gomoku::formats {

/// Takes "black", "白方" or the like, if that is next.
[[nodiscard]] std::optional<Colour> takeSide(Scanner& text);

/// Takes "1-0", "W+R", "Black wins", "黑胜", "draw" or the like, if that is next.
[[nodiscard]] std::optional<StatedResult> takeResult(Scanner& text);

/// The result that `text` begins with. A side alone names the winner.
[[nodiscard]] std::optional<StatedResult> resultNamedBy(std::string_view text);

/// The side that "White to move" or "黑先", anywhere in `text`, names.
[[nodiscard]] std::optional<Colour> turnNamedIn(std::string_view text);

/// A piece of a move list as people type it.
struct Word {
    enum class Kind : std::uint8_t {
        End,
        Point,
        Pass,
        Number,
        Side,  ///< "B", "white" or "黑".
        Key,   ///< "black=", "white=" or, with no colour, "turn=".
        Result,
        Resignation,  ///< Of the side to move.
        Dash,         ///< One that neither joins two words nor is plainly a pass.
        Query,        ///< Question marks standing alone, for a move that is not known.
        Open,
        Close,
        Other,
    };

    Kind kind = Kind::End;
    std::string_view text;
    Point point;  ///< It may be off any board.
    int number = 0;
    std::optional<Colour> colour;
    bool isMarked = false;  ///< A number with a dot or a bracket; a side with a colon.

    [[nodiscard]] bool isMove() const { return kind == Kind::Point || kind == Kind::Pass; }
    [[nodiscard]] bool endsGame() const {
        return kind == Kind::Result || kind == Kind::Resignation;
    }

    /// Whether it names a point that a usual board has, as "x264" and "a100" do not.
    [[nodiscard]] bool isLikelyPoint() const {
        return kind == Kind::Point && Size{20, 20}.contains(point);
    }
};

/// The tokenizer for moves as people type them. It cuts text that has been through `halfWidth` into
/// points, numbers, colours, results and brackets, and skips the punctuation between them.
class TypedWords {
public:
    explicit TypedWords(std::string_view text) : text_(text), start_(text.data()) {}

    [[nodiscard]] Word next();

    /// Skips to the end of the bracket that has just been opened, and gives what it holds.
    std::string_view takeRemark();

    [[nodiscard]] std::string_view rest() const { return text_.rest(); }

private:
    // Each takes something, and gives a word of kind `End` if that was only punctuation.
    Word takeLetters();
    Word takeNumber();
    Word takeSign();
    Word takeBracket();
    Word takeOtherScript();

    /// A result, a side or a key; nothing is taken if there is none.
    Word takePhrase();
    Point takePoint(char column);

    Scanner text_;
    const char* start_;
};

}  // namespace gomoku::formats
