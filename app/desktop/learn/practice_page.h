#pragma once

#include "app/control/learn/attempt.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/board/page.h"
#include "app/desktop/coach/line_card.h"
#include "app/desktop/look/choice_card.h"
#include "app/desktop/look/dialogs.h"
#include "app/desktop/look/notices.h"

namespace gomoku {

/// The base of the pages that have a board and a game of their own: lessons, puzzles and Try again.
/// Nothing that happens on them can change the user's game.
class PracticePage : public Page {
    Q_OBJECT

public:
    [[nodiscard]] const GameController& controller() const { return controller_; }

protected:
    PracticePage(Settings& settings, Notices& notices, QWidget* parent);

    [[nodiscard]] GameController& game() { return controller_; }
    [[nodiscard]] CurrentGame& shown() { return shown_; }
    [[nodiscard]] BoardPresenter& presenter() { return presenter_; }

private:
    GameController controller_;
    CurrentGame shown_{controller_};
    BoardPresenter presenter_;
};

/// Says how an attempt at an exercise or a puzzle is going, with buttons such as Hint, Give up and
/// Try another move.
class AttemptCard : public ChoiceCard {
    Q_DECLARE_TR_FUNCTIONS(AttemptCard)

public:
    explicit AttemptCard(Attempt& attempt);

    /// Once the attempt is over, the card also shows the `onward` buttons and the `postscript`.
    void refresh(const std::vector<Choice>& onward, const QString& postscript = {});

private:
    [[nodiscard]] std::vector<Choice> choices(const std::vector<Choice>& onward) const;
    [[nodiscard]] Choice choice(const char* name, const QString& text, void (Attempt::*action)(),
                                bool isPrimary = false) const;

    Attempt& attempt_;
};

/// The base of the lesson and puzzle pages. It passes clicks to an `Attempt`, draws its hints and
/// refutations on the board, and has the card that plays its lines.
class SolvingPage : public PracticePage {
public:
    [[nodiscard]] Attempt& attempt() { return attempt_; }
    [[nodiscard]] const Attempt& attempt() const { return attempt_; }
    void leave() override { attempt_.putAway(); }

protected:
    SolvingPage(Settings& settings, Notices& notices, QWidget* parent);

    /// The card that plays a line. A subclass adds it to the column.
    [[nodiscard]] LineCard& lineCard() const { return *lineCard_; }

    /// Makes the subclass's Undo, Hint and Give up act on the attempt, and enables each when it
    /// applies.
    void connectAttempt(QAction* undo, QAction* hint, QAction* giveUp);
    /// Adds to the picture, unless a line is being played.
    virtual void draw(BoardPicture& picture) const;

private:
    void choosePoint(Point point);
    void follow();

    Attempt attempt_;
    LineCard* lineCard_ = nullptr;
};

}  // namespace gomoku
