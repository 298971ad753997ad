#pragma once

#include <set>

#include <QObject>

#include "app/control/coach/judged_move.h"
#include "app/control/game/game_controller.h"

namespace gomoku {

/// Grades the moves of someone who tries a position again, and says when the try has come to a
/// verdict.
class RetryJudge : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t {
        Trying,
        Failed,   ///< By `latest()`.
        Winning,  ///< Proved, and still to be played out.
        Held,     ///< A few sound moves, and the last is proved to leave the other side no win.
        HeldOut,  ///< Nothing better was to be had in a position that was lost already.
        Misled,   ///< The coach's own move, which a longer look shows to lose.
        Over,     ///< The game has ended, and no move is blamed.
    };

    explicit RetryJudge(GameController& controller);

    /// The controller's game is now a fresh try at the position of `reviewed`.
    void begin(const JudgedMove& reviewed);

    [[nodiscard]] State state() const;

    /// The move that failed, or else the latest that has been graded; null before the first.
    [[nodiscard]] const JudgedMove* latest() const;

    /// Whether the latest move that has been graded is proved to hold.
    [[nodiscard]] bool holds() const {
        return !judged_.empty() && holding_.contains(judged_.back().node);
    }

signals:
    void changed();
    void failed(const QString& message);

private:
    [[nodiscard]] std::vector<NodeId> ownMoves() const;
    [[nodiscard]] const JudgedMove* failure() const;
    void follow();
    void gradeMoveAt(NodeId node);

    GameController& controller_;
    std::optional<JudgedMove> reviewed_;
    std::vector<JudgedMove> judged_;  ///< The first of `ownMoves()`.
    std::set<NodeId> holding_;
    std::optional<NodeId> grading_;
    Worker worker_;
};

}  // namespace gomoku
