#pragma once

#include "app/cli/record_commands.h"
#include "app/control/coach/judged_move.h"
#include "core/coach/summary.h"

namespace gomoku::cli {

/// Grades the moves of each game's main line.
class ReviewCommand {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)

public:
    ReviewCommand(const Console& console, Input input)
        : console_(console), input_(std::move(input)) {}

    /// The exit status. With an `output`, the games are written there with their reviews.
    [[nodiscard]] int run(std::uint64_t nodes, const Output& output) const;

private:
    void printJson(const std::vector<JudgedMove>& moves, const coach::Review& review) const;
    void printMoves(const std::vector<JudgedMove>& moves, const coach::Review& review) const;
    void printSummary(const coach::Summary& summary) const;

    const Console& console_;
    Input input_;
};

}  // namespace gomoku::cli
