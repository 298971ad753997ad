#include "core/coach/puzzle.h"

#include <algorithm>

#include "core/engine/random.h"
#include "core/rules/parse_number.h"
#include "core/rules/symmetry.h"

namespace gomoku::coach {
namespace {

constexpr std::string_view difficultyPrefix = "difficulty ";

}  // namespace

Puzzle Puzzle::at(const Position& position) {
    const Rules plain{.size = position.rules().size, .winRule = position.rules().winRule};
    return {Position(plain, position.board(), position.turn())};
}

std::optional<Puzzle> Puzzle::of(const Record& record) {
    const std::vector<NodeId> line = record.tree.mainLine();
    const auto firstMove =
        std::ranges::find_if(line, [&](NodeId id) { return record.tree.action(id).isMove(); });
    Position start = replay(record, {line.begin(), firstMove}).position;
    const bool isSetUp = start.board().stoneCount() > 0;
    if (!isSetUp) start = replay(record, line).position;
    if (start.isOver() || start.board().stoneCount() == 0 || !engine::canPlay(record.rules))
        return std::nullopt;

    Puzzle puzzle = at(start);
    Position position = puzzle.position;
    for (const Action move : isSetUp ? record.mainMoves() : std::vector<Action>{}) {
        if (!move.isPlace() || !position.play(move)) break;
        puzzle.solution.push_back(move.point());
    }
    if (record.info.title.starts_with(difficultyPrefix)) {
        const auto number = parseNumber(record.info.title.substr(difficultyPrefix.size()));
        puzzle.difficulty = std::clamp(number.value_or(0), 0, hardestPuzzle);
    }
    for (const ForeignProperty& property : record.tree.notes(NodeId::Root).foreign) {
        if (property.name != "XLEVEL" || property.values.empty()) continue;
        puzzle.difficulty = std::clamp(parseNumber(property.values.front()).value_or(0), 0, hardestPuzzle);
    }
    return puzzle;
}

Record Puzzle::toRecord() const {
    Record record = Record::ofPosition(position);
    if (difficulty > 0) record.info.title = std::string(difficultyPrefix) + std::to_string(difficulty);
    NodeId last = NodeId::Root;
    Colour mover = position.turn();
    for (const Point point : solution) {
        last = record.tree.addChild(last, Action::place(mover, point));
        mover = opponent(mover);
    }
    return record;
}

std::string Puzzle::key() const {
    const Size size = position.rules().size;
    std::uint64_t least = UINT64_MAX;
    for (const Symmetry symmetry : symmetries) {
        const auto code = [](int kind, int first, int second) {
            return engine::scrambled((static_cast<std::uint64_t>(kind) * 32 + first) * 32 + second);
        };
        const Size turned = symmetry.apply(size);
        std::uint64_t sum = code(3, turned.columns, turned.rows) +
                            code(4, gomocupCode(position.rules().winRule), static_cast<int>(position.turn()));
        for (const Colour colour : colours) {
            for (const Point stone : position.board().stonesOf(colour)) {
                const Point point = symmetry.apply(stone, size);
                sum += code(1 + static_cast<int>(colour), point.column, point.row);
            }
        }
        least = std::min(least, sum);
    }
    return std::to_string(least);
}

int difficultyOf(const Position& position, const std::vector<Point>& solution) {
    engine::SearchBoard board(position);
    int effort = 0;
    for (const Point point : solution) {
        const engine::Threat threat = board.threat(engine::toCell(point), board.turn());
        if (board.turn() == position.turn() && threat != engine::Threat::Five) {
            // A three leaves several defences to think of, and a quiet move is the hardest to find.
            effort += threat >= engine::Threat::Four ? 2 : (threat >= engine::Threat::Three ? 3 : 6);
        }
        board.play(engine::toCell(point));
    }
    constexpr std::array<int, hardestPuzzle - 1> mostEffort{4, 8, 12, 18};
    return 1 + static_cast<int>(std::ranges::lower_bound(mostEffort, effort) - mostEffort.begin());
}

Answer answer(const Position& afterMove, std::chrono::milliseconds time, const std::stop_token& stop) {
    engine::Solver solver;
    const engine::Solution loss = solver.proveLoss(afterMove, time, stop);
    const bool isProved = loss.result == engine::Solution::Result::Win;
    if (isProved && !loss.line.empty()) return {true, loss.line.front()};
    if (const auto win = isProved ? std::nullopt : findWin(solver, afterMove, time / 4, stop)) {
        return {false, win->line.front(), true};
    }
    // The search also finds the wins that start with a move too quiet for the solver.
    const engine::SearchResult result = engine::Engine().search(afterMove, {.time = time / 2}, stop);
    if (result.lines.empty()) return {isProved};
    const engine::Score score = result.lines.front().score;
    return {isProved || engine::isLoss(score), result.bestMove(), engine::isWin(score)};
}

}  // namespace gomoku::coach
