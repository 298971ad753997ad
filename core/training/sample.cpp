#include "core/training/sample.h"

#include <map>

#include "core/engine/move_picker.h"

namespace gomoku::training {
namespace {

using engine::Cell;
using engine::SearchBoard;

std::vector<Sample::Count> countCombinations(const SearchBoard& board, Colour colour) {
    std::map<engine::Combination, std::uint16_t> cells;
    for (const Cell cell : board.emptyCells()) {
        const engine::Combination combination = board.combination(cell, colour);
        // Bare points are left at zero, so that a value does not depend on the size of the board.
        if (engine::CombinationTable::instance().shapes(combination).front() >= engine::Shape::Two) {
            ++cells[combination];
        }
    }
    std::vector<Sample::Count> counts;
    counts.reserve(cells.size());
    for (const auto& [combination, count] : cells) counts.push_back({combination, count});
    return counts;
}

void addCandidates(SearchBoard& board, Cell chosen, Sample& sample) {
    const Colour mover = board.turn();
    const auto describe = [&](Cell cell) {
        return Sample::Candidate{board.combination(cell, mover), board.combination(cell, opponent(mover)),
                                 static_cast<std::uint8_t>(engine::offsetIndex(cell, board.recentMove(0))),
                                 static_cast<std::uint8_t>(engine::offsetIndex(cell, board.recentMove(1)))};
    };
    const engine::Candidates candidates = engine::candidateMoves(board);
    sample.pressure = candidates.pressure;
    sample.candidates.push_back(describe(chosen));
    for (const Cell cell : candidates.cells) {
        if (cell != chosen && board.isLegal(cell, mover)) sample.candidates.push_back(describe(cell));
    }
    sample.candidates.shrink_to_fit();
}

}  // namespace

std::vector<Sample> samplesOf(const TrainingGame& game, double resultShare) {
    std::vector<Sample> samples;
    SearchBoard board{Position(game.rules)};
    for (const TrainingGame::Move& move : game.moves) {
        const Colour mover = board.turn();
        const Colour other = opponent(mover);
        if (move.score && !board.has(other, engine::Threat::Five) && !engine::quickWin(board)) {
            const double won = game.winner == mover ? 1.0 : 0.0;
            const double result = game.winner ? won : 0.5;
            Sample sample{
                .role = engine::Weights::roleOf(game.rules.winRule, mover),
                .own = countCombinations(board, mover),
                .other = countCombinations(board, other),
                .ownThreats = board.threatMask(mover),
                .otherThreats = board.threatMask(other),
                .chance = static_cast<float>(std::lerp(engine::winChance(*move.score), result, resultShare))};
            // In a lost position the search only looks for delays.
            if (!engine::isLoss(*move.score)) addCandidates(board, engine::toCell(move.point), sample);
            samples.push_back(std::move(sample));
        }
        board.play(engine::toCell(move.point));
    }
    return samples;
}

}  // namespace gomoku::training
