#include "core/database/game_date.h"

#include <algorithm>
#include <vector>

#include "core/formats/scanner.h"
#include "core/rules/text.h"

namespace gomoku {
namespace {

constexpr int monthsInYear = 12;
constexpr int mostDaysInMonth = 31;

std::vector<std::string_view> runsOfDigits(std::string_view text) {
    std::vector<std::string_view> runs;
    formats::Scanner rest(text);
    while (!rest.atEnd()) {
        rest.takeWhile([](char letter) { return !formats::isDigit(letter); });
        if (!rest.atEnd()) runs.push_back(rest.takeWhile(formats::isDigit));
    }
    return runs;
}

/// Leaves out the parts that no calendar has.
GameDate possiblePartOf(GameDate date) {
    if (date.month > monthsInYear) date.month = 0;
    if (date.month == 0 || date.day > mostDaysInMonth) date.day = 0;
    return date;
}

}  // namespace

std::optional<GameDate> GameDate::parse(std::string_view text) {
    const std::string plain = formats::halfWidth(text);
    const std::vector<std::string_view> runs = runsOfDigits(plain);
    const auto numberAt = [&](std::size_t index) {
        return index < runs.size() ? parseNumber(runs[index]).value_or(0) : 0;
    };
    const auto startsWithYear = [](std::string_view run) {
        return (run.size() == 4 || run.size() == 8) && run.front() != '0';
    };
    const auto place =
        static_cast<std::size_t>(std::ranges::find_if(runs, startsWithYear) - runs.begin());
    if (place == runs.size()) return std::nullopt;
    if (runs[place].size() == 8) return possiblePartOf(ofNumber(numberAt(place)));

    const int year = numberAt(place);
    if (place == 0) return possiblePartOf({year, numberAt(1), numberAt(2)});
    if (place != 2) return GameDate{year};
    // With dots the day comes first everywhere; with slashes it depends on the country.
    const bool isDayFirst = numberAt(0) > monthsInYear || formats::between(runs[0], runs[1]) == ".";
    if (isDayFirst) return possiblePartOf({year, numberAt(1), numberAt(0)});
    if (numberAt(1) > monthsInYear) return possiblePartOf({year, numberAt(0), numberAt(1)});
    return GameDate{year};
}

std::string GameDate::text() const {
    std::string all = std::to_string(year);
    for (const int part : {month, day}) {
        if (part != 0) all += (part < 10 ? "-0" : "-") + std::to_string(part);
    }
    return all;
}

}  // namespace gomoku
