#include "core/coach/judge.h"

#include <algorithm>

#include "core/coach/examiner.h"
#include "core/coach/shapes.h"
#include "core/engine/tactics.h"

namespace gomoku::coach {
namespace {

/// Stored chances have three decimals.
constexpr double leastUnprovedChance = 0.001;

/// `score` as the other side sees it, with the end so many `plies` further off.
engine::Score forOtherSide(engine::Score score, int plies) {
    if (!engine::isDecisive(score)) return -score;
    const int toEnd = engine::pliesToEnd(score) + plies;
    return engine::isWin(score) ? engine::lossIn(toEnd) : engine::winIn(toEnd);
}

constexpr int mostRejectedMoves = 3;
constexpr int mostRefutedMoves = 8;

// The solver's steps, as multiples of the effort.
constexpr std::uint64_t solveFactor = 2;
constexpr std::uint64_t fullSolveFactor = 25;

/// If a move's chance falls by more than this once it is played, another may be better.
constexpr double mostChanceDrop = 0.08;

/// Such chances mostly hide a win that a longer look will prove.
constexpr double nearlyWon = 0.97;

/// The search takes a cue from the last move, which a puzzle does not have.
Position stonesOf(const Position& position) {
    return {position.rules(), position.board(), position.turn()};
}

Assessment assessmentOfEnd(const Position& position) {
    const std::optional<Colour> winner = position.outcome()->winner;
    if (!winner) return {};
    return {winner == position.turn() ? engine::winIn(0) : engine::lossIn(0)};
}

}  // namespace

double Assessment::chance() const {
    if (isProved()) return isWon() ? 1 : 0;
    return std::clamp(engine::winChance(score), leastUnprovedChance, 1 - leastUnprovedChance);
}

std::optional<Point> Assessment::best() const {
    return line.empty() ? std::nullopt : std::optional(line.front());
}

std::optional<Point> Assessment::reply() const {
    return line.size() < 2 ? std::nullopt : std::optional(line[1]);
}

Assessment Assessment::before(std::optional<Point> move) const {
    Assessment earlier{forOtherSide(score, 1), line};
    if (move) earlier.line.insert(earlier.line.begin(), *move);
    return earlier;
}

Assessment Assessment::afterBest() const {
    return {forOtherSide(score, -1), {line.begin() + 1, line.end()}};
}

Judge::Judge(std::stop_token stop, std::uint64_t nodes) : stop_(std::move(stop)), nodes_(nodes) {}

Assessment Judge::glance(const Position& position) {
    return look(position, Look::Glance);
}

Assessment Judge::solve(const Position& position) {
    return look(position, Look::Solved);
}

Assessment Judge::assess(const Position& position) {
    return look(position, Look::Checked);
}

Assessment Judge::defend(const Position& position, const Assessment& refuted) {
    const Position stones = stonesOf(position);
    Assessment candidate = assess(stones);
    if (candidate.isProved() || candidate.isAsGoodAsLost() || !candidate.best()) return candidate;
    if (!refuted.best())
        return checkMoves(stones, candidate, {-engine::infiniteScore}, Look::SolvedInFull);
    if (candidate.best() == refuted.best())
        candidate = Examiner(stones, nodes_, stop_).search({*refuted.best()});
    return checkMoves(stones, candidate, refuted, Look::SolvedInFull);
}

Assessment Judge::assessMove(const Position& position, Point point) {
    return assessAfter(position, Action::place(position.turn(), point)).before(point);
}

Assessment Judge::assessAfter(const Position& position, Action move) {
    const Assessment best = assess(position);
    const bool isBest = move.isPlace() && best.best() == move.point();
    if (isBest && best.isProved()) return best.afterBest();

    Position next = position;
    next.force(move);
    Assessment close = solve(next);
    if (close.isProved()) return close;
    // Where one move wins, a strong move often wins too, only more slowly.
    const bool mayWinToo = best.isWon() && close.chance() < 0.5;
    if (mayWinToo) return look(next, Look::Thorough);
    // An attack that seems to fizzle out may only be too long for the search.
    const bool seemsWorse = 1 - close.chance() < best.chance() - mostChanceDrop;
    return seemsWorse ? look(next, Look::AtAttack) : close;
}

Assessment Judge::tryToRefute(const Position& position, Point point) {
    return look(withStone(position, point), Look::SolvedInFull);
}

bool Judge::holds(const Position& position, Point point) {
    const Position next = withStone(position, point);
    const Assessment reply = tryToRefute(position, point);
    if (reply.isProved() || next.isOver()) return !reply.isWon();
    const engine::SearchBoard board(next);
    if (!board.has(position.turn(), engine::Threat::Five)) return reply.isWinRuledOut;
    return std::ranges::all_of(engine::Blocks(board), [&](engine::Cell block) {
        return look(withTurnPassed(withStone(next, engine::toPoint(block))), Look::SolvedInFull)
            .isWinRuledOut;
    });
}

Assessment Judge::look(const Position& position, Look kind) {
    if (position.isOver()) return assessmentOfEnd(position);
    const Position stones = stonesOf(position);
    const std::uint64_t key = engine::SearchBoard(stones).hash();
    std::unique_lock lock(mutex_);
    CacheEntry& entry = cache_[{key, kind}];
    lock.unlock();

    const std::scoped_lock working(entry.mutex);
    if (!entry.assessment) entry.assessment = compute(stones, kind);
    return *entry.assessment;
}

/// Each look keeps what a lighter one has proved.
Assessment Judge::compute(const Position& position, Look kind) {
    const auto examiner = [&](std::uint64_t nodes) { return Examiner(position, nodes, stop_); };
    if (kind == Look::Glance) return examiner(1 + nodes_ / 3).examine();
    if (kind == Look::Checked) {
        Assessment choice = firstChoice(position);
        if (choice.isProved() || !choice.best()) return choice;
        return checkMoves(position, std::move(choice), {-engine::infiniteScore}, Look::Solved);
    }
    const Look beforeOthers = kind == Look::SolvedInFull ? Look::Solved : Look::Close;
    Assessment lighter = look(position, kind == Look::Close ? Look::Glance : beforeOthers);
    if (lighter.isProved() || lighter.isWinRuledOut) return lighter;
    switch (kind) {
    case Look::Solved: return examiner(nodes_).solve(lighter, solveFactor * nodes_);
    case Look::SolvedInFull: return examiner(nodes_).solve(lighter, fullSolveFactor * nodes_);
    case Look::AtAttack:
        return examiner(8 * nodes_).proveWin(opponent(position.turn())).value_or(lighter);
    case Look::Thorough: return examiner(6 * nodes_).examine();
    default: return examiner(3 * nodes_ / 2).examine();
    }
}

Assessment Judge::firstChoice(const Position& position) {
    const Assessment close = solve(position);
    return !close.isProved() && close.chance() >= nearlyWon ? look(position, Look::Thorough)
                                                            : close;
}

/// The search does not see long wins by threats, so what it likes must stand up to the `test` from
/// the other side. `best` is the best move that has been tried already, if there is one.
Assessment Judge::checkMoves(const Position& position, Assessment candidate, Assessment best,
                             Look test) {
    Examiner examiner(position, nodes_, stop_);
    std::vector<Point> tried;
    if (best.best()) tried.push_back(*best.best());
    while (candidate.best() && candidate.score > best.score) {
        if (candidate.isProved()) return candidate;
        if (std::ssize(tried) >= (best.isLost() ? mostRefutedMoves : mostRejectedMoves)) {
            // Some odd move may still hold, so the loss is not proved.
            best.score = std::max(best.score, -engine::maxEval);
            break;
        }
        const Point move = *candidate.best();
        tried.push_back(move);
        Assessment checked = look(withStone(position, move), Look::Close).before(move);
        if (checked.score > best.score)
            checked = look(withStone(position, move), test).before(move);
        if (checked.score > best.score) best = checked;
        if (!checked.isLost() && checked.chance() >= candidate.chance() - mostChanceDrop) break;
        candidate = examiner.search(tried);
    }
    return best;
}

}  // namespace gomoku::coach
