#pragma once

#include <cstdint>

#include "core/formats/scanner.h"

namespace gomoku::formats::sgf {

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Open,
        Close,
        Node,
        Value,
        Unclosed,  ///< A value with no closing bracket.
        Junk,
    };
    enum class Flaw : std::uint8_t {
        None,
        InnerBracket,   ///< A closing bracket that should have been escaped has been taken as text.
        MayBeUnclosed,  ///< The value holds the start of a property.
    };

    Kind kind = Kind::End;
    std::string_view text;  ///< Of a value, what is in its brackets, still escaped.
    std::string_view name;  ///< As it is written. Empty if the value has none.
    bool isFirstValue = false;
    Flaw flaw = Flaw::None;

    /// Whether it is a value of `B` or `W`, however that is spelt.
    [[nodiscard]] bool isMove() const;

    /// Whether it is a value of a property that only the start of a game should have.
    [[nodiscard]] bool startsGame() const;
};

/// Cuts SGF into parentheses, semicolons and property values. It forgives what real files get
/// wrong, such as full-width punctuation and a "]" in a comment that is not escaped, and notes that
/// in the token's `flaw`. It is cheap to copy, for a look ahead.
class Lexer {
public:
    explicit Lexer(std::string_view text) : text_(text), searchedTo_(text.data()) {}

    [[nodiscard]] Token next();
    [[nodiscard]] Token peek() const { return Lexer(*this).next(); }
    [[nodiscard]] std::string_view rest() const { return text_.rest(); }

private:
    Token takeValue(bool isFirstValue);
    Token takeOther();

    /// Goes on to a closing bracket that belongs to no value, if one follows what was taken for the
    /// end of this one.
    bool skipToStrayBracket(bool hasOpenBracket);

    Scanner text_;
    std::string_view name_;
    const char* searchedTo_;  ///< Text that is searched once is not searched again.
};

/// The name in capitals: "SZ" for FF[3]'s "SiZe", and for "sz".
[[nodiscard]] std::string canonicalName(std::string_view name);

/// Whether `name` is one of `names`, which has a space before and after each.
[[nodiscard]] bool isAmong(std::string_view name, std::string_view names);

}  // namespace gomoku::formats::sgf
