#pragma once

#include <array>
#include <atomic>
#include <vector>

#include "core/engine/correction_history.h"
#include "core/engine/margins.h"
#include "core/engine/move_picker.h"
#include "core/engine/search_threads.h"
#include "core/engine/search_types.h"
#include "core/engine/time_manager.h"
#include "core/engine/transposition_table.h"

namespace gomoku::engine {

/// What the threads of one search have in common.
struct SearchShared {
    const Weights& weights;
    TranspositionTable& table;
    Limits limits;
    Margins margins;
    std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
    std::atomic<bool> stopped = false;
    std::atomic<std::uint64_t> nodes = 0;
    BusyPositions busy;
    RootProgress root;
    PerColour<MoveHistory::Scores> historyScores;

    [[nodiscard]] std::chrono::duration<double, std::milli> elapsed() const {
        return std::chrono::steady_clock::now() - start;
    }
};

/// One thread's search: a principal-variation search with iterative deepening. Depths are
/// fractional, since forcing moves cost less than a whole ply.
///
/// `search` and the functions that it calls number their steps. A PV node has a full window, and
/// lies on what may be the best line. Any other node has a null window, and is a cut node if one of
/// its first moves is expected to reach beta.
class Searcher {
public:
    /// All threads search the same depth. Thread 0 watches the limits; the others run until it
    /// stops them.
    Searcher(const Position& position, SearchShared& shared, int threadIndex);

    SearchResult run(const ProgressCallback& progress);

private:
    using Depth = float;

    /// The state of one call of `search`.
    struct Node {
        Score alpha = 0;
        Score beta = 0;
        Depth depth = 0;
        int ply = 0;
        bool isPvNode = false;
        bool isCutNode = false;
        /// Whether the static evaluation is higher than at this side's previous turn.
        bool improving = false;
        Score staticEval = 0;
        Score rawEval = 0;    ///< `staticEval` without its correction.
        float sharpness = 0;  ///< As `Evaluator::sharpness` gives it.
        /// The move that the search for a singular extension leaves out.
        Cell excluded = noCell;
        /// The table's entry, unless that holds only a static evaluation.
        std::optional<TranspositionTable::Entry> ttEntry;
        bool hasNoVcf = false;  ///< An earlier visit found no win by fours.
        Pressure pressure = Pressure::Free;
        int movesTried = 0;
        int movesDeferred = 0;  ///< Because another thread is searching them.
        /// The first moves tried, whose history scores fall if a later one cuts off.
        std::array<Cell, 8> firstMoves{};
        Score best = -infiniteScore;
        Cell bestMove = noCell;

        [[nodiscard]] int moveCount() const { return movesTried + movesDeferred; }
    };

    /// A move, the depth that is left after it, and how much less its first search gets.
    struct PlannedMove {
        Cell cell;
        Depth depth;
        Depth reduction;
    };

    // Iterative deepening and the root, in searcher_root.cpp.
    void addRootMoves(const Candidates& candidates);
    void collectRootMoves();
    [[nodiscard]] Candidates movesShortOfFive();
    [[nodiscard]] bool searchNextDepth(std::size_t lineCount);
    void aspirationSearch(std::size_t first, Depth depth);
    Score searchRoot(std::size_t first, Score alpha, Score beta, Depth depth);
    bool searchRootMove(Node& node, const PlannedMove& planned);
    void promote(std::size_t first, Cell cell);
    [[nodiscard]] bool isFinished(int depthsDecided) const;
    [[nodiscard]] SearchResult result(int depth) const;
    void checkLimits();

    // One node, in searcher.cpp.
    Score search(Score alpha, Score beta, Depth depth, int ply, bool isCutNode);
    Score answerFour(Score alpha, Score beta, Depth depth, int ply, bool isCutNode);
    std::optional<Score> probeProofs(Depth depth, int ply);
    void setStaticEval(Node& node, const std::optional<TranspositionTable::Entry>& ttEntry);
    std::optional<Score> pruneNode(Node& node);
    std::optional<Score> nullMoveSearch(const Node& node);
    Score quiescence(const Node& node, Score eval);
    [[nodiscard]] std::optional<Score> probeChild(Cell move, Score alpha, Depth depth,
                                                  int ply) const;
    [[nodiscard]] Score evaluate();
    void countNode();
    void play(Cell cell);
    void updatePv(int ply, Cell move);

    // A node's moves.
    void searchMoves(Node& node);
    Depth singularExtension(const Node& node, Cell move);
    [[nodiscard]] bool isPrunedLate(const Node& node, MovePicker::Move move) const;
    [[nodiscard]] Depth lateMoveReduction(const Node& node, MovePicker::Move move) const;
    [[nodiscard]] PlannedMove plan(const Node& node, MovePicker::Move move,
                                   Depth extension = 0) const;
    [[nodiscard]] bool isWorthSharing(const PlannedMove& planned) const;
    [[nodiscard]] bool isBusy(const PlannedMove& planned) const;
    void searchMove(Node& node, const PlannedMove& planned);
    Score searchPlayedMove(const Node& node, Depth depth, Depth reduction);
    void updateBest(Node& node, Cell move, Score score);

    // The VCF search inside the tree, in searcher_vcf.cpp.
    std::optional<Score> quickVcf(int ply, int foursLeft, Cell previous);
    std::optional<Score> winAfterBlocks(int ply, int foursLeft);
    std::optional<Score> winByTrap(int ply, int foursLeft);
    std::optional<Score> winAfterDefences(int ply, int foursLeft, int counterFoursLeft);
    std::optional<Score> winAfterCounterFour(int ply, int foursLeft, int counterFoursLeft);
    std::optional<Score> winByFours(int ply, int foursLeft, Cell previous);

    [[nodiscard]] std::uint64_t key() const { return board_.hash() ^ hashSalt_; }
    [[nodiscard]] std::uint64_t keyAfter(Cell move) const {
        return board_.hashAfter(move) ^ hashSalt_;
    }

    SearchBoard board_;
    Evaluator evaluator_;
    SearchShared& shared_;
    Margins margins_;
    MoveHistory history_{board_, margins_, shared_.historyScores};
    CorrectionHistory corrections_{margins_.correctionWeight};
    int threadIndex_;
    bool stopped_ = false;  ///< The search has ended, or another thread has finished this depth.
    std::uint64_t nodes_ = 0;
    std::uint64_t nodesReported_ = 0;
    std::uint64_t hashSalt_ = 0;  ///< Keeps apart the scores of searches with different noise.
    int depthsDone_ = 0;
    Depth rootDepth_ = 0;
    TimeManager timeManager_;
    std::vector<RootMove> rootMoves_;
    std::array<Score, maxPly + 2> staticEvals_{};

    /// The principal variation from each ply, ended by `noCell`.
    std::array<std::array<Cell, maxPly + 2>, maxPly + 2> pv_;
};

}  // namespace gomoku::engine
