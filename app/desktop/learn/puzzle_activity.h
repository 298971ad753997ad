#pragma once

#include "app/control/learn/mistake_collector.h"
#include "app/control/learn/puzzle_trainer.h"
#include "app/desktop/board/line_player.h"
#include "app/desktop/learn/practice_activity.h"

namespace gomoku {

/// Solving puzzles: ours, those of a file, and the wins that the user has missed.
class PuzzleActivity : public PracticeActivity {
    Q_OBJECT

public:
    explicit PuzzleActivity(const Desk& desk);

    [[nodiscard]] PuzzleTrainer& trainer() { return trainer_; }
    [[nodiscard]] std::vector<Tool> tools() const override;
    void leave() override;

private:
    void addCommands();
    void begin();
    void askForFile();
    void advise(BoardPicture& picture) const;
    void refresh();

    const Settings& settings_;
    PuzzleBook book_;
    PuzzleTrainer trainer_;
    MistakeCollector collector_;
    LinePlayer solution_;
    bool isOnShow_ = false;
};

}  // namespace gomoku
