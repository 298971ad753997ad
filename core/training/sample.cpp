#include "core/training/sample.h"

#include "core/engine/network/inputs.h"
#include "core/engine/tactics.h"

namespace gomoku::training {

std::vector<Sample> samplesOf(const TrainingGame& game, double resultShare) {
    std::vector<Sample> samples;
    engine::SearchBoard board{Position(game.rules)};
    int stones = 0;
    for (const TrainingGame::Move& move : game.moves) {
        const Colour mover = board.turn();
        const engine::Cell chosen = engine::toCell(move.point);
        if (move.score && !board.has(opponent(mover), engine::Threat::Five) && !engine::quickWin(board)) {
            const double won = game.winner == mover ? 1.0 : 0.0;
            const double chance =
                std::lerp(engine::winChance(*move.score), game.winner ? won : 0.5, resultShare);
            Sample sample{&game, stones, engine::threatFlags(board), static_cast<float>(chance)};
            // In a lost position the search only looks for delays.
            if (!engine::isLoss(*move.score)) {
                const engine::Candidates candidates = engine::candidateMoves(board);
                sample.pressure = candidates.pressure;
                sample.candidates.add(chosen);
                for (const engine::Cell cell : candidates.cells) {
                    if (board.isLegal(cell, mover)) sample.candidates.add(cell);
                }
            }
            samples.push_back(sample);
        }
        board.play(chosen);
        ++stones;
    }
    return samples;
}

}  // namespace gomoku::training
