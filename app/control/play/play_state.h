#pragma once

#include <optional>
#include <vector>

#include "app/control/play/player.h"
#include "core/game/clock.h"

namespace gomoku {

/// In Play the seats' players take turns, and a new move becomes the main line. In Study a person
/// moves for both sides, and a new move becomes a variation.
enum class Mode : std::uint8_t { Play, Study };

/// Whether a game's result goes on the scoreboard.
enum class Scoring : std::uint8_t {
    Open,  ///< It will, when there is one.
    /// It has, and comes off again if a resignation, a draw or a flag fall is taken back.
    Provisional,
    Closed,  ///< It has for good, or never will.
};

/// What a game in play has besides its record.
struct PlayState {
    Players players;
    Clock clock;
    Scoring scoring = Scoring::Open;

    /// To the newest position. Without it, that is the position at the cursor.
    std::optional<std::vector<int>> route;

    /// For each node from the root to the newest: the clocks when the turn there began, where that
    /// is known.
    std::vector<std::optional<Clock>> turnClocks;
};

}  // namespace gomoku
