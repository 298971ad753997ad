#include "core/game/edits.h"
#include "tests/core/formats/games_of.h"

namespace gomoku::test {
namespace {

const formats::ReadOptions renjuByDefault{.defaults = {.winRule = WinRule::Renju}};

TEST(AssumedRule, IsOneThatNeitherTheFileNorTheUserStates) {
    for (const char* text :
         {"(;B[hh])", "(;RU[house rules];B[hh])", "(;B[hh])(;B[aa])", "h8 i9", "h8 i9\nh8 a1",
          "black=h8 white=", "Rule: house rules\nh8 i9", "https://example.org/#h8i9",
          "https://example.org/?mvs=7786", "X..\n...\n..O", "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1",
          "15\n15\n1\n7 7\n", "\x02\x70\x53", "0,0, 1,-1"}) {
        for (const Record& record : readAll(text, renjuByDefault)) {
            EXPECT_TRUE(record.isRuleAssumed) << text;
            EXPECT_EQ(record.rules.winRule, WinRule::Renju) << text;
        }
        for (const Record& record : readAll(text, {.winRule = WinRule::Renju}))
            EXPECT_FALSE(record.isRuleAssumed) << text;
    }
}

TEST(AssumedRule, IsNotOneThatTheFileOrItsFormatGives) {
    const std::string library = formats::writeRecords(readAll("h8"), formats::Format::RenLib);
    for (const std::string& text : std::vector<std::string>{
             "(;RU[freestyle];B[hh])", "(;B[hh];W[aa]RU[山口])", "(;RU[house rules]XRULE[caro])",
             "Rule: Renju\nh8 i9", "https://example.org/?rule=renju#h8i9",
             "Rule: Renju\nhttps://example.org/#h8i9",
             "https://example.org/?g=gm.MS4gaDggaTkgMi4gajEwIA==", "Rule: Renju\nX..\n...\n..O",
             "Piskvorky 15x15, 0:0, 0\n8,8,0\n-1\n1,Renju", "{[C5];B(H,8)}{[C5];B(A,1)}",
             ",=[,,,88,,,]", "<games><game><move>h8</move></game></games>", R"([["H8,1"]])",
             library}) {
        for (const Record& record : readAll(text)) EXPECT_FALSE(record.isRuleAssumed) << text;
    }
}

TEST(AssumedRule, DoesNotBecomeAFactBySaving) {
    const std::string plain = formats::writeSgf(readOne("h8 i9", renjuByDefault));
    EXPECT_THAT(plain, testing::Not(testing::HasSubstr("RU")));
    const Record named =
        readOne(formats::writeSgf(readOne("(;RU[house rules];B[hh])", renjuByDefault)));
    EXPECT_TRUE(named.isRuleAssumed);
    EXPECT_EQ(std::pair(named.rules.winRule, named.info.rulesName),
              std::pair(WinRule::Freestyle, std::string("house rules")));
    EXPECT_THAT(formats::lossesOf(readAll("h8 i9", renjuByDefault), formats::Format::MoveList),
                testing::IsEmpty());
}

TEST(AssumedRule, StaysAssumedInAnExportedBranch) {
    EXPECT_TRUE(branchAtCursor(Game(readOne("h8 i9"))).isRuleAssumed);
}

TEST(AssumedRule, IsNeverRenjuWhereTheRowIsNotFive) {
    EXPECT_EQ(readOne("(;XWIN[4];B[hh])", renjuByDefault).rules, Rules{.winLength = 4});
}

}  // namespace
}  // namespace gomoku::test
