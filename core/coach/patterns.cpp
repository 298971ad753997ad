#include "core/coach/patterns.h"

#include <algorithm>
#include <iterator>

#include "core/coach/threats.h"

namespace gomoku::coach {
namespace {

/// A four or an open three along one line.
struct LineThreat {
    int direction = 0;
    Row stones;
    std::vector<Point> points;  ///< Each makes it a five, or an open four.

    [[nodiscard]] bool has(Point stone) const { return std::ranges::count(stones, stone) > 0; }
    [[nodiscard]] bool isUnbroken() const {
        const int gaps = static_cast<int>(stones.size()) - 1;
        return stones.front().moved(lineSteps[direction], gaps) == stones.back();
    }
    [[nodiscard]] bool sharesLineWith(const LineThreat& other) const {
        const auto isShared = [&](Point stone) { return other.has(stone); };
        return direction == other.direction && std::ranges::any_of(stones, isShared);
    }
};

/// Threats that share stones on one line are one threat, shown by its plainest row.
void mergeInto(std::vector<LineThreat>& threats, LineThreat found) {
    const auto isSameLine = [&](const LineThreat& threat) { return threat.sharesLineWith(found); };
    const auto known = std::ranges::find_if(threats, isSameLine);
    if (known == threats.end()) {
        threats.push_back(std::move(found));
        return;
    }
    known->points.push_back(found.points.front());
    if (!known->isUnbroken() && found.isUnbroken()) known->stones = std::move(found.stones);
}

/// The rows that one more stone of `colour` would turn into `goal`: a five or an open four.
std::vector<LineThreat> threatsToMake(engine::Shape goal, const Position& position, Colour colour) {
    const engine::SearchBoard board(position);
    const bool isFive = goal == engine::Shape::Five;
    const engine::Threat threat = isFive ? engine::Threat::Five : engine::Threat::OpenFour;
    std::vector<LineThreat> threats;
    for (const engine::Cell cell : board.cellsWith(colour, threat)) {
        if (!board.isLegal(cell, colour)) continue;
        const Point point = engine::toPoint(cell);
        for (int direction = 0; direction < engine::directionCount; ++direction) {
            if (board.shape(cell, colour, direction) != goal) continue;
            Row stones = runThrough(position.board(), point, lineSteps[direction], colour).stones();
            std::erase(stones, point);
            // Fewer are the middle of two fours on one line, which nobody calls a three.
            if (stones.size() >= 3) mergeInto(threats, {direction, std::move(stones), {point}});
        }
    }
    return threats;
}

PatternKind kindOfFours(const Position& position, Colour colour,
                        const std::vector<LineThreat>& fours) {
    const LineThreat& first = fours.front();
    const Point block = first.points.front();
    if (first.points.size() > 1) {
        const bool isStraight = first.isUnbroken() && first.stones.size() == 4;
        return isStraight ? PatternKind::OpenFour : PatternKind::DoubleFour;
    }
    const auto needsAnotherBlock = [&](const LineThreat& four) {
        return four.points != first.points;
    };
    if (std::ranges::any_of(fours, needsAnotherBlock)) return PatternKind::DoubleFour;
    const bool isTrap =
        position.rules().hasFouls(opponent(colour)) && foulAt(position.board(), block);
    return isTrap ? PatternKind::FoulTrap : PatternKind::Four;
}

PatternKind kindOfThrees(const std::vector<LineThreat>& threes) {
    if (threes.empty()) return PatternKind::None;
    if (threes.size() > 1) return PatternKind::DoubleThree;
    return threes.front().isUnbroken() ? PatternKind::OpenThree : PatternKind::BrokenThree;
}

Pattern patternOf(PatternKind kind, const std::vector<LineThreat>& threats) {
    Pattern pattern{kind};
    for (const LineThreat& threat : threats) {
        pattern.rows.push_back(threat.stones);
        std::ranges::copy(threat.points, std::back_inserter(pattern.points));
    }
    return pattern;
}

}  // namespace

std::vector<Point> Pattern::stonesOn(const Board& board) const {
    std::vector<Point> stones;
    for (const Row& row : rows) {
        for (const Point point : row) {
            if (board.at(point) && std::ranges::count(stones, point) == 0) stones.push_back(point);
        }
    }
    return stones;
}

Pattern patternMadeBy(const Position& position, Point point) {
    const Colour mover = position.turn();
    const Position next = withStone(position, point);
    if (const auto& outcome = next.outcome(); outcome && outcome->winner) {
        return {outcome->winner == mover ? PatternKind::Five : PatternKind::Foul, outcome->rows};
    }
    std::vector<LineThreat> fours = threatsToMake(engine::Shape::Five, next, mover);
    std::vector<LineThreat> threes = threatsToMake(engine::Shape::OpenFour, next, mover);
    const auto isElsewhere = [&](const LineThreat& threat) { return !threat.has(point); };
    std::erase_if(fours, isElsewhere);
    std::erase_if(threes, isElsewhere);
    if (fours.empty()) return patternOf(kindOfThrees(threes), threes);

    Pattern pattern = patternOf(kindOfFours(next, mover, fours), fours);
    if (pattern.kind != PatternKind::Four) return pattern;
    for (const LineThreat& three : threes) {
        if (three.direction == fours.front().direction) continue;
        pattern.kind = PatternKind::FourThree;
        pattern.rows.push_back(three.stones);
    }
    return pattern;
}

Pattern threatOf(const Position& position, Colour colour) {
    const std::vector<LineThreat> fours = threatsToMake(engine::Shape::Five, position, colour);
    if (!fours.empty()) return patternOf(kindOfFours(position, colour, fours), fours);
    const std::vector<LineThreat> threes = threatsToMake(engine::Shape::OpenFour, position, colour);
    return patternOf(kindOfThrees(threes), threes);
}

Pattern threatLeftStanding(const Position& before, const Position& after) {
    if (after.isOver()) return {};
    const Colour attacker = opponent(before.turn());
    const Pattern faced = threatOf(before, attacker);
    const Pattern left = threatOf(after, attacker);
    return !faced.isNone() && faced.isFour() == left.isFour() ? left : Pattern{};
}

}  // namespace gomoku::coach
