#include "core/coach/shapes.h"

#include <algorithm>
#include <iterator>

#include "core/engine/tactics.h"
#include "core/engine/vcf_search.h"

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
std::vector<LineThreat> threatsToMake(engine::LineShape goal, const Position& position,
                                      Colour colour) {
    const engine::SearchBoard board(position);
    const bool isFive = goal == engine::LineShape::Five;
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

using engine::Cell;
using engine::LineShape;
using engine::SearchBoard;
using engine::Threat;

bool hasOpenThree(const SearchBoard& board, Colour colour) {
    return engine::firstLegal(board, colour, Threat::OpenFour) != engine::noCell;
}

bool isAllFours(SearchBoard board, const std::vector<Point>& line) {
    const Colour attacker = board.turn();
    for (const Point point : line) {
        const Cell cell = engine::toCell(point);
        if (board.turn() == attacker && board.threat(cell, attacker) < Threat::Four) return false;
        board.play(cell);
    }
    return true;
}

/// Whether some move of the attacker's neither blocks a four nor threatens a win by fours.
bool hasQuietMove(SearchBoard board, const std::vector<Point>& line) {
    constexpr std::uint64_t mostSteps = 20'000;
    const Colour attacker = board.turn();
    engine::VcfSearch fours;
    for (const Point point : line) {
        const Cell cell = engine::toCell(point);
        const bool mayBeQuiet = board.turn() == attacker &&
                                board.threat(cell, attacker) < Threat::Four &&
                                !board.has(opponent(attacker), Threat::Five);
        board.play(cell);
        if (!mayBeQuiet) continue;
        const engine::TrialMove pass(board, engine::noCell);
        auto budget = engine::Budget::ofNodes(mostSteps, {});
        if (!fours.wins(board, {}, budget) && fours.wasExhaustive()) return true;
    }
    return false;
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
    std::vector<LineThreat> fours = threatsToMake(engine::LineShape::Five, next, mover);
    std::vector<LineThreat> threes = threatsToMake(engine::LineShape::OpenFour, next, mover);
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
    const std::vector<LineThreat> fours = threatsToMake(engine::LineShape::Five, position, colour);
    if (!fours.empty()) return patternOf(kindOfFours(position, colour, fours), fours);
    const std::vector<LineThreat> threes =
        threatsToMake(engine::LineShape::OpenFour, position, colour);
    return patternOf(kindOfThrees(threes), threes);
}

Pattern threatLeftStanding(const Position& before, const Position& after) {
    if (after.isOver()) return {};
    const Colour attacker = opponent(before.turn());
    const Pattern faced = threatOf(before, attacker);
    const Pattern left = threatOf(after, attacker);
    return !faced.isNone() && faced.isFour() == left.isFour() ? left : Pattern{};
}

Position withStone(Position position, Point point) {
    position.force(Action::place(position.turn(), point));
    return position;
}

Position withTurnPassed(const Position& position) {
    return {position.rules(), position.board(), opponent(position.turn())};
}

WinKind kindOfWin(const Position& position, const std::vector<Point>& line) {
    SearchBoard board(position);
    const Cell first = engine::toCell(line.front());
    const Threat threat = board.threat(first, position.turn());
    if (threat == Threat::Five) return WinKind::Five;
    if (threat == Threat::OpenFour) {
        const bool isOneRow =
            engine::strongestIn(board.shapeCode(first, position.turn())) == LineShape::OpenFour;
        return isOneRow ? WinKind::OpenFour : WinKind::DoubleFour;
    }
    if (threat >= Threat::Four) {
        const engine::TrialMove four(board, first);
        if (engine::Blocks(board).isEmpty()) return WinKind::FoulTrap;
    }
    if (threat == Threat::FourThree) return WinKind::FourThree;
    if (threat == Threat::DoubleThree && !position.rules().hasFouls(position.turn()))
        return WinKind::DoubleThree;
    if (isAllFours(board, line)) return WinKind::Fours;
    return hasQuietMove(board, line) ? WinKind::QuietMove : WinKind::Threats;
}

std::optional<ForcedWin> findWin(engine::Solver& solver, const Position& position,
                                 std::chrono::milliseconds time, const std::stop_token& stop) {
    engine::Solution solution = solver.solve(position, engine::SolveMode::Vct, time, stop);
    if (solution.result != engine::Solution::Result::Win) return std::nullopt;
    return ForcedWin{kindOfWin(position, solution.line), std::move(solution.line)};
}

std::vector<Row> threateningRows(const Position& position, Colour colour) {
    const SearchBoard board(position);
    std::vector<Row> rows;
    for (const Threat threat : {Threat::Five, Threat::OpenFour}) {
        for (const Cell cell : board.cellsWith(colour, threat)) {
            for (int direction = 0; direction < engine::directionCount; ++direction) {
                const LineShape shape = board.shape(cell, colour, direction);
                if ((shape != LineShape::Five && shape != LineShape::OpenFour) ||
                    !board.isLegal(cell, colour))
                    continue;
                Row row = runThrough(position.board(), engine::toPoint(cell), lineSteps[direction],
                                     colour)
                              .stones();
                std::erase(row, engine::toPoint(cell));
                if (row.size() >= 3 && std::ranges::count(rows, row) == 0)
                    rows.push_back(std::move(row));
            }
        }
    }
    return rows;
}

Purpose purposeOf(const Position& position, Point point, std::chrono::milliseconds time,
                  const std::stop_token& stop) {
    const engine::Solution loss =
        engine::Solver().proveLoss(withStone(position, point), time, stop);
    return purposeOf(position, point, loss.result == engine::Solution::Result::Win);
}

Purpose purposeOf(const Position& position, Point point, bool wins) {
    const Colour other = opponent(position.turn());
    const SearchBoard before(position);
    const Threat made = before.threat(engine::toCell(point), position.turn());
    if (made == Threat::Five) return Purpose::MakesFive;
    if (before.has(other, Threat::Five)) return Purpose::BlocksFour;
    if (wins) return Purpose::StartsWin;
    const Position next = withStone(position, point);
    if (hasOpenThree(before, other) && !hasOpenThree(SearchBoard(next), other))
        return Purpose::BlocksThree;
    if (made >= Threat::Four) return Purpose::MakesFour;
    return made >= Threat::Three ? Purpose::MakesThree : Purpose::Builds;
}

}  // namespace gomoku::coach
