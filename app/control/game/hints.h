#pragma once

#include "app/control/game/current_game.h"

namespace gomoku {

/// Finds a hint for the position on the board, and keeps it for as long as it applies. It has an
/// engine of its own, so that it never disturbs a seat's thinking.
class Hints : public QObject {
    Q_OBJECT

public:
    using Hint = Computer::Hint;

    /// `game` must outlive it.
    explicit Hints(const CurrentGame& game);

    /// Whether the person whose turn it is may have advice.
    [[nodiscard]] static bool areAllowed(const GameController& controller);
    [[nodiscard]] bool isBusy() const { return computer_.isBusy(); }
    [[nodiscard]] const std::optional<Hint>& current() const { return hint_; }

    /// Does nothing unless hints are allowed.
    void find();

signals:
    /// The hint, or whether one is being looked for.
    void changed();
    /// The system had no memory or thread for it.
    void failed(const QString& message);

private:
    void drop();

    const CurrentGame& game_;
    std::optional<Hint> hint_;
    Computer computer_;
};

}  // namespace gomoku
