#pragma once

#include <QDialog>

namespace gomoku {

/// Every key: the board's own, and the shortcuts of the window's actions.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutsDialog(QWidget* window);
};

}  // namespace gomoku
