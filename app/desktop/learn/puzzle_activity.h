#pragma once

#include "app/control/learn/mistake_collector.h"
#include "app/control/learn/puzzle_trainer.h"
#include "app/desktop/learn/attempt_card.h"
#include "app/desktop/learn/puzzle_list.h"
#include "app/desktop/learn/puzzle_panel.h"
#include "app/desktop/learn/solving_activity.h"

namespace gomoku {

/// Solving puzzles: ours, those of a file, and the user's own mistakes. The commands
/// `practiseFreestyle` and `practiseRenju` choose those whose motif is named by their data.
class PuzzleActivity : public SolvingActivity {
    Q_OBJECT

public:
    explicit PuzzleActivity(const Desk& desk);

    [[nodiscard]] PuzzleTrainer& trainer() { return trainer_; }
    [[nodiscard]] std::vector<Tool> tools() const override;

private:
    void addCommands();
    void addSetCommand(const Command& command, PuzzleSet set);
    void askForFile();
    void showTask();
    [[nodiscard]] QString outlook();
    void refresh();

    const Settings& settings_;
    PuzzleBook book_;
    PuzzleTrainer trainer_;
    MistakeCollector collector_;
    PuzzlePanel* panel_ = new PuzzlePanel(trainer_, book_);
    ChoiceCard* task_ = new ChoiceCard;
    AttemptCard* verdict_ = new AttemptCard(attempt());
    PuzzleList* list_ = new PuzzleList(trainer_, book_);
    Card* listCard_ = inCard(list_);
};

}  // namespace gomoku
