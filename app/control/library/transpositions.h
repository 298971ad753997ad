#pragma once

#include <QTimer>

#include "app/control/game/current_game.h"
#include "core/database/position_index.h"

namespace gomoku {

/// Where else in the record the position on the board is, by another order of moves or on a turned
/// board. The record is indexed off the GUI thread, and only in Study.
class Transpositions : public QObject {
    Q_OBJECT

public:
    explicit Transpositions(const CurrentGame& controller);

    /// In the order of the tree, going round from the cursor.
    [[nodiscard]] const std::vector<PositionIndex::Match>& places() const { return places_; }

signals:
    void changed();
    void failed(const QString& message);

private:
    void noteEdit();
    void startIndexing();
    void lookUp();

    const CurrentGame& controller_;
    /// Of some state of the document on the board. It serves until a newer one is ready.
    std::optional<PositionIndex> index_;
    Document::Version indexed_{};
    std::vector<PositionIndex::Match> places_;
    QTimer pause_;
    Worker worker_;
};

}  // namespace gomoku
