#include "core/protocol/swap2.h"

#include <algorithm>
#include <iterator>

namespace gomoku::protocol {

std::optional<std::vector<Point>> swap2Stones(const std::vector<std::string>& lines, Size size) {
    std::vector<Point> stones;
    for (const std::string& line : lines) {
        const std::vector<int> numbers = parseNumbers(line).value_or(std::vector<int>{});
        if (numbers.size() != 2 && numbers.size() != 3) return std::nullopt;
        stones.push_back(size.fromTopLeft(numbers[0], numbers[1]));
    }
    return stones;
}

std::optional<Position> swap2Position(Rules rules, const std::vector<Point>& stones) {
    if (!stones.empty() && stones.size() != 3 && stones.size() != 5) return std::nullopt;
    rules.opening = OpeningRule::Swap2;
    Position position(rules);
    for (const Point stone : stones) {
        if (position.opening().step().mayExtend) position.force(Action::extend());
        if (!position.play(position.actionAt(stone))) return std::nullopt;
    }
    return position;
}

std::string swap2Command(const std::vector<Action>& history, Size size, Dialect dialect) {
    std::vector<Action> stones;
    std::ranges::copy_if(history, std::back_inserter(stones), &Action::isPlace);
    // After three stones, and after five, White is to move.
    if (dialect.swap2HasFields) return boardCommand("SWAP2BOARD", stones, Colour::White, size);
    std::string text = "SWAP2BOARD\r\n";
    for (const Action stone : stones) text += toWire(stone.point(), size) + "\r\n";
    return text + "DONE\r\n";
}

std::string swap2Answer(const std::vector<Action>& actions, Size size) {
    std::string text;
    for (const Action action : actions) {
        if (action.isPlace()) text += (text.empty() ? "" : " ") + toWire(action.point(), size);
    }
    return text.empty() ? "SWAP" : text;
}

std::optional<std::vector<Action>> swap2Actions(Position position,
                                                const std::vector<Point>& stones) {
    const Seat seat = position.seatToAct();
    std::vector<Action> actions;
    if (position.opening().step().kind == OpeningStep::Kind::Choose) {
        // White is to move, so whoever goes on playing has taken White.
        const Colour taken = stones.empty() ? Colour::Black : Colour::White;
        if (!position.play(
                actions.emplace_back(stones.size() > 1 ? Action::extend() : Action::take(taken)))) {
            return std::nullopt;
        }
    }
    for (const Point stone : stones) {
        if (position.seatToAct() != seat ||
            !position.play(actions.emplace_back(position.actionAt(stone)))) {
            return std::nullopt;
        }
    }
    return position.seatToAct() == seat ? std::nullopt : std::optional(actions);
}

}  // namespace gomoku::protocol
