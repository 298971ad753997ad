#include "core/engine/move_picker.h"

#include <gtest/gtest.h>

#include "tests/support/positions.h"

namespace gomoku::test {
namespace {

using namespace engine;

class MoveHistoryTest : public testing::Test {
protected:
    [[nodiscard]] int bonus(const char* point, int ply = 2) const {
        return history.bonuses(ply, Pressure::Free).bonus(toCell(at(point)));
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
    EXPECT_GT(other.bonuses(2, Pressure::Free).bonus(toCell(at("i9"))), 0);
}

TEST_F(MoveHistoryTest, KillerAndCounterMoveBonusesApplyAtTheirPlyAndAfterTheirMove) {
    refute("i9", "g7");
    const int elsewhere = bonus("i9", 4);
    EXPECT_GT(bonus("i9"), elsewhere);
    for (const char* point : {"a1", "o1"}) board.play(toCell(at(point)));
    EXPECT_LT(bonus("i9", 4), elsewhere);
}

}  // namespace
}  // namespace gomoku::test
