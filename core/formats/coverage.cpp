#include "core/formats/coverage.h"

#include <algorithm>

#include "core/formats/text.h"
#include "core/rules/point.h"

namespace gomoku::formats {

Tokens Tokens::of(std::string_view text) {
    Tokens tokens;
    for (Scanner rest(text); !rest.atEnd();) {
        const std::string_view letters = rest.takeWhile(isLetter);
        const std::string_view digits = rest.takeWhile(isDigit);
        const auto point =
            letters.size() == 1 ? parsePoint(through(letters, digits)) : std::nullopt;
        if (point && Size{maxSide, maxSide}.contains(*point)) {
            ++tokens.points;
        } else if (!digits.empty() && letters.empty()) {
            ++tokens.numbers;
        } else if (!letters.empty() || !isAscii(rest.takeCharacter())) {
            ++tokens.words;
        }
    }
    return tokens;
}

void Coverage::addRead(std::size_t points) {
    read_ += points;
    longestGame_ = std::max(longestGame_, points);
}

bool Coverage::passOver(std::string_view text) {
    const std::size_t before = unread_;
    for (Scanner rest(text); !rest.atEnd();) {
        const std::string_view line = rest.takeLine();
        const Tokens tokens = Tokens::of(line);
        unread_ += tokens.points + (tokens.numbers >= tokens.words ? tokens.numbers / 2 : 0);
        bytesPassedOver_ += line.size();
    }
    return unread_ > before;
}

bool Coverage::isMostlyUnread() const {
    // A title may well have a date or a room number.
    constexpr std::size_t mostStrays = 2;
    // So many points in a row are no accident, however long the letter around them.
    constexpr std::size_t sureGame = 5;
    constexpr std::size_t captionBytesPerPoint = 60;
    if (unread_ > std::max(read_, mostStrays)) return true;
    return longestGame_ < sureGame &&
           bytesPassedOver_ > captionBytesPerPoint * std::max<std::size_t>(read_, 1);
}

}  // namespace gomoku::formats
