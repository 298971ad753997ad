#pragma once

#include <QObject>

#include "app/control/coach/judged_move.h"
#include "app/control/game/current_game.h"
#include "core/coach/summary.h"

namespace gomoku {

/// Reviews the line on the board off the GUI thread, and stores the verdicts in the game.
class GameReviewer : public QObject {
    Q_OBJECT

public:
    explicit GameReviewer(CurrentGame& controller, QObject* parent = nullptr);

    [[nodiscard]] bool canStart() const;
    [[nodiscard]] bool isRunning() const { return worker_.isBusy(); }
    [[nodiscard]] double progress() const { return progress_; }

    /// What is stored for the line on the board.
    [[nodiscard]] coach::Review review() const;

    /// The verdict on the move at the cursor, if it has one.
    [[nodiscard]] std::optional<JudgedMove> moveAtCursor() const {
        return moveAtCursor(controller_->game());
    }
    [[nodiscard]] static std::optional<JudgedMove> moveAtCursor(const Game& game);

    /// The colour of the one person who played the computer, if that is how the game was played.
    [[nodiscard]] static std::optional<Colour> personIn(const Record& record);

    /// That person, or else the loser.
    [[nodiscard]] static Colour likelyPupil(const Record& record, const coach::Review& review);

    [[nodiscard]] coach::Summary summaryFor(Colour pupil) const;

    /// It switches to Study, and ends with the cursor on the plainest cause of the loss.
    void start();
    void cancel();

signals:
    /// The review has been stored in the record.
    void finished(const gomoku::coach::Review& review);
    void changed();
    void failed(const QString& message);

private:
    [[nodiscard]] coach::PlayedLine playedLine() const;
    void finish(const coach::Review& review);

    CurrentGame& controller_;
    Rules rules_;  ///< Those of the review that is running.
    double progress_ = 0;
    Worker worker_;
};

}  // namespace gomoku
