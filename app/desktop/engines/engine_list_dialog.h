#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

#include "app/control/play/play_settings.h"

namespace gomoku {

/// The user's engines: their names and arguments, and removing one from the list.
class EngineListDialog : public QDialog {
    Q_OBJECT

public:
    EngineListDialog(Settings& settings, QWidget* parent);

private:
    void showChosen();

    /// Does to `engines` what the user did here. Another window may have changed them meanwhile.
    void applyTo(EnginePrograms& engines) const;

    EnginePrograms engines_;
    EnginePrograms originals_ = engines_;  ///< Row for row, as they were.
    EnginePrograms removed_;
    QListWidget* list_ = new QListWidget;
    QLineEdit* name_ = new QLineEdit;
    QLineEdit* path_ = new QLineEdit;
    QLineEdit* arguments_ = new QLineEdit;
    QPushButton* remove_ = nullptr;
};

}  // namespace gomoku
