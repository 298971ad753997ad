#pragma once

#include <string>
#include <string_view>

namespace gomoku::formats {

// These look at ASCII only, whatever the locale.
[[nodiscard]] constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}
[[nodiscard]] constexpr bool isLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}
[[nodiscard]] constexpr bool isSpace(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

inline constexpr std::string_view byteOrderMark = "\ufeff";

[[nodiscard]] constexpr bool startsCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

/// The whole characters within the first `bytes` of `text`.
[[nodiscard]] std::string_view startOf(std::string_view text, std::size_t bytes);

[[nodiscard]] bool isAscii(std::string_view text);
[[nodiscard]] std::string_view withoutByteOrderMark(std::string_view text);
[[nodiscard]] std::string lowerCase(std::string_view text);
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// Full-width letters, digits and punctuation as their ASCII twins, and other Chinese separators as
/// commas or spaces. Each character stays one character, so columns still hold.
[[nodiscard]] std::string halfWidth(std::string_view text);

/// Takes pieces off the front of a text. Every piece, even an empty one, is a view into that text.
class Scanner {
public:
    explicit Scanner(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool atEnd() const { return rest_.empty(); }
    [[nodiscard]] std::string_view rest() const { return rest_; }
    [[nodiscard]] char peek() const { return atEnd() ? '\0' : rest_.front(); }

    std::string_view take(std::size_t count) {
        const std::string_view piece = rest_.substr(0, count);
        rest_.remove_prefix(piece.size());
        return piece;
    }

    template <typename Predicate>
    std::string_view takeWhile(Predicate belongs) {
        std::size_t count = 0;
        while (count < rest_.size() && belongs(rest_[count])) ++count;
        return take(count);
    }

    /// All before `end`, which is skipped too; the rest of the text if there is none.
    std::string_view takeUntil(char end) {
        const std::string_view piece = take(rest_.find(end));
        take(1);
        return piece;
    }

    std::string_view takeWord() {
        skipSpace();
        return takeWhile([](char letter) { return !isSpace(letter); });
    }

    void skipSpace() { takeWhile(isSpace); }

    /// Skips spaces, and then `letter` if it is next.
    bool skip(char letter) {
        skipSpace();
        return !atEnd() && peek() == letter && !take(1).empty();
    }

private:
    std::string_view rest_;
};

}  // namespace gomoku::formats
