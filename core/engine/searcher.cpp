#include "core/engine/searcher.h"

#include <algorithm>
#include <cmath>

#include "core/engine/random.h"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t nodesBetweenChecks = 256;

constexpr int foursInsideTree = 12;
constexpr int foursAtLeaves = 8;
constexpr float leastDepthForSingular = 8;

/// The depth that a move uses up, by the pressure on the mover.
float moveCost(const Margins& margins, Pressure pressure) {
    if (pressure == Pressure::Free) return 1;
    return pressure == Pressure::OpenThree ? margins.costAgainstOpenThree : margins.costAgainstFourThree;
}

float razorMargin(const Margins& margins, float depth) {
    return margins.razorBase + (margins.razorPerDepth + depth) * depth;
}

float futilityMargin(const Margins& margins, float depth, bool improving, bool pressed) {
    if (improving) depth -= margins.futilityImprovingDepth;
    return margins.futilityPerDepth * depth + (pressed ? margins.futilityPressed : margins.futilityFree);
}

float movesWorthTrying(const Margins& margins, float depth, bool improving) {
    return margins.movesBase + depth * (improving ? margins.movesPerDepthImproving : margins.movesPerDepth);
}

float doubtWorthTrying(const Margins& margins, float depth) {
    return margins.doubtBase + margins.doubtPerDepth * depth;
}

float logOf(int number) {
    static const auto table = [] {
        std::array<float, maxSide * maxSide + 1> logarithms{};
        for (std::size_t index = 1; index < logarithms.size(); ++index) {
            logarithms[index] = std::log(static_cast<float>(index));
        }
        return logarithms;
    }();
    return table[number];
}

}  // namespace

Score Searcher::evaluate() {
    const Score noise = shared_.limits.noise;
    if (noise == 0) return evaluator_.evaluate();
    return evaluator_.evaluate() + Random(board_.hash() ^ hashSalt_).between(-noise, noise);
}

void Searcher::play(Cell cell) {
    if (++nodes_ % nodesBetweenChecks == 0) checkLimits();
    board_.play(cell);
}

void Searcher::extendLine(int ply, Cell move) {
    Cell* to = lines_[ply].data();
    *to++ = move;
    for (const Cell* from = lines_[ply + 1].data(); *from != noCell; ++from) *to++ = *from;
    *to = noCell;
}

Score Searcher::search(Score alpha, Score beta, Depth depth, int ply, bool expectsCutoff, Cell excluded) {
    lines_[ply][0] = noCell;
    if (const auto win = quickWin(board_)) {
        lines_[ply][0] = win->move;
        lines_[ply][1] = noCell;
        return winIn(ply + win->plies);
    }
    if (board_.emptyCount() == 0) return 0;
    if (ply >= maxPly) return evaluate();
    if (board_.has(opponent(board_.turn()), Threat::Five)) {
        return answerFour(alpha, beta, depth, ply, expectsCutoff);
    }
    // No result here can beat a quicker one found elsewhere.
    if (winIn(ply + 3) <= alpha) return winIn(ply + 3);
    if (lossIn(ply + 4) >= beta) return lossIn(ply + 4);
    if (depth <= 0) return quiesce(evaluate(), beta, ply);

    Node node{alpha, beta, depth, ply, beta - alpha > 1, expectsCutoff};
    node.excluded = excluded;
    const std::uint64_t hash = board_.hash() ^ hashSalt_;
    if (excluded == noCell) node.stored = shared_.hashTable.find(hash, ply);
    if (node.stored && !node.isPrincipal && node.stored->settles(alpha, beta) &&
        (node.stored->depth >= depth || isDecisive(node.stored->score))) {
        return node.stored->score;
    }
    node.estimate = estimates_[ply] = evaluate();
    node.improving = ply < 2 || node.estimate > estimates_[ply - 2];
    if (const auto score = pruneNode(node)) return *score;

    searchMoves(node);
    if (stopped_) return 0;
    if (node.movesTried == 0) {
        if (excluded != noCell) return alpha;
        return node.pressure == Pressure::Free ? 0
                                               : lossIn(ply + (node.pressure == Pressure::OpenThree ? 4 : 6));
    }
    if (excluded == noCell) {
        const Bound unlessCutoff = node.best > alpha ? Bound::Exact : Bound::Upper;
        const Bound bound = node.best >= beta ? Bound::Lower : unlessCutoff;
        shared_.hashTable.store(hash, ply, {node.bestMove, node.best, node.depth, bound});
    }
    return node.best;
}

/// The reply to a four is forced, so it costs no depth.
Score Searcher::answerFour(Score alpha, Score beta, Depth depth, int ply, bool expectsCutoff) {
    estimates_[ply] = -estimates_[ply - 1];
    Score best = lossIn(ply + 2);
    for (const Cell block : Blocks(board_)) {
        if (depth > 0) shared_.hashTable.prefetch(board_.hashAfter(block) ^ hashSalt_);
        play(block);
        const Score score = -search(-beta, -std::max(alpha, best), depth, ply + 1, !expectsCutoff);
        board_.undo();
        if (score <= best) continue;
        best = score;
        extendLine(ply, block);
        if (best >= beta) break;
    }
    return best;
}

/// A score for a node that is not worth searching move by move.
std::optional<Score> Searcher::pruneNode(Node& node) {
    if (node.excluded != noCell) return std::nullopt;
    const Colour other = opponent(board_.turn());
    const bool pressed = board_.has(other, Threat::OpenFour);
    Score likely = node.estimate;
    if (node.stored && !isDecisive(node.stored->score) && node.stored->settles(likely - 1, likely + 1)) {
        likely = node.stored->score;
    }
    if (!node.isPrincipal && !isDecisive(node.beta)) {
        // Razoring: this far behind, only a win by fours could help.
        if (static_cast<float>(node.alpha - likely) > razorMargin(margins_, node.depth)) {
            return quiesce(likely, node.beta, node.ply);
        }
        // Futility: this far ahead, some move will do.
        const float margin = std::max(futilityMargin(margins_, node.depth, node.improving, pressed), 0.0F);
        if (static_cast<float>(likely - node.beta) >= margin) return likely;
    }
    if (!node.stored) {
        if (const auto win = winByFours(node.ply, foursInsideTree, noCell)) return win;
    }
    // Without a move from an earlier visit, a shallower search will serve to find one.
    if (node.depth >= 4 && (!node.stored || node.stored->move == noCell)) {
        node.depth -= margins_.reductionWithoutMove;
    }
    return std::nullopt;
}

void Searcher::searchMoves(Node& node) {
    const Colour mover = board_.turn();
    const Candidates candidates = candidateMoves(board_);
    node.pressure = candidates.pressure;

    Cell first = node.excluded;
    if (node.stored && candidates.cells.contains(node.stored->move) &&
        board_.isLegal(node.stored->move, mover)) {
        first = node.stored->move;
        tryMove(node, {first, 0}, singularExtension(node, first));
        if (node.best >= node.beta || stopped_) return;
    }
    MovePicker picker(evaluator_, candidates, first);
    for (auto move = picker.next(); move.cell != noCell; move = picker.next()) {
        if (isHopeless(node, move)) break;
        if (!board_.isLegal(move.cell, mover)) continue;
        tryMove(node, move, 0);
        if (node.best >= node.beta || stopped_) return;
    }
}

/// Extra depth for a stored move that is clearly better than all the others.
Searcher::Depth Searcher::singularExtension(const Node& node, Cell move) {
    const HashTable::Entry& stored = *node.stored;
    if (node.depth < leastDepthForSingular || stored.bound == Bound::Upper || stored.depth < node.depth - 3 ||
        isDecisive(stored.score) || static_cast<Depth>(node.ply) > 2 * rootDepth_) {
        return 0;
    }
    const Score bar = stored.score - static_cast<Score>(margins_.singularMarginPerDepth * node.depth);
    const Score others = search(bar - 1, bar, node.depth / 2, node.ply, node.expectsCutoff, move);
    return others < bar ? margins_.singularExtension : 0;
}

/// Whether this move, and so all after it, can be left out. None is while every move so far loses.
bool Searcher::isHopeless(const Node& node, MovePicker::Move move) const {
    if (isLoss(node.best)) return false;
    return static_cast<float>(node.movesTried) >= movesWorthTrying(margins_, node.depth, node.improving) ||
           move.doubt > doubtWorthTrying(margins_, node.depth);
}

Searcher::Depth Searcher::reduction(const Node& node, MovePicker::Move move) const {
    if (node.movesTried == 0 || node.depth < 2) return 0;
    const float lateness = margins_.reductionByLateness * logOf(node.movesTried + 1) +
                           margins_.reductionByDoubt * std::min(move.doubt, 8.0F);
    Depth less = logOf(static_cast<int>(node.depth) + 1) * lateness;
    if (node.isPrincipal) less -= margins_.principalRelief;
    if (node.expectsCutoff) less += margins_.reductionAtCutoff;
    // A four that only puts off the defence mostly hides the truth beyond the horizon.
    if (node.pressure != Pressure::Free && board_.threat(move.cell, board_.turn()) >= Threat::Four)
        less += margins_.reductionOfDelay;
    return std::clamp(less, 0.0F, node.depth - 1.5F);
}

void Searcher::tryMove(Node& node, MovePicker::Move move, Depth extension) {
    const Depth depth = node.depth + extension - moveCost(margins_, node.pressure);
    const Depth less = reduction(node, move);
    const int next = node.ply + 1;

    if (depth > 0) shared_.hashTable.prefetch(board_.hashAfter(move.cell) ^ hashSalt_);
    play(move.cell);
    Score score = infiniteScore;
    if (less > 0) score = -search(-node.alpha - 1, -node.alpha, depth - less, next, true);
    if (score > node.alpha && (!node.isPrincipal || node.movesTried > 0)) {
        score = -search(-node.alpha - 1, -node.alpha, depth, next, !node.expectsCutoff);
    }
    if (score > node.alpha && node.isPrincipal) score = -search(-node.beta, -node.alpha, depth, next, false);
    board_.undo();

    ++node.movesTried;
    if (stopped_ || score <= node.best) return;
    node.best = score;
    if (score <= node.alpha) return;
    node.alpha = score;
    node.bestMove = move.cell;
    if (node.isPrincipal) extendLine(node.ply, move.cell);
}

/// At the leaves the estimate stands, unless fours win outright.
Score Searcher::quiesce(Score estimate, Score beta, int ply) {
    if (estimate >= beta) return estimate;
    return winByFours(ply, foursAtLeaves, noCell).value_or(estimate);
}

/// A quick, incomplete search: each four must build something, on a line with the `previous` one.
std::optional<Score> Searcher::winByFours(int ply, int foursLeft, Cell previous) {
    const Colour mover = board_.turn();
    const Colour other = opponent(mover);
    const bool mayTrap = board_.rules().hasFouls(other) &&
                         (board_.has(other, Threat::Foul) || board_.has(other, Threat::DoubleThree));
    const bool mustBlock = board_.has(other, Threat::Five);
    if (foursLeft == 0) return std::nullopt;

    for (const Threat threat : {Threat::OpenFour, Threat::FourThree, Threat::FourPlus, Threat::Four}) {
        if (!board_.has(mover, threat) || (threat == Threat::Four && !mayTrap && !mustBlock)) continue;
        const CellSet fours = board_.cellsWith(mover, threat);
        for (const Cell four : fours) {
            if (mustBlock ? board_.threat(four, other) != Threat::Five
                          : threat < Threat::FourThree && previous != noCell && !sharesLine(four, previous)) {
                continue;
            }
            if (!board_.isLegal(four, mover)) continue;
            play(four);
            const std::optional<Score> win =
                board_.has(other, Threat::Five) ? std::nullopt : winAfterBlocks(ply + 1, foursLeft - 1);
            board_.undo();
            if (win) return win;
        }
    }
    return std::nullopt;
}

/// The attacker's score, if every block of the four just played loses to further fours.
std::optional<Score> Searcher::winAfterBlocks(int ply, int foursLeft) {
    const Cell four = board_.recentMove();
    Score slowest = winIn(ply + 2);
    for (const Cell block : Blocks(board_)) {
        play(block);
        const auto quick = quickWin(board_);
        const auto win = quick ? winIn(ply + 1 + quick->plies) : winByFours(ply + 1, foursLeft, four);
        board_.undo();
        if (!win) return std::nullopt;
        slowest = std::min(slowest, *win);
    }
    return slowest;
}

}  // namespace gomoku::engine
