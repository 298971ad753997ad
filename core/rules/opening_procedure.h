#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/rules/action.h"
#include "core/rules/board.h"
#include "core/rules/opening_rule.h"

namespace gomoku {

/// How far a game has come through its opening rule. A rule is a table of steps (`stepsOf`), such
/// as "Black places a stone in the central 3x3" or "White may swap". This class walks any such
/// table: it says which actions fit the current step, and `advance` moves on. `Position` owns one.
class OpeningProcedure {
public:
    explicit OpeningProcedure(OpeningRule rule = OpeningRule::Free) : steps_(stepsOf(rule)) {}

    [[nodiscard]] bool isOver() const { return step().kind == OpeningStep::Kind::End; }
    [[nodiscard]] const OpeningStep& step() const { return steps_.front(); }

    /// This step and those after it, up to the end, if no choice is declined.
    [[nodiscard]] std::span<const OpeningStep> stepsAhead() const;

    /// Whether the choice at hand can be declined in order to make offers, rather than to add
    /// stones.
    [[nodiscard]] bool extendsByOffers() const;

    /// The fifth moves offered so far, until one is picked.
    [[nodiscard]] const std::vector<Point>& offers() const { return offers_; }

    /// How many offers are still to come or under way in all; 0 if that is not settled.
    [[nodiscard]] int offersWanted() const;

    /// The earlier offer that `point` is, or mirrors, if there is one.
    [[nodiscard]] std::optional<Point> offerLike(Point point, const Board& board) const;

    /// @pre `action` is a move or an opening decision, and any point it has is empty.
    [[nodiscard]] std::optional<MoveError> moveError(Action action, const Board& board) const;

    /// An action that belongs to no step here, as a record may hold, ends the procedure.
    void advance(Action action);

private:
    [[nodiscard]] bool fitsStep(Action action) const;

    std::span<const OpeningStep> steps_;
    int declared_ = 0;
    std::vector<Point> offers_;
};

}  // namespace gomoku
