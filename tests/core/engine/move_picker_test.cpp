#include "core/engine/move_picker.h"

#include <gtest/gtest.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace engine;

int bonusOf(const MoveHistory& history, const char* point, int ply) {
    const Cell cell = toCell(at(point));
    int score = 0;
    history.bonuses(ply, Pressure::Free).addTo({&score, 1}, {&cell, 1});
    return score;
}

class MoveHistoryTest : public testing::Test {
protected:
    [[nodiscard]] int bonus(const char* point, int ply = 2) const {
        return bonusOf(history, point, ply);
    }
    void refute(const char* point, const char* triedBefore) {
        const std::array others{toCell(at(triedBefore))};
        history.recordCutoff(toCell(at(point)), others, 5, 2, Pressure::Free);
    }

    SearchBoard board{after("h8 h9")};
    Margins margins;
    PerColour<MoveHistory::Scores> historyScores;
    MoveHistory history{board, margins, historyScores};
};

TEST_F(MoveHistoryTest, ACutoffMoveRisesAndThoseTriedBeforeItFall) {
    refute("i9", "g7");
    EXPECT_GT(bonus("i9"), 0);
    EXPECT_LT(bonus("g7"), 0);
    EXPECT_EQ(bonus("j10"), 0);
}

TEST_F(MoveHistoryTest, HistoryScoresAreSharedBetweenThreads) {
    const MoveHistory other(board, margins, historyScores);
    refute("i9", "g7");
    EXPECT_GT(bonusOf(other, "i9", 2), 0);
}

TEST_F(MoveHistoryTest, KillerAndCounterMoveBonusesApplyAtTheirPlyAndAfterTheirMove) {
    refute("i9", "g7");
    const int elsewhere = bonus("i9", 4);
    EXPECT_GT(bonus("i9"), elsewhere);
    for (const char* point : {"a1", "o1"}) board.play(toCell(at(point)));
    EXPECT_LT(bonus("i9", 4), elsewhere);
}

TEST(MovePicker, GivesEachCandidateOnceAndTheBestFirst) {
    const SearchBoard board(after("h8 h9", {.size = {maxSide, maxSide}}));
    Evaluator evaluator(board, Weights::builtIn());
    const Cell skipped = toCell(at("i9"));
    MovePicker picker(evaluator, {board.emptyCells()}, skipped);
    CellSet given;
    given.add(skipped);
    float gap = 0;
    for (auto move = picker.next(); move.cell != noCell; move = picker.next()) {
        EXPECT_FALSE(given.contains(move.cell));
        EXPECT_GE(move.policyGap, gap);
        given.add(move.cell);
        gap = move.policyGap;
    }
    EXPECT_TRUE(given == board.emptyCells());
    EXPECT_EQ(MovePicker(evaluator, {}).next().cell, noCell);
}

}  // namespace
}  // namespace gomoku::test
