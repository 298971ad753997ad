#pragma once

#include <stop_token>

#include <QCoreApplication>

#include "app/print/handout.h"
#include "core/coach/puzzle.h"
#include "core/game/game.h"

namespace gomoku::print {

struct Problem {
    coach::Puzzle puzzle;
    /// Whether the solution is a proved one, or is empty because there is none.
    bool isSearched = false;

    /// The position at the cursor; nothing if it has no stones, is over, or is not one for the
    /// engine.
    [[nodiscard]] static std::optional<Problem> at(const Game& game);

    /// Proves the puzzle's solution, or finds a win or a defence that can be proved. It may take
    /// some seconds.
    void findAnswer(const std::stop_token& stop = {});
};

struct SheetStyle {
    QString title;  ///< Empty for the usual one.
    int perPage = 6;
    bool hasAnswers = true;
    int firstNumber = 1;
};

/// Problems, several to a page. Their answers begin on a new page, so that they can be held back.
struct ProblemSheet {
    Q_DECLARE_TR_FUNCTIONS(ProblemSheet)

public:
    static constexpr int mostProblems = 1'000;

    [[nodiscard]] static QString usualTitle();

    /// @pre There is a problem.
    [[nodiscard]] static Handout of(const std::vector<Problem>& problems, const SheetStyle& style);

private:
    [[nodiscard]] static QString task(const Problem& problem);
    [[nodiscard]] static Figure answer(const Problem& problem, int number);
};

}  // namespace gomoku::print
