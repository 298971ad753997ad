#include "core/engine/searcher.h"

#include <algorithm>

#include "core/engine/random.h"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t nodesBetweenChecks = 256;

constexpr int foursInsideTree = 7;
constexpr int foursAtLeaves = 6;
constexpr float leastDepthToPass = 4;
constexpr float leastDepthToReduceWithoutMove = 2.6F;

/// Estimates are rougher in lopsided positions.
float marginFactor(const Margins& margins, Score beta) {
    return 1 + margins.marginByScore * static_cast<float>(std::min(std::abs(beta), 1000)) / 400;
}

/// Razoring: this far behind, only a win by fours could help.
bool isFarBehind(const Margins& margins, Score likely, Score beta, float depth) {
    const float margin = margins.razorBase + (margins.razorPerDepth + depth) * depth;
    return static_cast<float>(beta - 1 - likely) > margin * marginFactor(margins, beta);
}

/// Futility: this far ahead, some move will do.
bool isFarAhead(const Margins& margins, Score likely, Score beta, float depth, bool improving,
                bool pressed) {
    if (improving) depth -= margins.futilityImprovingDepth;
    const float margin = margins.futilityPerDepth * depth +
                         (pressed ? margins.futilityPressed : margins.futilityFree);
    return static_cast<float>(likely - beta) >=
           std::max(margin, 0.0F) * marginFactor(margins, beta);
}

/// A lead that no deep search has confirmed is likely to shrink.
Score drawnBack(Score score, Score beta, float share) {
    return score - static_cast<Score>(static_cast<float>(score - beta) * share);
}

/// Whether `stored` answers a search. The further it lies beyond the window, the shallower it may
/// be.
bool answers(const Margins& margins, const HashTable::Entry& stored, Score alpha, Score beta,
             float depth) {
    if (!stored.settles(alpha, beta) || stored.isEstimate()) return false;
    if (isDecisive(stored.score)) return true;
    if (isDecisive(beta)) return stored.depth >= depth;
    const Score lead = stored.score >= beta ? stored.score - beta : alpha - stored.score;
    return stored.depth +
               std::min(static_cast<float>(lead) * margins.storedDepthByLead / 100, 4.0F) >=
           depth;
}

}  // namespace

Score Searcher::evaluate() {
    const Score noise = shared_.limits.noise;
    if (noise == 0) return evaluator_.evaluate();
    return evaluator_.evaluate() + Random(key()).between(-noise, noise);
}

void Searcher::countNode() {
    if (++nodes_ % nodesBetweenChecks == 0) checkLimits();
}

void Searcher::play(Cell cell) {
    countNode();
    board_.play(cell);
}

void Searcher::extendLine(int ply, Cell move) {
    Cell* to = lines_[ply].data();
    *to++ = move;
    for (const Cell* from = lines_[ply + 1].data(); *from != noCell; ++from) *to++ = *from;
    *to = noCell;
}

Score Searcher::search(Score alpha, Score beta, Depth depth, int ply, bool expectsCutoff) {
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

    Node node{alpha, beta, depth, ply, beta - alpha > 1, expectsCutoff};
    const auto stored = shared_.hashTable.find(key(), ply);
    if (stored && !node.isPrincipal && answers(margins_, *stored, alpha, beta, depth))
        return stored->score;
    estimate(node, stored);
    if (const auto score = pruneNode(node)) return *score;

    searchMoves(node);
    if (stopped_) return 0;
    if (node.movesTried == 0) {
        if (node.pressure == Pressure::Free) return 0;
        return lossIn(ply + (node.pressure == Pressure::OpenThree ? 4 : 6));
    }
    if (node.best >= beta && !node.isPrincipal && !isDecisive(node.best) && !isDecisive(beta)) {
        node.best = drawnBack(node.best, beta,
                              margins_.cutoffBlend / (node.depth + 0.5F + margins_.cutoffBlend));
    }
    const Bound unlessCutoff = node.best > alpha ? Bound::Exact : Bound::Upper;
    const Bound bound = node.best >= beta ? Bound::Lower : unlessCutoff;
    shared_.hashTable.store(key(), ply, {node.bestMove, node.best, node.depth, bound});
    return node.best;
}

/// The reply to a four is forced, so it costs no depth.
Score Searcher::answerFour(Score alpha, Score beta, Depth depth, int ply, bool expectsCutoff) {
    estimates_[ply] = -estimates_[ply - 1];
    Score best = lossIn(ply + 2);
    for (const Cell block : Blocks(board_)) {
        shared_.hashTable.prefetch(keyAfter(block));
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

void Searcher::estimate(Node& node, const std::optional<HashTable::Entry>& stored) {
    if (stored && stored->isEstimate()) {
        node.estimate = stored->score;
        node.foursFail = stored->bound == Bound::Exact;
    } else {
        node.estimate = evaluate();
        node.stored = stored;
        node.foursFail = stored && !isWin(stored->score);
    }
    estimates_[node.ply] = node.estimate;
    node.improving = node.ply < 2 || node.estimate > estimates_[node.ply - 2];
}

/// A score for a node that is not worth searching move by move.
std::optional<Score> Searcher::pruneNode(Node& node) {
    Score likely = node.estimate;
    if (node.stored && !isDecisive(node.stored->score) &&
        node.stored->settles(likely - 1, likely + 1)) {
        likely = node.stored->score;
    }
    if (node.depth <= 0) return quiesce(node, likely);

    if (!node.isPrincipal && !isDecisive(node.beta)) {
        const bool pressed = board_.has(opponent(board_.turn()), Threat::OpenFour);
        if (isFarBehind(margins_, likely, node.beta, node.depth)) return quiesce(node, likely);
        if (isFarAhead(margins_, likely, node.beta, node.depth, node.improving, pressed)) {
            return drawnBack(quiesce(node, likely), node.beta, margins_.futilityBlend);
        }
        if (likely >= node.beta && !pressed) {
            if (const auto score = cutoffAfterPass(node)) return score;
        }
    }
    if (!node.foursFail) {
        if (const auto win = winByFours(node.ply, foursInsideTree, noCell)) {
            shared_.hashTable.store(key(), node.ply, {noCell, *win, 0, Bound::Lower});
            return win;
        }
    }
    // Without a move from an earlier visit, a shallower search will serve to find one.
    if (node.depth >= leastDepthToReduceWithoutMove &&
        (!node.stored || node.stored->move == noCell)) {
        node.depth -= margins_.reductionWithoutMove;
    }
    return std::nullopt;
}

/// A stone hardly ever harms its owner, so whoever stays ahead after a pass is ahead.
std::optional<Score> Searcher::cutoffAfterPass(const Node& node) {
    if (node.depth < leastDepthToPass || node.ply < 2 || board_.recentMove() == noCell ||
        board_.has(opponent(board_.turn()), Threat::FourThree)) {
        return std::nullopt;
    }
    play(noCell);
    const Depth depth = 0.8F * node.depth - margins_.passReduction;
    const Score score = -search(-node.beta, 1 - node.beta, depth, node.ply + 1, false);
    board_.undo();
    if (score < node.beta) return std::nullopt;
    return isDecisive(score) ? node.beta : score;
}

/// At the leaves the estimate stands, unless fours win outright.
Score Searcher::quiesce(const Node& node, Score likely) {
    if (node.foursFail) return likely;
    const bool triesFours = likely < node.beta;
    const auto win = triesFours ? winByFours(node.ply, foursAtLeaves, noCell) : std::nullopt;
    if (!node.stored) {
        const Bound bound = triesFours && !win ? Bound::Exact : Bound::Lower;
        shared_.hashTable.store(key(), node.ply, {noCell, win.value_or(node.estimate), 0, bound});
    }
    return win.value_or(likely);
}

/// What a search of `move` in the null window above `alpha` would give, if that is known without
/// playing it.
std::optional<Score> Searcher::recall(Cell move, Score alpha, Depth depth, int ply) const {
    const auto stored = shared_.hashTable.find(keyAfter(move), ply + 1);
    if (!stored) return std::nullopt;
    const Score reply = stored->score;
    const Score beta = -alpha;
    if (answers(margins_, *stored, beta - 1, beta, depth)) return -reply;
    if (!stored->isEstimate() || isDecisive(beta)) return std::nullopt;

    if (reply < beta) {
        const bool isLeaf = depth <= 0 || isFarBehind(margins_, reply, beta, depth);
        return isLeaf && stored->bound == Bound::Exact ? std::optional(-reply) : std::nullopt;
    }
    if (depth <= 0) return -reply;
    const bool improving = ply < 1 || reply > estimates_[ply - 1];
    const bool pressed = board_.threat(move, board_.turn()) >= Threat::Three;
    if (!isFarAhead(margins_, reply, beta, depth, improving, pressed)) return std::nullopt;
    return -drawnBack(reply, beta, margins_.futilityBlend);
}

}  // namespace gomoku::engine
