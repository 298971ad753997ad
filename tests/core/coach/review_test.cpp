#include "core/coach/review.h"

#include <gtest/gtest.h>

#include "core/coach/grading.h"
#include "core/coach/narration.h"
#include "core/formats/write.h"
#include "tests/support/openings.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

using namespace coach;
using Reason = Verdict::Reason;

Review reviewOf(const Record& record, std::uint64_t nodes = 5000) {
    return review(PlayedLine::of(record, record.tree.mainLine()), {.nodes = nodes}).value();
}

Review reviewOf(const std::string& moves, const Rules& rules = {}) {
    return reviewOf(Record::ofMoves(rules, actionsNamed(moves, Position(rules))));
}

TEST(Review, SaysWhatAMoveAllowedAndWhatWasBetter) {
    const Review moves = reviewOf("h8 c3 h10 d3 k8 e3 a15 f3 g3 b3");
    const Verdict& blunder = moves.at(6).verdict;
    EXPECT_EQ(turningPoint(moves), &moves.at(6));
    EXPECT_EQ(blunder.grade, Grade::Blunder);
    EXPECT_EQ(blunder.reason, Reason::AllowsWin);
    EXPECT_EQ(blunder.win, Shape::OpenFour);
    EXPECT_TRUE(blunder.best == at("f3") || blunder.best == at("b3"));
    EXPECT_EQ(moves.at(8).verdict.reason, Reason::AlreadyLost);
    EXPECT_EQ(moves.back().verdict.grade, Grade::Best);
    EXPECT_LT(moves.back().verdict.chance, 1e-9);
}

TEST(Review, NamesAMissedWinAndDoesNotBlameAForcedBlock) {
    const Review moves = reviewOf("h8 g8 i8 c3 j8 d3 k8 e3 o15 l8");
    EXPECT_EQ(moves.at(8).verdict.grade, Grade::MissedWin);
    EXPECT_EQ(moves.at(8).verdict.win, Shape::Five);
    EXPECT_EQ(moves.at(8).verdict.line, points("l8"));
    EXPECT_EQ(moves.at(9).verdict.reason, Reason::ForcedBlock);
    EXPECT_EQ(moves.at(9).verdict.grade, std::nullopt);
}

TEST(Review, BlamesAFoul) {
    const Review moves = reviewOf("f8 a1 g8 o1 h9 a15 h10 o15 h8",
                                  {.winRule = WinRule::Renju, .foulPolicy = FoulPolicy::Lose});
    EXPECT_TRUE(moves.back().verdict.isBad());
    EXPECT_EQ(turningPoint(moves), &moves.back());
}

TEST(Review, DoesNotBlameTheStonesOfAnOpeningRule) {
    const Review moves = reviewOf("h8 a1 h9 black o1 h7", rulesOf(OpeningRule::Swap2));
    ASSERT_EQ(moves.size(), 5U);
    EXPECT_EQ(moves.at(1).verdict.reason, Reason::Procedure);
    EXPECT_NE(moves.at(3).verdict.reason, Reason::Procedure);
    EXPECT_EQ(reviewOf(readOne("(;GM[4]SZ[15]RU[Soosyrv-8];B[hh];W[aa])")).at(1).verdict.reason,
              Reason::Procedure);
}

TEST(Review, HandlesIrregularRecords) {
    const Review moves = reviewOf(readOne(
        "(;GM[4]SZ[15]RU[renju]AB[aa][bb]AW[cc];W[hh];W[ii];B[];AB[dd];W[jj];B[jj];W[kk])"));
    ASSERT_EQ(moves.size(), 4U) << "it ends at the stone on an occupied point";
    EXPECT_EQ(moves.at(1).verdict.mover, Colour::White);
    EXPECT_TRUE(reviewOf(Record{}).empty());
}

TEST(Review, HasATurningPointOnlyWhereOneSideHasLost) {
    const auto movesWith = [](std::initializer_list<double> chances) {
        Review moves;
        double before = 0.5;
        for (const double chance : chances) {
            const Colour mover = moves.size() % 2 == 0 ? Colour::Black : Colour::White;
            moves.push_back({.verdict = {mover, before, chance, Grade::Good}});
            before = chance;
        }
        return moves;
    };
    EXPECT_EQ(turningPoint(movesWith({0.5, 0.7, 0.4})), nullptr);
    const Review slipped =
        movesWith({0.45, 0.45, 0.37, 0.37, 0.3, 0.3, 0.28, 0.15, 0.1, 0.08, 0.05, 0});
    EXPECT_EQ(turningPoint(slipped), &slipped.at(6)) << "the reply shows what it cost";
}

TEST(Review, NeverBlamesAMoveThatStillWins) {
    const Review moves = reviewOf("h8 a1 i8 o1 j8 a15 k8 o15 c3");
    const Verdict& slow = moves.at(8).verdict;
    EXPECT_EQ(slow.grade, Grade::Good);
    EXPECT_EQ(slow.reason, Reason::PassesOverWin);
    EXPECT_EQ(slow.chance, 1);
}

TEST(Review, NeverContradictsAnEarlierProof) {
    const Review moves = reviewOf(
        "h8 h9 i8 g8 i10 i7 h7 j9 i9 j10 j8 h10 i11 i12 k8 l8 k7 k10 l9 h11 m10 j13 j7 i6 n11");
    int proofs = 0;
    for (std::size_t index = 0; index + 1 < moves.size(); ++index) {
        if (moves[index].verdict.moversChance() != 1) continue;
        ++proofs;
        EXPECT_FALSE(moves[index].verdict.isBad()) << index;
        EXPECT_EQ(moves[index + 1].verdict.moversChanceBefore(), 0) << index;
    }
    EXPECT_GT(proofs, 0);
}

TEST(Review, LeavesFiveMovesOfRenjuFromElsewhereUngraded) {
    const Record record =
        Record::ofMoves(renju, actionsNamed("h8 a1 o1 a15 o15 h9", Position(renju)));
    const auto governed = [&](PlayedLine::Origin origin) {
        const PlayedLine line = PlayedLine::of(record, record.tree.mainLine(), origin);
        return std::ranges::count_if(line.moves, &PlayedLine::Move::isProcedure);
    };
    EXPECT_EQ(governed(PlayedLine::Origin::Elsewhere), 5);
    EXPECT_EQ(governed(PlayedLine::Origin::PlayedHere), 0);
    EXPECT_EQ(reviewOf(record).at(4).verdict.grade, std::nullopt);
}

TEST(Review, IsStoredApartFromCommentsAndSurvivesSgf) {
    Record record = readOne("(;GM[4]SZ[15];B[hh]C[mine];W[aa];B[ii];W[ao];B[jj];W[oo])");
    const Review moves = reviewOf(record);
    for (const ReviewedMove& move : moves)
        record.tree.editNotes(move.node).review = toText(move.verdict);
    record.tree.editNotes(moves.back().node).review = "0.5 0.5 blunder z99 allows-win five";
    const Record reread = readOne(formats::writeSgf(record));
    const Review stored = storedReview(reread.tree, reread.tree.mainLine(), reread.rules.size);
    ASSERT_EQ(stored.size(), moves.size() - 1) << "the damaged one is left out";
    for (std::size_t index = 0; index < stored.size(); ++index)
        EXPECT_EQ(toText(stored[index].verdict), toText(moves[index].verdict));
    EXPECT_EQ(reread.tree.notes(stored.front().node).comment, "mine");
}

TEST(Review, LeavesAsManyMovesUngradedAsTheNamedRuleGovernsInAnyLanguage) {
    const std::vector<std::pair<std::string, int>> names{
        {"swap1", 1},      {"一手交换", 1},   {"Swap 2", 3},   {"三手交换", 3},
        {"山口", 5},       {"Yamaguchi", 5},  {"五手两打", 5}, {"Taraguchi-10", 5},
        {"Tarannikov", 5}, {"house rules", 0}};
    Record record = readOne("h8 a1 o1 a15 o15 h9");
    for (const auto& [name, stones] : names) {
        record.info.rulesName = name;
        const PlayedLine line = PlayedLine::of(record, record.tree.mainLine());
        EXPECT_EQ(std::ranges::count_if(line.moves, &PlayedLine::Move::isProcedure), stones)
            << name;
    }
}

TEST(Review, LetsNoChancesComeBackWithoutAnErrorInBetween) {
    const Review moves = reviewOf(
        "h8 h9 j10 i9 k9 f9 j9 j8 g9 f10 i11 h12 h10 f8 f11 g11 e9 i10 g8 j12 k12 g12 g13 f13 i12 "
        "e12 g6 g7 k10 k11 l10 i8 l8 m7 i7 g14",
        renju);
    for (std::size_t index = 5; index < moves.size(); ++index) {
        const Verdict& verdict = moves[index].verdict;
        EXPECT_NEAR(verdict.chanceBefore, moves[index - 1].verdict.chance, 0.002) << index;
        const double loss = verdict.moversChanceBefore() - verdict.moversChance();
        EXPECT_GT(loss, -0.002) << index;
        if (verdict.isBad() || verdict.reason == Reason::DeepLoss) continue;
        EXPECT_LT(loss, leastInaccuracy) << index;
    }
}

TEST(Review, ShowsBothTheMissedWinAndTheAllowedWin) {
    Record record = readOne("h8 g8 i8 c3 j8 d3 k8 e3 o15 l8");
    const Review moves = reviewOf(readOne("h8 g8 i8 c3 j8 d3 k8 e3 o15 f3 o1"));
    const Verdict& verdict = moves.at(10).verdict;
    EXPECT_EQ(verdict.line, points("l8"));
    EXPECT_EQ(verdict.allowed.value().kind, Shape::Five);
    EXPECT_TRUE(endsInWin(after("h8 g8 i8 c3 j8 d3 k8 e3 o15 f3 o1"), verdict.allowed->line));

    const std::vector<NodeId> line = record.tree.mainLine();
    record.tree.editNotes(line.at(1)).review = toText(verdict);
    EXPECT_EQ(storedReview(record.tree, line, {}).at(0).verdict, verdict);
}

TEST(Review, AgreesWithTryAgainOnALostPositionAndFindsTheLastChance) {
    const std::string start = "h8 j10 i9 h10 g9 k9 f6 k8 c3 i10";
    const Record record = readOne(start + " f8 k10 g8 g10");
    Judge judge({}, 20'000);
    const Review moves = review(PlayedLine::of(record, record.tree.mainLine()), judge, 2).value();
    const Verdict& lost = moves.at(10).verdict;
    EXPECT_EQ(lost.moversChanceBefore(), 0);
    EXPECT_TRUE(lost.best == at("k10") || lost.best == at("g10")) << "either block";
    const Position position = after(start);
    for (const char* block : {"k10", "g10"}) {
        const Verdict retried =
            gradeRetry(judge, position, position.actionAt(at(block)), position, lost);
        EXPECT_EQ(retried.reason, Reason::AlreadyLost) << block;
        EXPECT_FALSE(judge.holds(position, at(block))) << block;
    }
    EXPECT_EQ(lastChanceBefore(moves, moves.at(10).node), &moves.at(8));
    EXPECT_EQ(lastChanceBefore(moves, moves.at(8).node), nullptr);
}

TEST(Review, TryAgainAcceptsTheMoveThatAStoredReviewRecommended) {
    const Position position = after("h8 i9 f6");
    const Action remote = position.actionAt(at("a1"));
    Judge judge({}, 3000);
    Verdict reviewed{Colour::White, 0.5, 0.9, Grade::Blunder, at("g7")};
    EXPECT_TRUE(gradeRetry(judge, position, remote, position, reviewed).isBad());
    reviewed.best = at("a1");
    EXPECT_FALSE(gradeRetry(judge, position, remote, position, reviewed).isBad());
}

TEST(Review, GivesNothingOnceStopped) {
    std::stop_source stop;
    const Record record = readOne("h8 h9 h10");
    EXPECT_FALSE(review(PlayedLine::of(record, record.tree.mainLine()), {}, stop.get_token(),
                        [&](double /*share*/) { stop.request_stop(); }));
}

TEST(Review, FindsTheMoveThatThrewALevelGame) {
    // The first `thrownGame`: the engine's own, but for move 30, which loses by force.
    const Review moves = reviewOf(
        "f7 m11 l11 l12 k13 k9 l10 k8 k10 m10 m9 j12 j10 i10 l7 i8 i9 j7 l9 l8 m8 n7 k6 j5 j8 g7 "
        "m12 n13 h11 g10 l6 k7 m6 h7 i7 f11 h9 j6 j11 i12 k11 i11 n8 o7 m7 m5 k5 j4 o9");
    EXPECT_EQ(turningPoint(moves), &moves.at(29));
}

}  // namespace
}  // namespace gomoku::test
