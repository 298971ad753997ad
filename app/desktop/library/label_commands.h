#pragma once

#include <QLineEdit>

#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/board_view.h"
#include "app/desktop/look/commands.h"

namespace gomoku {

/// The commands that put text labels on points. A label is typed in a small field that opens on its
/// point.
class LabelCommands : public CommandGroup {
    Q_OBJECT

public:
    LabelCommands(CurrentGame& controller, BoardPresenter& board, QWidget* parent);

    QAction* const labelPointAction = add({"labelPoint", QT_TR_NOOP("Label a point"), "F2; ="});
    QAction* const letterMovesAction =
        add({"letterMoves", QT_TR_NOOP("Letter the next moves"), "Ctrl+Shift+L"});

    /// The field starts with the point's label, or else a free letter. Enter, or a click elsewhere,
    /// keeps it.
    void editLabel(Point point);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void editLabelAtPointer();
    void commitLabel();
    void closeField();

    CurrentGame& controller_;
    BoardView& board_;
    QLineEdit* field_;
    std::optional<Point> aimed_;
    std::optional<Point> editedPoint_;
};

}  // namespace gomoku
