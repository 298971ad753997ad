#include <gmock/gmock.h>

#include "core/engine/margins.h"
#include "core/match/tally.h"
#include "tests/support/terminal.h"

namespace gomoku::test {
namespace {

class ResumeTest : public TerminalTest {
protected:
    /// The exit status of a command that ends with the journal's path.
    int runOnJournal(const QString& words) { return call(words + " @记录"); }
    [[nodiscard]] std::string journal() const { return scratch.read("记录"); }
    void setJournal(const std::string& text) const { scratch.write("记录", text); }
};

TEST_F(ResumeTest, AMatchResumesWhereItWasInterrupted) {
    const QString match = "match 3 1 --games 6 --sprt 0,5 --resume";
    const auto score = [&] { return out.substr(0, out.find('\n')); };
    ASSERT_EQ(runOnJournal(match), 0);
    const std::string whole = score();
    setJournal(journal().substr(0, journal().find("\"game\":5")));

    ASSERT_EQ(runOnJournal(match), 0);
    EXPECT_EQ(score(), whole);
    EXPECT_THAT(err, testing::StartsWith("5/6"));
    ASSERT_EQ(runOnJournal("match 3 1 --games 8 --sprt 0,5 --resume"), 0);
    EXPECT_THAT(err, testing::StartsWith("7/8"));
}

TEST_F(ResumeTest, SprtProgressCountsTheGamesOfEarlierRuns) {
    ASSERT_EQ(runOnJournal("match 6 1 --games 2 --sprt 0,5 --resume"), 0);
    ASSERT_EQ(runOnJournal("match 6 1 --games 4 --sprt 0,5 --resume"), 0);
    const double afterFourWins = match::Sprt{0, 5}.logLikelihoodRatio({.wins = 4});
    const QString progress = QString("SPRT: %1, verdict at ±2.94\n").arg(afterFourWins, 0, 'f', 2);
    EXPECT_THAT(err, testing::EndsWith(progress.toStdString()));
}

TEST_F(ResumeTest, AFileOfAnotherRunIsRefusedAndLeftAlone) {
    const auto expectRefusal = [&](const QString& words, const std::string& cause) {
        const std::string before = journal();
        EXPECT_EQ(runOnJournal(words), 1);
        EXPECT_THAT(err, testing::HasSubstr(cause));
        EXPECT_EQ(journal(), before);
    };
    ASSERT_EQ(runOnJournal("match 1 1 --games 2 --resume"), 0);
    expectRefusal("match 1 2 --rule renju --resume", "other settings: B, rule.");
    expectRefusal("tune", "not written by this command");
    setJournal(journal() + "{\"game\":1}\n");
    expectRefusal("match 1 1 --resume", "Result 3 in");
    setJournal("(;GM[4];B[hh])");
    expectRefusal("match 1 1 --resume", "not written by this command");
}

TEST_F(ResumeTest, AMatchDoesNotGoOnWithARebuiltEngine) {
    const QString engine = scratch.path("pbrain-new.exe");
    ASSERT_TRUE(QFile::copy(GOMOKU_PBRAIN, engine));
    const QString match = "match 1 @pbrain-new.exe --time 5 --tolerance 60000 --size 9 --games ";
    ASSERT_EQ(runOnJournal(match + "1 --resume"), 0);
    ASSERT_EQ(runOnJournal(match + "2 --resume"), 0);
    const std::string before = journal();

    ASSERT_TRUE(Files::append(engine, "more"));
    EXPECT_EQ(runOnJournal(match + "2 --resume"), 0) << "its score can still be seen";
    EXPECT_EQ(runOnJournal(match + "4 --resume"), 1);
    EXPECT_THAT(err, testing::HasSubstr("another build of"));
    EXPECT_EQ(journal(), before);
}

TEST_F(ResumeTest, AMatchDoesNotGoOnWithALevelThatHasChanged) {
    ASSERT_EQ(runOnJournal("match 3 1 --games 2 --resume"), 0);
    std::string text = journal();
    setJournal(text.insert(text.find(R"("builds":[")") + 11, "9"));
    EXPECT_EQ(runOnJournal("match 3 1 --games 4 --resume"), 1);
    EXPECT_THAT(err, testing::HasSubstr("another build of"));
}

TEST_F(ResumeTest, TuningGoesOnFromTheMarginsThatItBeganWith) {
    setJournal(R"({"command":"tune","margins":{"razorBase":7},"nodes":"200","pairs":1,)"
               R"("rule":"freestyle","seed":"1","size":"15x15","steps":1})"
               "\n{\"lead\":0,\"step\":1}\n");
    ASSERT_EQ(runOnJournal("tune --steps 1 --pairs 1 --nodes 200"), 0);
    EXPECT_THAT(out, testing::HasSubstr("razorBase = 7\n"));
}

TEST_F(ResumeTest, TuningLeavesAloneTheMarginsThatItNeverTried) {
    setJournal(R"({"command":"tune","margins":{"costAgainstOpenThree":0.5},"nodes":"200",)"
               R"("pairs":1,"rule":"freestyle","seed":"1","size":"15x15","steps":1})"
               "\n{\"lead\":2,\"step\":1}\n");
    ASSERT_EQ(runOnJournal("tune --steps 1 --pairs 1 --nodes 200"), 0);
    EXPECT_THAT(out, testing::Not(testing::HasSubstr("costAgainstOpenThree = 0.5\n")));
    const QString untried =
        QString("razorBySharpness = %1\n").arg(engine::Margins().razorBySharpness);
    EXPECT_THAT(out, testing::HasSubstr(untried.toStdString()));
}

TEST_F(ResumeTest, TuningEndsTheSameWithOrWithoutAnInterruption) {
    const QString tune = "tune --steps 3 --pairs 2 --nodes 200 --size 9 --json";
    ASSERT_EQ(runOnJournal(tune), 0);
    const std::string margins = out;
    const std::string whole = journal();
    EXPECT_THAT(margins, testing::HasSubstr("razorBase"));
    setJournal(whole.substr(0, whole.find("\"step\":2}") + 9));

    ASSERT_EQ(runOnJournal(tune), 0);
    EXPECT_EQ(err, "3/3\n");
    EXPECT_EQ(out, margins);
    EXPECT_EQ(journal(), whole);
}

}  // namespace
}  // namespace gomoku::test
