#pragma once

#include "app/desktop/coach/coach_card.h"
#include "app/desktop/coach/line_card.h"

namespace gomoku {

/// Gives out the controller's hint in steps: what to look for, then where, then the move and why.
/// It is hidden until a hint is asked for in Play.
class HintCard : public CoachCard {
    Q_OBJECT

public:
    HintCard(CurrentGame& controller, BoardPresenter& presenter, LineCard& line);

    /// Asks for a hint, or gives its next step.
    void advance();

private:
    enum class Stage : std::uint8_t { What, Where, Move };

    [[nodiscard]] bool isInUse() const;
    void refresh();
    void showAdvice(const coach::Advice& advice);
    void draw(BoardPicture& picture) const;

    CurrentGame& controller_;
    BoardPresenter& presenter_;
    LineCard& line_;
    Stage stage_ = Stage::What;
};

}  // namespace gomoku
