#pragma once

#include <optional>
#include <stop_token>
#include <vector>

#include <QCoreApplication>

#include "app/print/handout.h"
#include "core/coach/puzzle.h"
#include "core/game/game.h"

namespace gomoku::print {

/// A position for a pupil to solve on paper.
struct Problem {
    coach::Puzzle puzzle;
    /// Whether `findAnswer` has finished. The solution is then proved, or empty if none could be.
    bool isSearched = false;

    /// The position at the cursor; nothing if it has no stones, is over, or has rules that the
    /// engine cannot play.
    [[nodiscard]] static std::optional<Problem> at(const Game& game);

    /// Proves the puzzle's solution, or finds a win or a defence that can be proved. It may take
    /// some seconds.
    void findAnswer(const std::stop_token& stop = {});
};

/// The choices in the dialog for printing problems.
struct SheetStyle {
    QString title;  ///< Empty for the default title.
    int perPage = 6;
    bool hasAnswers = true;
    int firstNumber = 1;
};

/// Turns problems into a worksheet, with several to a page. The answers begin on a new page, so
/// that a teacher can hold them back.
struct ProblemSheet {
    Q_DECLARE_TR_FUNCTIONS(ProblemSheet)

public:
    static constexpr int maxProblems = 1'000;

    [[nodiscard]] static QString defaultTitle();

    /// @pre `problems` is not empty.
    [[nodiscard]] static Handout of(const std::vector<Problem>& problems, const SheetStyle& style);
};

}  // namespace gomoku::print
