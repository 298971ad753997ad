#include "core/engine/searcher.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/engine/random.h"

namespace gomoku::engine {
namespace {

constexpr std::uint64_t nodesBetweenChecks = 256;

// The soonest that a game can end, in plies from a node where neither side has a four.
constexpr int pliesToSoonestWin = 3;
constexpr int pliesToLossByOpenThree = 4;
constexpr int pliesToLossByFourThree = 6;

// How many fours `quickVcf` may play.
constexpr int vcfFoursInTree = 7;
constexpr int vcfFoursAtLeaves = 6;

/// Tuned margins that depend on a difference of scores count it in these units.
constexpr float scoreUnit = 100;

// The pruning margins grow by `marginByScore` for each step of the score, up to a cap.
constexpr float scorePerMarginStep = 400;
constexpr Score mostScoreForMargins = 1000;

/// The most by which a table entry may be too shallow and still give a cutoff.
constexpr float mostTtDepthShortfall = 4;

/// A probe for a proof costs as much as twenty nodes, so it waits until a subtree has turned out to
/// be large.
constexpr std::uint64_t probeMinNodes = 10'000;

constexpr float nullMoveMinDepth = 4;
constexpr float nullMoveDepthShare = 0.8F;
constexpr float iirMinDepth = 2.6F;  ///< Of internal iterative reduction.
constexpr float cutoffBlendDepthOffset = 0.5F;

constexpr float singularMinDepth = 8.7F;
constexpr float singularTtDepthShortfall = 3;

// Late move reductions.
constexpr float lmrMinDepth = 2;
constexpr float lmrMostPolicyGap = 8;
constexpr float minReducedDepth = 1.45F;
constexpr float leastDeficit = -1.5F;
constexpr float mostDeficit = 2;

// A reduced move that beats alpha is searched again: deeper if it beats the best score by more than
// the first of these, and shallower if by less than the second.
constexpr Score deeperSearchMargin = 60;
constexpr Score shallowerSearchMargin = 20;

// Once a move has raised alpha, the rest of a node deeper than the first of these is searched less
// deeply, but no less than the second.
constexpr float alphaReductionMinDepth = 3;
constexpr float leastDepthAfterAlphaReduction = 2;

constexpr std::size_t mostDeferredMoves = 8;

/// Widens the pruning margins in lopsided positions, where the static evaluation is rougher.
float marginFactor(const Margins& margins, Score beta) {
    const auto score = static_cast<float>(std::min(std::abs(beta), mostScoreForMargins));
    return 1 + margins.marginByScore * score / scorePerMarginStep;
}

/// Razoring: whether `eval` is so far below beta that only a VCF could help.
bool isRazored(const Margins& margins, Score eval, Score beta, float depth, float sharpness) {
    const float margin = margins.razorBase + (margins.razorPerDepth + depth) * depth +
                         margins.razorBySharpness * sharpness;
    return static_cast<float>(beta - 1 - eval) >
           std::max(margin, 0.0F) * marginFactor(margins, beta);
}

/// Reverse futility pruning: whether `eval` is so far above beta that some move will surely do.
bool isFutile(const Margins& margins, Score eval, Score beta, float depth, bool improving,
              bool facesOpenThree, float sharpness) {
    if (improving) depth -= margins.futilityImprovingDepth;
    const float margin = margins.futilityPerDepth * depth +
                         margins.futilityBySharpness * sharpness +
                         (facesOpenThree ? margins.futilityPressed : margins.futilityFree);
    return static_cast<float>(eval - beta) >= std::max(margin, 0.0F) * marginFactor(margins, beta);
}

/// Moves `score` a `share` of the way to beta. A lead that no deep search has confirmed is likely
/// to shrink.
Score blendTowards(Score score, Score beta, float share) {
    return score - static_cast<Score>(static_cast<float>(score - beta) * share);
}

/// Whether a table entry can stand in for a search. The further its score lies outside the window,
/// the shallower the entry may be.
bool isTtCutoff(const Margins& margins, const TranspositionTable::Entry& ttEntry, Score alpha,
                Score beta, float depth) {
    if (!ttEntry.cutsOff(alpha, beta) || ttEntry.isStaticEval()) return false;
    if (isDecisive(ttEntry.score)) return true;
    if (isDecisive(beta)) return ttEntry.depth >= depth;
    const Score lead = ttEntry.score >= beta ? ttEntry.score - beta : alpha - ttEntry.score;
    const float shortfall = static_cast<float>(lead) * margins.storedDepthByLead / scoreUnit;
    return ttEntry.depth + std::min(shortfall, mostTtDepthShortfall) >= depth;
}

/// The depth that a move uses up, by the pressure on the mover and the threat that it makes.
float moveCost(const Margins& margins, Pressure pressure, Threat threat) {
    if (pressure == Pressure::Free)
        return threat >= Threat::Three ? 1 - margins.extensionOfThreat : 1;
    const float cost = pressure == Pressure::OpenThree ? margins.costAgainstOpenThree
                                                       : margins.costAgainstFourThree;
    return threat >= Threat::Four ? cost - margins.extensionOfThreat : cost;
}

/// How far the static evaluation falls short of `alpha`, in `scoreUnit`. A side that is behind has
/// few moves worth trying.
float deficit(Score alpha, Score staticEval) {
    return std::clamp(static_cast<float>(alpha - staticEval) / scoreUnit, leastDeficit,
                      mostDeficit);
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

/// The static evaluation, with any noise that the limits ask for.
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

void Searcher::updatePv(int ply, Cell move) {
    Cell* to = pv_[ply].data();
    *to++ = move;
    for (const Cell* from = pv_[ply + 1].data(); *from != noCell; ++from) *to++ = *from;
    *to = noCell;
}

/// The score of the position on the board for the side to move. It is exact between `alpha` and
/// `beta`, and otherwise a bound. It means nothing once `stopped_` is set.
Score Searcher::search(Score alpha, Score beta, Depth depth, int ply, bool isCutNode) {
    pv_[ply][0] = noCell;
    // Step 1. Stop at a win that the threat counts prove, a full board or the greatest ply.
    if (const auto win = quickWin(board_)) {
        pv_[ply][0] = win->move;
        pv_[ply][1] = noCell;
        return winIn(ply + win->plies);
    }
    if (board_.emptyCount() == 0) return 0;
    if (ply >= maxPly) return evaluate();

    // Step 2. Block a four.
    if (board_.facesFour()) return answerFour(alpha, beta, depth, ply, isCutNode);

    // Step 3. Mate distance pruning: nothing here can beat a quicker win found elsewhere.
    const Score atBest = winIn(ply + pliesToSoonestWin);
    const Score atWorst = lossIn(ply + pliesToLossByOpenThree);
    if (atBest <= alpha) return atBest;
    if (atWorst >= beta) return atWorst;

    // Step 4. Transposition table lookup.
    Node node{alpha, beta, depth, ply, beta - alpha > 1, isCutNode};
    const auto ttEntry = shared_.table.find(key(), ply);
    if (ttEntry && !node.isPvNode && isTtCutoff(margins_, *ttEntry, alpha, beta, depth))
        return ttEntry->score;

    // Step 5. Static evaluation, with its correction.
    setStaticEval(node, ttEntry);

    // Steps 6 to 11 try to score the node without searching its moves.
    if (const auto score = pruneNode(node)) return *score;

    // Steps 12 to 17 search the moves. A stored proof overrules them.
    const std::uint64_t nodesBefore = nodes_;
    searchMoves(node);
    if (stopped_) return 0;
    if (nodes_ - nodesBefore >= probeMinNodes && shared_.limits.probe) {
        if (const auto proved = probeProofs(depth, ply)) return *proved;
    }

    // Step 18. A side without a legal move draws, or loses to the threat that it faces.
    if (node.movesTried == 0) {
        if (node.pressure == Pressure::Free) return 0;
        return lossIn(ply + (node.pressure == Pressure::OpenThree ? pliesToLossByOpenThree
                                                                  : pliesToLossByFourThree));
    }

    // Step 19. Blend a fail-high score towards beta, the more the shallower the search was.
    if (node.best >= beta && !node.isPvNode && !isDecisive(node.best) && !isDecisive(beta)) {
        node.best = blendTowards(
            node.best, beta,
            margins_.cutoffBlend / (node.depth + cutoffBlendDepthOffset + margins_.cutoffBlend));
    }

    // Step 20. Store the result, and learn from it if it proves the static evaluation wrong.
    const Bound unlessCutoff = node.best > alpha ? Bound::Exact : Bound::Upper;
    const Bound bound = node.best >= beta ? Bound::Lower : unlessCutoff;
    const TranspositionTable::Entry result{node.bestMove, node.best, node.depth, bound};
    shared_.table.store(key(), ply, result);
    if (!isDecisive(node.best) && result.cutsOff(node.staticEval - 1, node.staticEval + 1))
        corrections_.record(board_.turn(), board_.recentMove(), node.best - node.rawEval,
                            node.depth);
    return node.best;
}

/// The reply to a four is forced, so it costs no depth.
Score Searcher::answerFour(Score alpha, Score beta, Depth depth, int ply, bool isCutNode) {
    staticEvals_[ply] = -staticEvals_[ply - 1];
    Score best = lossIn(ply + 2);
    for (const Cell block : Blocks(board_)) {
        shared_.table.prefetch(keyAfter(block));
        play(block);
        const Score score = -search(-beta, -std::max(alpha, best), depth, ply + 1, !isCutNode);
        board_.undo();
        if (score <= best) continue;
        best = score;
        updatePv(ply, block);
        if (best >= beta) break;
    }
    return best;
}

std::optional<Score> Searcher::probeProofs(Depth depth, int ply) {
    std::vector<Point> line;
    for (int age = ply - 1; age >= 0; --age) {
        if (board_.recentMove(age) == noCell) return std::nullopt;
        line.push_back(toPoint(board_.recentMove(age)));
    }
    const std::optional<Score> proved = shared_.limits.probe(line);
    if (!proved) return std::nullopt;
    const Score score = furtherBy(*proved, ply);
    shared_.table.store(key(), ply, {noCell, score, depth, Bound::Exact});
    return score;
}

void Searcher::setStaticEval(Node& node, const std::optional<TranspositionTable::Entry>& ttEntry) {
    if (ttEntry && ttEntry->isStaticEval()) {
        node.rawEval = ttEntry->score;
        node.sharpness = ttEntry->sharpness;
        node.hasNoVcf = ttEntry->bound == Bound::Exact;
    } else {
        node.rawEval = evaluate();
        node.sharpness = evaluator_.sharpness();
        node.ttEntry = ttEntry;
        node.hasNoVcf = ttEntry && !isWin(ttEntry->score);
    }
    node.staticEval = node.rawEval + corrections_.of(board_.turn(), board_.recentMove());
    staticEvals_[node.ply] = node.staticEval;
    node.improving = node.ply < 2 || node.staticEval > staticEvals_[node.ply - 2];
}

/// A score for a node that is not worth searching move by move.
std::optional<Score> Searcher::pruneNode(Node& node) {
    // A stored bound that lies beyond the static evaluation is the better guess.
    Score eval = node.staticEval;
    if (node.ttEntry && !isDecisive(node.ttEntry->score) &&
        node.ttEntry->cutsOff(eval - 1, eval + 1)) {
        eval = node.ttEntry->score;
    }

    // Step 6. Quiescence search at the leaves.
    if (node.depth <= 0) return quiescence(node, eval);

    if (!node.isPvNode && !isDecisive(node.beta)) {
        const bool facesOpenThree = board_.has(opponent(board_.turn()), Threat::OpenFour);
        // Step 7. Razoring.
        if (isRazored(margins_, eval, node.beta, node.depth, node.sharpness))
            return quiescence(node, eval);
        // Step 8. Reverse futility pruning.
        if (isFutile(margins_, eval, node.beta, node.depth, node.improving, facesOpenThree,
                     node.sharpness)) {
            return blendTowards(quiescence(node, eval), node.beta, margins_.futilityBlend);
        }
        // Step 9. Null-move pruning. It is unsafe against an open three, where passing loses.
        if (eval >= node.beta && !facesOpenThree) {
            if (const auto score = nullMoveSearch(node)) return score;
        }
    }

    // Step 10. Look for a VCF.
    if (!node.hasNoVcf) {
        if (const auto win = quickVcf(node.ply, vcfFoursInTree, noCell)) {
            shared_.table.store(key(), node.ply, {noCell, *win, 0, Bound::Lower});
            return win;
        }
    }

    // Step 11. Internal iterative reduction: without a move from the table, a shallower search will
    // serve to find one.
    if (node.depth >= iirMinDepth && (!node.ttEntry || node.ttEntry->move == noCell)) {
        node.depth -= margins_.reductionWithoutMove;
    }
    return std::nullopt;
}

/// Lets the side to move pass. A stone hardly ever harms its owner, so a side that still reaches
/// beta after a pass would reach it with a move.
std::optional<Score> Searcher::nullMoveSearch(const Node& node) {
    if (node.depth < nullMoveMinDepth || node.ply < 2 || board_.recentMove() == noCell ||
        board_.has(opponent(board_.turn()), Threat::FourThree)) {
        return std::nullopt;
    }
    play(noCell);
    const Depth depth = nullMoveDepthShare * node.depth - margins_.passReduction;
    const Score score = -search(-node.beta, 1 - node.beta, depth, node.ply + 1, false);
    board_.undo();
    if (score < node.beta) return std::nullopt;
    return isDecisive(score) ? node.beta : score;
}

/// The score of a leaf: `eval`, unless the side to move has a VCF.
Score Searcher::quiescence(const Node& node, Score eval) {
    if (node.hasNoVcf) return eval;
    const bool triesFours = eval < node.beta;
    const auto win = triesFours ? quickVcf(node.ply, vcfFoursAtLeaves, noCell) : std::nullopt;
    if (!node.ttEntry) {
        const Bound bound = triesFours && !win ? Bound::Exact : Bound::Lower;
        shared_.table.store(key(), node.ply,
                            {noCell, win.value_or(node.rawEval), 0, bound, node.sharpness});
    }
    return win.value_or(eval);
}

/// What a null-window search of `move` above `alpha` would return, if the table tells that without
/// the move being played. It applies steps 4 and 6 to 8 to the child's entry.
std::optional<Score> Searcher::probeChild(Cell move, Score alpha, Depth depth, int ply) const {
    const auto ttEntry = shared_.table.find(keyAfter(move), ply + 1);
    if (!ttEntry) return std::nullopt;
    const Score beta = -alpha;
    if (isTtCutoff(margins_, *ttEntry, beta - 1, beta, depth)) return -ttEntry->score;
    if (!ttEntry->isStaticEval() || isDecisive(beta)) return std::nullopt;
    const Score reply = ttEntry->score + corrections_.of(opponent(board_.turn()), move);
    const float sharpness = ttEntry->sharpness;

    if (reply < beta) {
        const bool isLeaf = depth <= 0 || isRazored(margins_, reply, beta, depth, sharpness);
        return isLeaf && ttEntry->bound == Bound::Exact ? std::optional(-reply) : std::nullopt;
    }
    if (depth <= 0) return -reply;
    const bool improving = ply < 1 || reply > staticEvals_[ply - 1];
    const bool facesOpenThree = board_.threat(move, board_.turn()) >= Threat::Three;
    if (!isFutile(margins_, reply, beta, depth, improving, facesOpenThree, sharpness))
        return std::nullopt;
    return -blendTowards(reply, beta, margins_.futilityBlend);
}

/// Searches the moves of `node` until one reaches beta, and leaves the result in `node`.
void Searcher::searchMoves(Node& node) {
    const Colour mover = board_.turn();
    const Candidates candidates = candidateMoves(board_);
    node.pressure = candidates.pressure;
    history_.forgetKiller(node.ply + 2);

    std::array<PlannedMove, mostDeferredMoves> deferred;
    const auto searchOrDefer = [&](const PlannedMove& planned, bool canWait) {
        if (canWait && node.movesDeferred < std::ssize(deferred) && isBusy(planned)) {
            deferred[node.movesDeferred++] = planned;
        } else {
            searchMove(node, planned);
        }
    };

    // Step 12. The table's move comes first, with a singular extension if it stands out.
    Cell first = node.excluded;
    if (node.ttEntry && candidates.cells.contains(node.ttEntry->move) &&
        board_.isLegal(node.ttEntry->move, mover)) {
        first = node.ttEntry->move;
        const bool needsAllMoves = !node.isPvNode && !node.isCutNode;
        searchOrDefer(plan(node, {first, 0}, singularExtension(node, first)), needsAllMoves);
        if (node.best >= node.beta || stopped_) return;
    }

    // Step 13. The other moves follow in order of policy and history, until late move pruning ends
    // the list.
    const MoveHistory::Bonuses bonuses = history_.bonuses(node.ply, node.pressure);
    MovePicker picker(evaluator_, candidates, first, &bonuses);
    // Picking one move ahead gives the memory time to fetch its table entry.
    const auto pick = [&] {
        const MovePicker::Move move = picker.next();
        shared_.table.prefetch(keyAfter(move.cell));
        return move;
    };
    for (MovePicker::Move following = pick();
         following.cell != noCell && !isPrunedLate(node, following);) {
        const MovePicker::Move move = std::exchange(following, pick());
        if (!board_.isLegal(move.cell, mover)) continue;
        // The first move of a PV node sets the window for the others.
        searchOrDefer(plan(node, move), !node.isPvNode || node.movesTried > 0);
        if (node.best >= node.beta || stopped_) return;
    }

    // Step 14. Moves that another thread was searching come last.
    for (const PlannedMove& planned : std::span(deferred).first(node.movesDeferred)) {
        searchMove(node, planned);
        if (node.best >= node.beta || stopped_) return;
    }
}

/// Singular extension: extra depth for the table's move if a shallow search finds all others
/// clearly worse, and less depth if it is one of several that reach beta.
Searcher::Depth Searcher::singularExtension(const Node& node, Cell move) {
    const TranspositionTable::Entry& ttEntry = *node.ttEntry;
    if (node.depth < singularMinDepth || ttEntry.bound == Bound::Upper ||
        ttEntry.depth < node.depth - singularTtDepthShortfall || isDecisive(ttEntry.score) ||
        static_cast<Depth>(node.ply) > 2 * rootDepth_) {
        return 0;
    }
    const Score singularBeta =
        ttEntry.score - static_cast<Score>(margins_.singularMarginPerDepth * node.depth);
    Node others{.alpha = singularBeta - 1,
                .beta = singularBeta,
                .depth = node.depth / 2,
                .ply = node.ply,
                .isCutNode = node.isCutNode,
                .improving = node.improving,
                .staticEval = node.staticEval,
                .sharpness = node.sharpness,
                .excluded = move};
    searchMoves(others);
    if (others.best < singularBeta) return margins_.singularExtension;
    return ttEntry.score >= node.beta ? -margins_.reductionOfNonSingular : 0;
}

/// Late move pruning, by move count and by policy gap: whether `move` and all after it can be
/// skipped. Nothing is skipped while every move so far loses.
bool Searcher::isPrunedLate(const Node& node, MovePicker::Move move) const {
    if (isLoss(node.best)) return false;
    const float movesPerDepth =
        node.improving ? margins_.movesPerDepthImproving : margins_.movesPerDepth;
    const float mostMoves = margins_.movesBase + movesPerDepth * node.depth +
                            margins_.movesBySharpness * node.sharpness;
    if (static_cast<float>(node.moveCount()) >= mostMoves) return true;
    return move.policyGap > margins_.doubtBase + margins_.doubtPerDepth * node.depth +
                                margins_.doubtBySharpness * node.sharpness -
                                margins_.doubtByDeficit * deficit(node.alpha, node.staticEval);
}

/// Late move reduction: how much less depth the first search of `move` gets. It grows with the
/// number of moves before it and with its policy gap.
Searcher::Depth Searcher::lateMoveReduction(const Node& node, MovePicker::Move move) const {
    if (node.moveCount() == 0 || node.depth < lmrMinDepth) return 0;
    const float lateness = margins_.reductionByLateness * logOf(node.moveCount() + 1) +
                           margins_.reductionByDoubt * std::min(move.policyGap, lmrMostPolicyGap);
    Depth reduction = margins_.reductionBase + logOf(static_cast<int>(node.depth) + 1) * lateness;
    reduction -= margins_.reliefBySharpness * node.sharpness;
    if (node.isCutNode) reduction += margins_.reductionAtCutoff;
    if (!node.improving) reduction += margins_.reductionNotImproving;
    if (node.ply > 0)
        reduction += margins_.reductionByDeficit * deficit(node.alpha, node.staticEval);
    if (node.pressure != Pressure::Free) {
        reduction += margins_.reductionOfDefence;
    } else if (board_.threat(move.cell, board_.turn()) >= Threat::Three) {
        reduction -= margins_.reliefOfThreat;
    }
    return std::clamp(reduction, 0.0F, node.depth - minReducedDepth);
}

Searcher::PlannedMove Searcher::plan(const Node& node, MovePicker::Move move,
                                     Depth extension) const {
    const Threat threat = board_.threat(move.cell, board_.turn());
    return {move.cell, node.depth + extension - moveCost(margins_, node.pressure, threat),
            lateMoveReduction(node, move)};
}

/// Whether threads should keep out of each other's way on this move, as in ABDADA. On two threads,
/// deferring later moves gains 11 +- 19 Elo against sharing only the transposition table. Deferring
/// first moves and root moves too, and sharing the history and the best root move, gains a further
/// 15 +- 13.
bool Searcher::isWorthSharing(const PlannedMove& planned) const {
    return shared_.limits.threads > 1 && planned.depth - planned.reduction > 0;
}

bool Searcher::isBusy(const PlannedMove& planned) const {
    return isWorthSharing(planned) && shared_.busy.contains(keyAfter(planned.cell));
}

void Searcher::searchMove(Node& node, const PlannedMove& planned) {
    const auto [cell, depth, reduction] = planned;
    const Threat threat = board_.threat(cell, board_.turn());

    // Step 15. Probe the child's table entry. Playing a move costs more than all the rest of a
    // node, so it is not played if its outcome is known.
    if (threat < Threat::Four && (!node.isPvNode || node.movesTried > 0)) {
        const auto known = probeChild(cell, node.alpha, depth - reduction, node.ply);
        if (known && (*known <= node.alpha || (reduction == 0 && !node.isPvNode))) {
            countNode();
            updateBest(node, cell, *known);
            return;
        }
    }
    const bool isShared = isWorthSharing(planned);
    play(cell);
    if (isShared) shared_.busy.add(key());
    const Score score = searchPlayedMove(node, depth, reduction);
    if (isShared) shared_.busy.remove(key());
    board_.undo();
    updateBest(node, cell, score);
}

/// The score of the move that has just been played from `node`.
Score Searcher::searchPlayedMove(const Node& node, Depth depth, Depth reduction) {
    const int next = node.ply + 1;
    // Step 16. Search a late move at reduced depth, and go on only if it beats alpha.
    if (reduction > 0) {
        const Score score = -search(-node.alpha - 1, -node.alpha, depth - reduction, next, true);
        if (score <= node.alpha) return score;
        if (node.ply > 0 && !isDecisive(score) && !isDecisive(node.best)) {
            const bool mayExtend = static_cast<Depth>(node.ply) < rootDepth_;
            if (score > node.best + deeperSearchMargin && mayExtend)
                depth += margins_.extensionOfSurprise;
            if (score < node.best + shallowerSearchMargin)
                depth -= std::min(reduction, margins_.reductionOfNearTie);
        }
    }
    // Step 17. Principal-variation search: a null window first, and the full window only for a PV
    // node's first move or for one that beats alpha.
    if (!node.isPvNode || node.movesTried > 0) {
        const Score score = -search(-node.alpha - 1, -node.alpha, depth, next, !node.isCutNode);
        if (score <= node.alpha || !node.isPvNode) return score;
    }
    return -search(-node.beta, -node.alpha, depth, next, false);
}

/// Takes in the score of a move: raises alpha, and credits a cutoff to the move history.
void Searcher::updateBest(Node& node, Cell move, Score score) {
    const auto earlier = std::min<std::size_t>(node.movesTried++, node.firstMoves.size());
    if (earlier < node.firstMoves.size()) node.firstMoves[earlier] = move;
    if (stopped_ || score <= node.best) return;
    node.best = score;
    if (score <= node.alpha) return;
    node.alpha = score;
    node.bestMove = move;
    if (node.isPvNode) updatePv(node.ply, move);
    if (node.ply == 0) return;

    if (score >= node.beta) {
        history_.recordCutoff(move, std::span(node.firstMoves).first(earlier), node.depth, node.ply,
                              node.pressure);
    } else if (node.depth > alphaReductionMinDepth && !isDecisive(score)) {
        // Once one good move is found, a better one is less likely.
        node.depth =
            std::max(leastDepthAfterAlphaReduction, node.depth - margins_.reductionAfterGain);
    }
}

}  // namespace gomoku::engine
