#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/coach/threats.h"
#include "core/engine/engine.h"
#include "core/game/record.h"

namespace gomoku::coach {

inline constexpr int hardestPuzzle = 5;

/// A position in which the side to move is to win by force.
struct Puzzle {
    Position position;
    std::vector<Point> solution;  ///< One way, with both sides' moves. It may be empty.
    int difficulty = 0;           ///< From 1 to `hardestPuzzle`; 0 if it has not been graded.

    /// These stones alone, without the opening rule, foul policy or moves that led to them.
    [[nodiscard]] static Puzzle at(const Position& position);

    /// With set-up stones, those are the puzzle and the moves its solution. Without, the puzzle is where
    /// the moves end. Nothing if the game is over there, or the engine cannot play it.
    [[nodiscard]] static std::optional<Puzzle> of(const Record& record);
    [[nodiscard]] Record toRecord() const;

    /// The same for every turned or flipped form of the puzzle, and in every version of the program.
    [[nodiscard]] std::string key() const;
};

/// From the length of the `solution`, and how many of its attacking moves are not fours.
[[nodiscard]] int difficultyOf(const Position& position, const std::vector<Point>& solution);

/// The defender's answer to a move in a puzzle.
struct Answer {
    bool stillWins = false;
    /// The toughest defence or the refutation; nothing if no point may be played.
    std::optional<Point> reply;
    bool defenderWins = false;  ///< Proved, for a wrong move.
};

/// Any move after which a win can be proved is right. The solver and the search each get up to `time`.
/// @pre `afterMove` is not over.
[[nodiscard]] Answer answer(const Position& afterMove, std::chrono::milliseconds time,
                            const std::stop_token& stop = {});

}  // namespace gomoku::coach
