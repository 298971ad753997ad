#pragma once

#include <QComboBox>
#include <QListWidget>

#include "app/control/learn/puzzle_trainer.h"
#include "app/desktop/look/choice_card.h"
#include "app/desktop/look/commands.h"

namespace gomoku {

/// The choice of set and puzzle, the task, and how the attempt stands.
class PuzzlePanel : public QWidget {
    Q_OBJECT

public:
    PuzzlePanel(PuzzleTrainer& trainer, PuzzleBook& book, const Commands& commands);

private:
    void refresh();
    void listSets();
    void listPuzzles();
    void showTask();
    void showState();
    [[nodiscard]] std::pair<QString, QString> lesson() const;

    PuzzleTrainer& trainer_;
    PuzzleBook& book_;
    const Commands& commands_;
    QComboBox* sets_ = new QComboBox;
    ChoiceCard* task_ = new ChoiceCard;
    ChoiceCard* state_ = new ChoiceCard;
    QListWidget* list_ = new QListWidget;
};

}  // namespace gomoku
