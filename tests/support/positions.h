#pragma once

#include <ostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "core/engine/random.h"
#include "core/game/record.h"

namespace gomoku {

inline std::ostream& operator<<(std::ostream& out, Point point) {
    return out << toText(point);
}

namespace test {

inline constexpr Rules renju{.winRule = WinRule::Renju};

inline Point at(const std::string& name) {
    return parsePoint(name).value();
}

inline std::vector<Point> points(const std::string& names) {
    std::vector<Point> all;
    std::istringstream words(names);
    for (std::string word; words >> word;) all.push_back(at(word));
    return all;
}

inline Board boardWith(const std::string& black, const std::string& white = "", Size size = {}) {
    Board board(size);
    for (const Point point : points(black)) board.set(point, Colour::Black);
    for (const Point point : points(white)) board.set(point, Colour::White);
    return board;
}

inline void require(const tl::expected<void, MoveError>& played) {
    if (!played)
        throw std::runtime_error("refusal " + std::to_string(static_cast<int>(played.error())));
}

/// Throws if a move is refused.
inline Position after(const std::string& moves, const Rules& rules = {}) {
    Position position(rules);
    for (const Point point : points(moves))
        require(position.play(Action::place(position.turn(), point)));
    return position;
}

/// "h8 i9 pass"
inline std::string mainLineOf(const Record& record) {
    std::string text;
    for (const Action move : record.mainMoves()) {
        text += (text.empty() ? "" : " ") + (move.isPlace() ? toText(move.point()) : "pass");
    }
    return text;
}

/// An unfinished game of up to `stones` random legal moves. On a small board it is thick with
/// threats.
inline Position randomPosition(const Rules& rules, int stones, engine::Random& random) {
    Position position(rules);
    for (int attempt = 0; attempt < 10 * stones && position.board().stoneCount() < stones;
         ++attempt) {
        Position next = position;
        const Point point{random.between(0, rules.size.columns - 1),
                          random.between(0, rules.size.rows - 1)};
        if (next.play(Action::place(next.turn(), point)) && !next.isOver()) position = next;
    }
    return position;
}

}  // namespace test
}  // namespace gomoku
