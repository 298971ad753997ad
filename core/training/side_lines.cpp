#include "core/training/side_lines.h"

#include <algorithm>
#include <cmath>

#include "core/engine/engine.h"
#include "core/engine/move_picker.h"
#include "core/engine/random.h"

namespace gomoku::training {
namespace {

constexpr int mostStrayMoves = 4;
constexpr int searchedMoves = 3;

/// A search goes no further into positions more lopsided than this.
constexpr engine::Score stillOpen = 600;

/// Above one, because a search tries more moves than the network believes in.
constexpr double temperature = 1.4;

/// How many moves of `game` a side line may keep.
std::vector<int> forksOf(const TrainingGame& game) {
    std::vector<int> forks;
    for (int index = 0; index < std::ssize(game.moves); ++index) {
        const auto score = game.moves[index].score;
        if (score && std::abs(*score) < stillOpen) forks.push_back(index);
    }
    if (forks.empty()) forks.push_back(0);
    return forks;
}

/// Drawn by the network's odds. `noCell` if there is none, or if the game is all but over.
engine::Cell strayMove(engine::SearchBoard& board, engine::Evaluator& evaluator,
                       engine::Random& random) {
    if (engine::quickWin(board)) return engine::noCell;
    const Colour mover = board.turn();
    const bool facesFour = board.has(opponent(mover), engine::Threat::Five);
    engine::MovePicker picker(evaluator, facesFour ? engine::Candidates{board.cellsWith(
                                                         opponent(mover), engine::Threat::Five)}
                                                   : engine::candidateMoves(board));
    engine::Cell drawn = engine::noCell;
    double total = 0;
    for (auto move = picker.next(); move.cell != engine::noCell; move = picker.next()) {
        if (!board.isLegal(move.cell, mover)) continue;
        const double odds = std::exp(-move.doubt / temperature);
        total += odds;
        if (random.fraction() * total < odds) drawn = move.cell;
    }
    return drawn;
}

void extend(TrainingGame& line, Position& position, TrainingGame::Move move) {
    position.force(Action::place(position.turn(), move.point));
    line.moves.push_back(std::move(move));
}

void stray(TrainingGame& line, Position& position, const engine::Weights& weights,
           engine::Random& random) {
    engine::SearchBoard board(position);
    engine::Evaluator evaluator(board, weights);
    for (int left = random.between(1, mostStrayMoves); left > 0 && !position.isOver();) {
        const engine::Cell cell = strayMove(board, evaluator, random);
        if (cell == engine::noCell) return;
        if (!board.has(opponent(board.turn()), engine::Threat::Five)) --left;
        board.play(cell);
        extend(line, position, {engine::toPoint(cell)});
    }
}

}  // namespace

std::vector<TrainingGame> sideLines(const TrainingGame& game, int count,
                                    const engine::Weights& weights, std::uint64_t nodesPerMove,
                                    std::uint64_t seed) {
    engine::Random random(seed);
    engine::Engine engine(std::size_t{1} << 19U, weights);
    const std::vector<int> forks = forksOf(game);
    std::vector<TrainingGame> lines(count, {.rules = game.rules, .isSideLine = true});
    for (TrainingGame& line : lines) {
        Position position(game.rules);
        const int kept = forks[random.between(0, static_cast<int>(forks.size()) - 1)];
        for (int index = 0; index < kept; ++index)
            extend(line, position, {game.moves[index].point});
        stray(line, position, weights, random);

        for (int searched = 0; searched < searchedMoves && !position.isOver(); ++searched) {
            const engine::SearchResult result = engine.search(position, {.nodes = nodesPerMove});
            if (result.lines.empty()) break;
            extend(line, position, {*result.bestMove(), result.lines.front().score});
            if (engine::isDecisive(result.lines.front().score)) break;
        }
    }
    return lines;
}

}  // namespace gomoku::training
