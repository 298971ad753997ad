#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "core/rules/action.h"
#include "core/rules/board.h"
#include "core/rules/foul.h"
#include "core/rules/opening_procedure.h"
#include "core/rules/rules.h"
#include "core/rules/win.h"

namespace gomoku {

enum class EndReason : std::uint8_t {
    Line,
    Overline,
    DoubleFour,
    DoubleThree,
    FullBoard,
    Passes,
    Resignation,
    Time,
    Agreement,
};

/// The name used in JSON, such as "full-board".
[[nodiscard]] std::string_view toText(EndReason reason);

struct Outcome {
    std::optional<Colour> winner;  ///< Nothing in a draw.
    EndReason reason = EndReason::Line;
    std::vector<Row> rows;  ///< The winning rows, or those that made the losing foul.
};

/// The state of one game: the stones, whose turn it is, how far the opening rule has come, and how
/// the game ended. It is the only judge of what is legal.
///
/// Ask `moveError` whether an action is allowed, and `play` to make it. `force` is for replaying
/// records, whose moves need not be legal. A position has no history: `Game` adds undo.
class Position {
public:
    /// The empty board.
    /// @pre `!rules.error()`
    explicit Position(const Rules& rules = {});

    /// Stones that come without a move order, and so past any opening rule. The game may already be
    /// over.
    /// @pre `board.size() == rules.size`
    Position(const Rules& rules, const Board& board, Colour turn);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const Board& board() const { return board_; }
    /// The colour of the next stone. In an opening it is not always its holder who places it.
    [[nodiscard]] Colour turn() const { return turn_; }
    [[nodiscard]] const OpeningProcedure& opening() const { return opening_; }
    [[nodiscard]] const std::optional<Outcome>& outcome() const { return outcome_; }
    [[nodiscard]] bool isOver() const { return outcome_.has_value(); }

    /// Stones and passes played, without set-up stones.
    [[nodiscard]] int moveCount() const { return moveCount_; }

    /// The stone that the latest move placed, if it placed one.
    [[nodiscard]] std::optional<Point> lastStone() const;

    [[nodiscard]] Seat seatOf(Colour colour) const {
        return colour == Colour::Black ? blackSeat_ : opponent(blackSeat_);
    }
    [[nodiscard]] Colour colourOf(Seat seat) const {
        return seat == blackSeat_ ? Colour::Black : Colour::White;
    }
    [[nodiscard]] Seat seatToAct() const {
        return seatOf(opening_.isOver() ? turn_ : opening_.step().holder);
    }

    /// What choosing `point` means now: a stone, or an offer.
    [[nodiscard]] Action actionAt(Point point) const;

    /// Why `action` is not allowed now, if there is a reason.
    [[nodiscard]] std::optional<MoveError> moveError(Action action) const;

    /// Whether every empty point is a foul for the side to move.
    [[nodiscard]] bool hasOnlyFouls() const;
    /// Whether those fouls would be refused, so that the only move is a pass.
    [[nodiscard]] bool mustPass() const {
        return rules_.foulPolicy == FoulPolicy::Refuse && hasOnlyFouls();
    }

    /// Plays `action` if it is allowed. Otherwise it says why not, and changes nothing.
    tl::expected<void, MoveError> play(Action action);

    /// Plays `action` as a record states it, allowed or not. A foul loses, and the first outcome
    /// stands.
    /// @pre A stone is on the board.
    void force(Action action);

    /// Replaces the stones and the turn, as a record's set-up does, and judges the position afresh.
    void setUp(const Board& board, Colour turn);

private:
    void place(Colour colour, Point point);
    void endGame(std::optional<Colour> winner, EndReason reason);
    [[nodiscard]] std::optional<Outcome> outcomeOfStones() const;

    Rules rules_;
    Board board_;
    Colour turn_ = Colour::Black;
    Seat blackSeat_ = Seat::First;
    int moveCount_ = 0;
    Action lastMove_;
    OpeningProcedure opening_;
    std::optional<Outcome> outcome_;
};

}  // namespace gomoku
