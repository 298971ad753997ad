#pragma once

#include <QObject>

#include "app/control/game/game_controller.h"
#include "core/coach/advice.h"
#include "core/course/lesson.h"

namespace gomoku {

/// One go at a puzzle or an exercise: it judges each move, answers it, and gives help. It plays on
/// a controller that no session saves.
class Attempt : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Idle, Solving, Judging, Refuted, Solved, GivenUp };
    enum class HintStep : std::uint8_t { None, What, Where, Move };

    /// The user's latest move, and what came of it.
    struct Try {
        Position before;
        Point move;
        coach::Feedback feedback;
    };

    explicit Attempt(GameController& controller);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] const course::Page& page() const { return page_; }
    [[nodiscard]] const Position& position() const { return controller_.position(); }
    [[nodiscard]] const std::optional<Try>& lastTry() const { return lastTry_; }
    /// Of the moves that are on the board.
    [[nodiscard]] std::optional<Point> firstMove() const;

    [[nodiscard]] bool canTakeBack() const {
        return state_ != State::Idle && controller_.game().canUndo();
    }
    [[nodiscard]] bool canHelp() const {
        return state_ == State::Solving || state_ == State::Refuted;
    }
    /// Whether there has been no wrong move and no help.
    [[nodiscard]] bool isClean() const { return outcome_.value_or(true); }

    [[nodiscard]] HintStep hintStep() const { return hintStep_; }
    /// @pre There is a hint, or the user has given up.
    [[nodiscard]] const coach::Advice& advice() const { return *advice_; }
    /// Whether help was asked for, and none could be found.
    [[nodiscard]] bool foundNoHelp() const { return foundNoHelp_; }

    /// A page that is no exercise is only shown.
    void start(course::Page page);
    /// From the first move again. The first outcome stands.
    void restart();
    /// Drops any work.
    void putAway();

    void play(Point point);
    /// Takes back the user's last move and the reply to it.
    void takeBack();

    /// Each call tells more.
    void hint();
    void giveUp();
    /// What a defence is against.
    void showThreat();
    /// How the last move loses.
    void showRefutation();

signals:
    void changed();
    /// Once for each start: at the first wrong move or help, or else when it is solved.
    void decided(bool isSolvedAlone);
    void solved();
    /// A line of play that is to be shown step by step.
    void lineFound(const gomoku::Position& start, const std::vector<gomoku::Point>& line);
    void failed(const QString& message);

private:
    void answer(const coach::Feedback& feedback);
    void decide(bool isSolvedAlone);
    void enter(State state);

    GameController& controller_;
    course::Page page_;
    State state_ = State::Idle;
    std::optional<Try> lastTry_;
    std::optional<bool> outcome_;
    HintStep hintStep_ = HintStep::None;
    std::optional<coach::Advice> advice_;
    bool foundNoHelp_ = false;
    Worker worker_;
};

}  // namespace gomoku
