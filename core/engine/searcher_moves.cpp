#include <algorithm>
#include <cmath>
#include <utility>

#include "core/engine/searcher.h"

namespace gomoku::engine {
namespace {

constexpr float leastDepthForSingular = 8.7F;
constexpr float leastDepthAfterReduction = 1.45F;

// By how much a reduced move beats the best so far.
constexpr Score surprise = 60;
constexpr Score nearTie = 20;

/// The depth that a move uses up, by the pressure on the mover and the threat that it makes.
float moveCost(const Margins& margins, Pressure pressure, Threat threat) {
    if (pressure == Pressure::Free)
        return threat >= Threat::Three ? 1 - margins.extensionOfThreat : 1;
    const float cost = pressure == Pressure::OpenThree ? margins.costAgainstOpenThree
                                                       : margins.costAgainstFourThree;
    return threat >= Threat::Four ? cost - margins.extensionOfThreat : cost;
}

/// How far the estimate falls short of `alpha`, in hundreds. A side that is behind has few moves
/// worth trying.
float deficit(Score alpha, Score estimate) {
    return std::clamp(static_cast<float>(alpha - estimate) / 100, -1.5F, 2.0F);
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

void Searcher::searchMoves(Node& node) {
    const Colour mover = board_.turn();
    const Candidates candidates = candidateMoves(board_);
    node.pressure = candidates.pressure;
    history_.forgetKiller(node.ply + 2);

    std::array<Attempt, 8> putOff;
    const auto tryOrPutOff = [&](const Attempt& attempt, bool canWait) {
        if (canWait && node.movesPutOff < std::ssize(putOff) && isBusy(attempt)) {
            putOff[node.movesPutOff++] = attempt;
        } else {
            tryMove(node, attempt);
        }
    };

    Cell first = node.excluded;
    if (node.stored && candidates.cells.contains(node.stored->move) &&
        board_.isLegal(node.stored->move, mover)) {
        first = node.stored->move;
        const bool needsAllMoves = !node.isPrincipal && !node.expectsCutoff;
        tryOrPutOff(plan(node, {first, 0}, singularExtension(node, first)), needsAllMoves);
        if (node.best >= node.beta || stopped_) return;
    }
    const MoveHistory::Advice advice = history_.advice(node.ply, node.pressure);
    MovePicker picker(evaluator_, candidates, first, &advice);
    // Picking one move ahead gives the memory time to fetch its hash entry.
    const auto pick = [&] {
        const MovePicker::Move move = picker.next();
        shared_.hashTable.prefetch(keyAfter(move.cell));
        return move;
    };
    for (MovePicker::Move following = pick();
         following.cell != noCell && !isHopeless(node, following);) {
        const MovePicker::Move move = std::exchange(following, pick());
        if (!board_.isLegal(move.cell, mover)) continue;
        // The first move of a principal node sets the window for the others.
        tryOrPutOff(plan(node, move), !node.isPrincipal || node.movesTried > 0);
        if (node.best >= node.beta || stopped_) return;
    }
    for (const Attempt& attempt : std::span(putOff).first(node.movesPutOff)) {
        tryMove(node, attempt);
        if (node.best >= node.beta || stopped_) return;
    }
}

/// Extra depth for a stored move that is clearly better than all the others, and less for a
/// refutation that is one of several.
Searcher::Depth Searcher::singularExtension(const Node& node, Cell move) {
    const HashTable::Entry& stored = *node.stored;
    if (node.depth < leastDepthForSingular || stored.bound == Bound::Upper ||
        stored.depth < node.depth - 3 || isDecisive(stored.score) ||
        static_cast<Depth>(node.ply) > 2 * rootDepth_) {
        return 0;
    }
    const Score bar =
        stored.score - static_cast<Score>(margins_.singularMarginPerDepth * node.depth);
    Node others{.alpha = bar - 1,
                .beta = bar,
                .depth = node.depth / 2,
                .ply = node.ply,
                .expectsCutoff = node.expectsCutoff,
                .improving = node.improving,
                .estimate = node.estimate,
                .excluded = move};
    searchMoves(others);
    if (others.best < bar) return margins_.singularExtension;
    return stored.score >= node.beta ? -margins_.reductionOfNonSingular : 0;
}

/// Whether this move, and so all after it, can be left out. None is while every move so far loses.
bool Searcher::isHopeless(const Node& node, MovePicker::Move move) const {
    if (isLoss(node.best)) return false;
    const float movesPerDepth =
        node.improving ? margins_.movesPerDepthImproving : margins_.movesPerDepth;
    if (static_cast<float>(node.movesMet()) >= margins_.movesBase + movesPerDepth * node.depth)
        return true;
    return move.doubt > margins_.doubtBase + margins_.doubtPerDepth * node.depth -
                            margins_.doubtByDeficit * deficit(node.alpha, node.estimate);
}

Searcher::Depth Searcher::reduction(const Node& node, MovePicker::Move move) const {
    if (node.movesMet() == 0 || node.depth < 2) return 0;
    const float lateness = margins_.reductionByLateness * logOf(node.movesMet() + 1) +
                           margins_.reductionByDoubt * std::min(move.doubt, 8.0F);
    Depth less = margins_.reductionBase + logOf(static_cast<int>(node.depth) + 1) * lateness;
    if (node.expectsCutoff) less += margins_.reductionAtCutoff;
    if (!node.improving) less += margins_.reductionNotImproving;
    if (node.ply > 0) less += margins_.reductionByDeficit * deficit(node.alpha, node.estimate);
    if (node.pressure != Pressure::Free) {
        less += margins_.reductionOfDefence;
    } else if (board_.threat(move.cell, board_.turn()) >= Threat::Three) {
        less -= margins_.reliefOfThreat;
    }
    return std::clamp(less, 0.0F, node.depth - leastDepthAfterReduction);
}

Searcher::Attempt Searcher::plan(const Node& node, MovePicker::Move move, Depth extension) const {
    const Threat threat = board_.threat(move.cell, board_.turn());
    return {move.cell, node.depth + extension - moveCost(margins_, node.pressure, threat),
            reduction(node, move)};
}

/// On two threads, sharing out later moves gained 11 +- 19 Elo against sharing only the hash table.
/// Sharing first moves, root moves, the history and the lead as well gained a further 15 +- 13.
bool Searcher::isWorthSharing(const Attempt& attempt) const {
    return shared_.limits.threads > 1 && attempt.depth - attempt.less > 0;
}

bool Searcher::isBusy(const Attempt& attempt) const {
    return isWorthSharing(attempt) && shared_.busy.contains(keyAfter(attempt.cell));
}

void Searcher::tryMove(Node& node, const Attempt& attempt) {
    const auto [cell, depth, less] = attempt;
    const Threat threat = board_.threat(cell, board_.turn());

    // Playing a move costs more than all the rest of a node, so it is not played if the outcome is
    // known.
    if (threat < Threat::Four && (!node.isPrincipal || node.movesTried > 0)) {
        const auto known = recall(cell, node.alpha, depth - less, node.ply);
        if (known && (*known <= node.alpha || (less == 0 && !node.isPrincipal))) {
            countNode();
            noteScore(node, cell, *known);
            return;
        }
    }
    const bool isShared = isWorthSharing(attempt);
    play(cell);
    if (isShared) shared_.busy.add(key());
    const Score score = searchPlayedMove(node, depth, less);
    if (isShared) shared_.busy.remove(key());
    board_.undo();
    noteScore(node, cell, score);
}

/// Searches reduced, then in full, then with the whole window, for as long as the move looks better
/// than alpha.
Score Searcher::searchPlayedMove(const Node& node, Depth depth, Depth less) {
    const int next = node.ply + 1;
    if (less > 0) {
        const Score score = -search(-node.alpha - 1, -node.alpha, depth - less, next, true);
        if (score <= node.alpha) return score;
        if (node.ply > 0 && !isDecisive(score) && !isDecisive(node.best)) {
            const bool mayExtend = static_cast<Depth>(node.ply) < rootDepth_;
            if (score > node.best + surprise && mayExtend) depth += margins_.extensionOfSurprise;
            if (score < node.best + nearTie) depth -= std::min(less, margins_.reductionOfNearTie);
        }
    }
    if (!node.isPrincipal || node.movesTried > 0) {
        const Score score = -search(-node.alpha - 1, -node.alpha, depth, next, !node.expectsCutoff);
        if (score <= node.alpha || !node.isPrincipal) return score;
    }
    return -search(-node.beta, -node.alpha, depth, next, false);
}

void Searcher::noteScore(Node& node, Cell move, Score score) {
    const auto earlier = std::min<std::size_t>(node.movesTried++, node.firstMoves.size());
    if (earlier < node.firstMoves.size()) node.firstMoves[earlier] = move;
    if (stopped_ || score <= node.best) return;
    node.best = score;
    if (score <= node.alpha) return;
    node.alpha = score;
    node.bestMove = move;
    if (node.isPrincipal) extendLine(node.ply, move);
    if (node.ply == 0) return;

    if (score >= node.beta) {
        history_.noteRefutation(move, std::span(node.firstMoves).first(earlier), node.depth,
                                node.ply, node.pressure);
    } else if (node.depth > 3 && !isDecisive(score)) {
        // Once one good move is found, a better one is less likely.
        node.depth = std::max(2.0F, node.depth - margins_.reductionAfterGain);
    }
}

}  // namespace gomoku::engine
