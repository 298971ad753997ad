#include "core/protocol/wire.h"

#include <algorithm>

#include "core/rules/parse_number.h"

namespace gomoku::protocol {
namespace {

constexpr std::string_view spaces = " \t\r\n";
constexpr std::string_view lineEnd = "\r\n";

std::string_view stripped(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::string command(std::string text) {
    return text.append(lineEnd);
}

}  // namespace

Line splitLine(std::string_view line) {
    line = stripped(line);
    const std::size_t gap = std::min(line.find_first_of(spaces), line.size());
    Line split{std::string(line.substr(0, gap)), std::string(stripped(line.substr(gap)))};
    for (char& letter : split.keyword) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return split;
}

std::optional<std::vector<int>> parseNumbers(std::string_view text) {
    constexpr std::string_view separators = ", \t\r";
    std::vector<int> numbers;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, at);
        const auto number = parseNumber<std::int16_t>(text.substr(at, end - at));
        if (!number) return std::nullopt;
        numbers.push_back(*number);
        at = text.find_first_not_of(separators, end);
    }
    return numbers;
}

std::string toWire(Point point, Size size) {
    return std::to_string(point.column) + ',' + std::to_string(size.rowFromTop(point));
}

std::string startCommand(Size size) {
    const std::string columns = std::to_string(size.columns);
    return command(size.columns == size.rows ? "START " + columns
                                             : "RECTSTART " + columns + ',' + std::to_string(size.rows));
}

std::string settingsCommands(WinRule rule, std::chrono::milliseconds moveTime) {
    return command("INFO rule " + std::to_string(gomocupCode(rule))) +
           command("INFO timeout_turn " + std::to_string(moveTime.count())) +
           command("INFO timeout_match 0") + command("INFO time_left 2147483647");
}

std::string moveCommand(const std::vector<Action>& history, std::size_t known, Colour mover, Size size) {
    if (history.empty()) return command("BEGIN");
    if (known + 1 == history.size() && history.back().isPlace()) {
        return command("TURN " + toWire(history.back().point(), size));
    }
    std::string text = command("BOARD");
    for (const Action move : history) {
        if (move.isPlace())
            text += command(toWire(move.point(), size) + (move.colour() == mover ? ",1" : ",2"));
    }
    return text + command("DONE");
}

Reply parseReply(std::string_view line, Size size) {
    const Line split = splitLine(line);
    if (split.keyword == "OK") return {Reply::Kind::Ok, {}};
    if (split.keyword == "ERROR" || split.keyword == "UNKNOWN") return {Reply::Kind::Refusal, {}};
    const bool isSuggestion = split.keyword == "SUGGEST";
    const auto numbers = parseNumbers(isSuggestion ? split.rest : stripped(line));
    if (!numbers || numbers->size() != 2 || line.find(',') == std::string_view::npos) return {};
    return {isSuggestion ? Reply::Kind::Suggestion : Reply::Kind::Move,
            size.fromTopLeft((*numbers)[0], (*numbers)[1])};
}

}  // namespace gomoku::protocol
