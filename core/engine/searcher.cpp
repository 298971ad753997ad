#include "core/engine/searcher.h"

#include <algorithm>
#include <cmath>
#include <utility>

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

/// Whether a four on `cell` prepares another: it adds to a closed three, or to a two that points at
/// a four.
bool preparesFour(const SearchBoard& board, Cell cell) {
    constexpr Window threeEachWay = 0b00'00'01'01'01'00'01'01'01'00'00;
    const Colour mover = board.turn();
    bool prepares = false;
    for (int direction = 0; direction < directionCount && !prepares; ++direction) {
        const Shape shape = shapeIn(board.plainCode(cell, mover), direction);
        if (isClosedThree(shape)) return true;
        if (!isOpenTwo(shape)) continue;
        board.lines().forEachEmptyNear(cell, direction, threeEachWay,
                                       [&](Cell other, Window /*window*/) {
                                           prepares |= board.threat(other, mover) >= Threat::Four;
                                       });
    }
    return prepares;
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

/// A quick, incomplete search: each four must build something, on a line with the `previous` one.
std::optional<Score> Searcher::winByFours(int ply, int foursLeft, Cell previous) {
    if (foursLeft == 0) return std::nullopt;
    const Colour mover = board_.turn();
    const Colour other = opponent(mover);
    const bool mayTrap = board_.rules().hasFouls(other) && (board_.has(other, Threat::Foul) ||
                                                            board_.has(other, Threat::DoubleThree));
    const bool mustBlock = board_.has(other, Threat::Five);
    const auto isWorthTrying = [&](Cell four, Threat threat) {
        if (mustBlock) return board_.threat(four, other) == Threat::Five;
        if (threat >= Threat::FourThree) return true;
        if (previous != noCell && !sharesLine(four, previous)) return false;
        return mayTrap || preparesFour(board_, four);
    };

    for (const Threat threat :
         {Threat::OpenFour, Threat::FourThree, Threat::FourPlus, Threat::Four}) {
        if (!board_.has(mover, threat) || (threat == Threat::Four && !mayTrap && !mustBlock))
            continue;
        const CellSet fours = board_.cellsWith(mover, threat);
        for (const Cell four : fours) {
            if (!isWorthTrying(four, threat) || !board_.isLegal(four, mover)) continue;
            play(four);
            const std::optional<Score> win = board_.has(other, Threat::Five)
                                                 ? std::nullopt
                                                 : winAfterBlocks(ply + 1, foursLeft - 1);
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
        const auto win =
            quick ? winIn(ply + 1 + quick->plies) : winByFours(ply + 1, foursLeft, four);
        board_.undo();
        if (!win) return std::nullopt;
        slowest = std::min(slowest, *win);
    }
    return slowest;
}

}  // namespace gomoku::engine
