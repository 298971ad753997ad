#include "core/rules/position.h"

#include <cassert>

namespace gomoku {
namespace {

/// Renju's opening is its first three stones; nobody may pass before they are down.
constexpr int openingStones = 3;

Outcome lossBy(Foul foul) {
    constexpr std::array reasons{EndReason::Overline, EndReason::DoubleFour,
                                 EndReason::DoubleThree};
    return {Colour::White, reasons[static_cast<std::size_t>(foul.kind)], std::move(foul.rows)};
}

}  // namespace

std::string_view toText(EndReason reason) {
    constexpr std::array<std::string_view, 9> names{"line",         "overline",   "double-four",
                                                    "double-three", "full-board", "passes",
                                                    "resignation",  "time",       "agreement"};
    return names[static_cast<std::size_t>(reason)];
}

Position::Position(const Rules& rules)
    : rules_(rules), board_(rules.size), opening_(rules.opening) {
    assert(!rules.error());
}

Position::Position(const Rules& rules, const Board& board, Colour turn) : Position(rules) {
    setUp(board, turn);
}

std::optional<Point> Position::lastStone() const {
    return lastMove_.isPlace() ? std::optional(lastMove_.point()) : std::nullopt;
}

Action Position::actionAt(Point point) const {
    return opening_.step().kind == OpeningStep::Kind::Offer ? Action::offer(point)
                                                            : Action::place(turn_, point);
}

std::optional<MoveError> Position::moveError(Action action) const {
    if (isOver()) return MoveError::GameOver;
    if (!action.isMove() && !action.isOpeningDecision()) return std::nullopt;
    if (action.hasPoint() && !rules_.size.contains(action.point())) return MoveError::OffBoard;
    if (action.hasPoint() && !board_.isEmpty(action.point())) return MoveError::Occupied;
    if (const auto reason = opening_.moveError(action, board_); reason || !action.isMove())
        return reason;
    if (action.colour() != turn_) return MoveError::WrongTurn;
    const bool mayPass = rules_.winRule == WinRule::Renju && board_.stoneCount() >= openingStones;
    if (!action.isPlace()) return mayPass ? std::nullopt : std::optional(MoveError::PassNotAllowed);
    if (rules_.hasFouls(turn_) && rules_.foulPolicy == FoulPolicy::Refuse &&
        foulAt(board_, action.point())) {
        return MoveError::Foul;
    }
    return std::nullopt;
}

bool Position::hasOnlyFouls() const {
    if (isOver() || !opening_.isOver() || !rules_.hasFouls(turn_)) return false;
    for (const Point point : rules_.size.points()) {
        if (board_.isEmpty(point) && !foulAt(board_, point)) return false;
    }
    return true;
}

tl::expected<void, MoveError> Position::play(Action action) {
    if (const auto reason = moveError(action)) return tl::unexpected(*reason);
    force(action);
    return {};
}

void Position::force(Action action) {
    switch (action.kind()) {
    case Action::Kind::None: return;
    case Action::Kind::Resign: endGame(opponent(action.colour()), EndReason::Resignation); return;
    case Action::Kind::TimeOut: endGame(opponent(action.colour()), EndReason::Time); return;
    case Action::Kind::AgreeDraw: endGame(std::nullopt, EndReason::Agreement); return;
    case Action::Kind::Take:
        if (opening_.step().kind == OpeningStep::Kind::Choose &&
            action.colour() != opening_.step().holder) {
            blackSeat_ = opponent(blackSeat_);
        }
        [[fallthrough]];
    case Action::Kind::Extend:
    case Action::Kind::Declare:
    case Action::Kind::Offer: opening_.advance(action); return;
    case Action::Kind::Pass:
        if (lastMove_.kind() == Action::Kind::Pass) endGame(std::nullopt, EndReason::Passes);
        break;
    case Action::Kind::Place: place(action.colour(), action.point()); break;
    }
    opening_.advance(action);
    lastMove_ = action;
    turn_ = opponent(action.colour());
    ++moveCount_;
}

void Position::place(Colour colour, Point point) {
    if (!outcome_ && rules_.hasFouls(colour) && board_.isEmpty(point)) {
        if (auto foul = foulAt(board_, point)) outcome_ = lossBy(std::move(*foul));
    }
    board_.set(point, colour);
    if (outcome_) return;
    std::vector<Row> wins = winsThrough(board_, point, rules_);
    if (!wins.empty()) outcome_ = Outcome{colour, EndReason::Line, std::move(wins)};
    if (board_.isFull()) endGame(std::nullopt, EndReason::FullBoard);
}

/// A game that is already over keeps its outcome.
void Position::endGame(std::optional<Colour> winner, EndReason reason) {
    if (!outcome_) outcome_ = Outcome{winner, reason, {}};
}

void Position::setUp(const Board& board, Colour turn) {
    assert(board.size() == rules_.size);
    board_ = board;
    turn_ = turn;
    lastMove_ = {};
    opening_ = OpeningProcedure();
    outcome_ = outcomeOfStones();
}

std::optional<Outcome> Position::outcomeOfStones() const {
    // Should both sides have a five, it goes to the one who moved last.
    for (const Colour colour : {opponent(turn_), turn_}) {
        if (std::vector<Row> wins = winsOnBoard(board_, colour, rules_); !wins.empty()) {
            return Outcome{colour, EndReason::Line, std::move(wins)};
        }
    }
    if (rules_.hasFouls(Colour::Black)) {
        // Black has no exact five, so any row that would win in freestyle is an overline.
        std::vector<Row> overlines = winsOnBoard(board_, Colour::Black, {.size = rules_.size});
        if (!overlines.empty())
            return Outcome{Colour::White, EndReason::Overline, std::move(overlines)};
    }
    if (board_.isFull()) return Outcome{std::nullopt, EndReason::FullBoard, {}};
    return std::nullopt;
}

}  // namespace gomoku
