#pragma once

#include <vector>

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>

#include "core/game/record.h"

namespace gomoku {

class GameInfoDialog : public QDialog {
    Q_OBJECT

public:
    GameInfoDialog(GameInfo info, QWidget* parent);

    /// `info` with the fields that the user changed, and the others exactly as they were.
    [[nodiscard]] GameInfo appliedTo(GameInfo info) const;

private:
    std::vector<QLineEdit*> fields_;
    QComboBox* result_ = new QComboBox;
    int firstResult_ = 0;
};

}  // namespace gomoku
