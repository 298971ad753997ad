#pragma once

#include "core/coach/mistakes.h"
#include "core/coach/narration.h"
#include "core/coach/puzzle_check.h"
#include "core/coach/review.h"
#include "core/engine/levels.h"
#include "core/engine/tactics.h"

namespace gomoku::test {

/// Makes the puzzles of My mistakes from games, and tries on each its solution and the other moves
/// that work.
struct MistakeTrial {
    int wins = 0;
    int defences = 0;
    int solutionsRefused = 0;
    int otherMoves = 0;
    int otherMovesRefused = 0;

    void add(const coach::PlayedLine& line, const coach::Review& review) {
        for (std::size_t index = 0; index < review.size(); ++index) {
            coach::Judge judge;
            const auto puzzle =
                coach::puzzleFrom(judge, {line.moves[index].before, review[index].verdict});
            if (!puzzle) continue;
            ++(puzzle->goal == coach::Goal::Win ? wins : defences);
            if (!acceptsSolution(*puzzle)) ++solutionsRefused;
            tryOtherMoves(*puzzle);
        }
    }

    static bool acceptsSolution(const coach::Puzzle& puzzle) {
        Position position = puzzle.position;
        while (true) {
            const std::vector<Point> rest = coach::solutionFrom(puzzle, position);
            if (rest.empty()) return false;
            coach::Judge judge;
            const coach::Feedback feedback =
                coach::checkMove(judge, puzzle, position, rest.front());
            if (feedback.kind != coach::Feedback::Kind::GoesOn) return feedback.isRight();
            position = coach::withStones(position, {rest.front(), feedback.line.at(0)});
        }
    }

    /// The solver, which the judge does not use, says which moves work. A defence that it passes
    /// may still be refused with a proof, since the judge also knows quieter wins.
    void tryOtherMoves(const coach::Puzzle& puzzle) {
        constexpr std::chrono::milliseconds time{40};
        const engine::SearchBoard board(puzzle.position);
        engine::Solver solver;
        for (const engine::Cell cell : board.cellsNearStones()) {
            const Point move = engine::toPoint(cell);
            if (!board.isLegal(cell, board.turn()) || move == puzzle.solution.front()) continue;
            const Position after = coach::withStone(puzzle.position, move);
            const bool works = puzzle.goal == coach::Goal::Win
                                   ? solver.solveFor(puzzle.position.turn(), after, time).isWin()
                                   : solver.solveFor(after.turn(), after, time).isRuledOut();
            if (!works) continue;
            coach::Judge judge;
            const coach::Feedback feedback = coach::checkMove(judge, puzzle, puzzle.position, move);
            if (puzzle.goal == coach::Goal::Defend && feedback.kind == coach::Feedback::Kind::Loses)
                continue;
            ++otherMoves;
            if (!feedback.isRight()) ++otherMovesRefused;
        }
    }
};

/// A game between the three lowest levels, under one of the three usual rules.
inline Record beginnersGame(std::uint64_t seed) {
    const Rules rules{.winRule = winRules.at(seed % 3)};
    engine::Engine engine(1U << 20U);
    std::vector<Action> moves;
    for (Position position(rules); !position.isOver();) {
        const std::uint64_t choice = position.turn() == Colour::Black ? seed / 3 : seed / 9;
        const int level = 1 + static_cast<int>(choice % 3);
        moves.push_back(engine::chooseAction(engine, position, {.level = level, .seed = seed}));
        position.force(moves.back());
    }
    return Record::ofMoves(rules, moves);
}

}  // namespace gomoku::test
