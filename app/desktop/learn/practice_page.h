#pragma once

#include <QWidget>

#include "app/control/learn/puzzle_trainer.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/line_player.h"
#include "app/desktop/look/choice_card.h"
#include "app/desktop/look/command_set.h"

namespace gomoku {

class PuzzlePanel;

/// A second board, for puzzles and for trying a move again, so that the user's game stays as it is.
class PracticePage : public QWidget {
    Q_OBJECT

public:
    PracticePage(const CommandSet& commands, const Settings& settings, PuzzleBook& book);

    [[nodiscard]] BoardView& board() const { return *board_; }
    [[nodiscard]] QWidget& side() const { return *side_; }
    [[nodiscard]] const GameController& controller() const { return controller_; }
    [[nodiscard]] PuzzleTrainer& trainer() { return trainer_; }
    [[nodiscard]] bool isRetrying() const { return retryStart_.has_value(); }

    void showPuzzles();

    /// The user moves first, against `opponent`.
    void tryAgain(const Position& position, const Player& opponent);

    /// Stops all thinking, for when the page is hidden.
    void leave();

signals:
    void backChosen();

private:
    void advise(BoardPicture& picture) const;
    void refresh();
    void showRetry();

    const CommandSet& commands_;
    GameController controller_;
    PuzzleTrainer trainer_;
    LinePlayer solution_;
    BoardView* board_ = new BoardView;
    BoardPresenter presenter_;
    QWidget* side_ = new QWidget;
    PuzzlePanel* puzzles_;
    ChoiceCard* retry_ = new ChoiceCard;
    std::optional<Position> retryStart_;
    Player retryOpponent_;
};

}  // namespace gomoku
