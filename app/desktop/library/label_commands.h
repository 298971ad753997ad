#pragma once

#include <QLineEdit>

#include "app/desktop/board/activity.h"

namespace gomoku {

/// Labels, typed in a small field on their own point.
class LabelCommands : public CommandGroup {
    Q_OBJECT

public:
    explicit LabelCommands(const Desk& desk);

    /// The field starts with the point's label, or else a free letter. Enter, or a click elsewhere,
    /// keeps it.
    void typeOn(Point point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void typeOnAimedPoint();
    void keepLabel();
    void closeField();

    CurrentGame& controller_;
    BoardView& board_;
    QLineEdit* field_;
    std::optional<Point> aimed_;
    std::optional<Point> typedOn_;
};

}  // namespace gomoku
