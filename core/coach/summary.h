#pragma once

#include <string_view>

#include "core/coach/review.h"
#include "core/coach/shapes.h"

namespace gomoku::coach {

/// A skill whose lack a review can show. Each has a lesson.
enum class Habit : std::uint8_t {
    MakeFive,
    BlockFours,
    MakeOpenFour,
    BlockThrees,
    BlockBrokenThrees,
    AvoidDoubleThree,
    AvoidDoubleFour,  ///< And overlines.
    StopDoubleThreats,
    FindDoubleThree,
    FindFourThree,
    FindDoubleFour,
    EscapeFoulTrap,
    FindFoulTrap,
    StopFours,
    FindFours,
    ChooseDefence,
    FindThreats,
    Build,
};

/// The id of the lesson that teaches it, such as "block-three".
[[nodiscard]] std::string_view lessonFor(Habit habit);

/// Something that a player did well, from the least praise to the most.
enum class Merit : std::uint8_t {
    SoundMove,
    BestMove,
    MadeThree,
    BlockedFour,
    BlockedThree,
    FoundWin
};

/// What one player should learn from a review: where the game turned, the skill to practise, and
/// something done well.
struct Summary {
    struct Lapse {
        Habit habit = Habit::Build;
        Review moves;  ///< Those that show the lack of it. Never empty.
    };
    struct Praise {
        Merit merit = Merit::SoundMove;
        Review moves;  ///< Never empty.
    };
    /// The winner's double threat, after which the game was soon over.
    struct Blow {
        ReviewedMove move;
        Shape kind = Shape::None;
        /// The loser's move before it, unless that was forced.
        std::optional<ReviewedMove> lastFreeMove;
    };

    Colour pupil = Colour::Black;
    std::optional<ReviewedMove> turningPoint;  ///< It may be the other side's move.
    std::optional<Lapse> lapse;                ///< The most basic and most frequent lack.
    std::optional<Praise> praise;
    std::optional<Blow> blow;

    /// The move to show first. For someone who went on to overlook a four, a three or a double
    /// threat, that tells more than a subtler turning point.
    [[nodiscard]] std::optional<ReviewedMove> plainestCause() const;
};

/// Sums up `review` for `pupil`. Moves that are not in `line` are left out.
[[nodiscard]] Summary summarise(const PlayedLine& line, const Review& review, Colour pupil);

}  // namespace gomoku::coach
