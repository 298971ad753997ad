#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

#include "core/rules/position.h"

namespace gomoku::analysis {

/// A forced win for the side to move, with an answer to every defence.
///
/// After an attack, the first of these that fits says how the defender's move is answered:
/// 1. If the attacker can make a five, he makes it.
/// 2. A defence that is listed has its own answer.
/// 3. Any other four only delays. It is blocked, and the defender faces the same attack again.
/// 4. Any other move, or a pass, loses to the attack's threat.
struct Proof {
    /// In `attacks`. Lines that transpose share one.
    using Index = std::size_t;

    struct Defence {
        Point point;
        Index answer = 0;
    };
    struct Attack {
        Point point;
        /// The attacker's moves from this one to the five, against the longest defence. A block of
        /// a defender's four counts only if it is a four itself.
        int moves = 1;
        std::vector<Defence> defences;  ///< The one that loses soonest is first.
        std::optional<Index> threat;    ///< A four or a five needs none.
        std::vector<Point> fouls;       ///< Points that would defend, if Black could play them.

        /// Nothing unless `defence` is listed.
        [[nodiscard]] std::optional<Index> answerTo(Point defence) const {
            const auto listed = std::ranges::find(defences, defence, &Defence::point);
            return listed == defences.end() ? std::nullopt : std::optional(listed->answer);
        }
    };

    Position position;
    std::vector<Attack> attacks;
    Index first = 0;
};

}  // namespace gomoku::analysis
