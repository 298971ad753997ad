#pragma once

#include <QObject>

#include "app/control/coach/judged_move.h"
#include "app/control/game/current_game.h"

namespace gomoku {

/// In Play, notices when a person's move loses by force, and a review would blame it. The
/// computer's reply waits until the move has been passed, or the warning dismissed.
class LossWatch : public QObject {
    Q_OBJECT

public:
    explicit LossWatch(CurrentGame& controller, QObject* parent = nullptr);

    /// It is off at first, and then searches nothing.
    void setEnabled(bool enabled);

    /// It stands, while the game goes on, until it is dismissed, or its move is taken back or
    /// followed by another of the same side.
    [[nodiscard]] const std::optional<JudgedMove>& warning() const { return warning_; }

    void takeBack();
    void dismiss();

signals:
    void changed();
    void failed(const QString& message);

private:
    void examine(Action action, Seat seat);
    void followGame();
    [[nodiscard]] bool isInGame(NodeId node) const;
    [[nodiscard]] bool stillMatters(NodeId node) const;

    CurrentGame& controller_;
    bool enabled_ = false;
    std::optional<JudgedMove> warning_;
    std::optional<JudgedMove> lastLoss_;  ///< Moves after it lose too, and one warning is enough.
    Worker worker_;
};

}  // namespace gomoku
