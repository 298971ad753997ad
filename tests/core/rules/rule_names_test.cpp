#include <gtest/gtest.h>

#include "core/rules/rules.h"

namespace gomoku {
namespace {

TEST(RuleNames, OurOwnNamesAndCodesReadBack) {
    for (const WinRule rule : winRules) {
        EXPECT_EQ(parseWinRule(toText(rule)), rule);
        EXPECT_EQ(winRuleNamedIn(toText(rule)), rule);
        EXPECT_EQ(winRuleNamedIn(std::to_string(gomocupCode(rule))), rule);
    }
    for (const OpeningRule rule : openingRules) {
        EXPECT_EQ(parseOpeningRule(toText(rule)), rule);
        EXPECT_EQ(openingRuleNamedIn(toText(rule)), rule);
    }
}

TEST(RuleNames, OtherSpellingsAreTakenOnlyInFreeText) {
    EXPECT_EQ(parseWinRule("Free-style"), std::nullopt);
    EXPECT_EQ(winRuleNamedIn("Free-style"), WinRule::Freestyle);
    EXPECT_EQ(winRuleNamedIn("ＲＩＦ"), WinRule::Renju);
    EXPECT_EQ(parseOpeningRule("Soosyrv 8"), std::nullopt);
    EXPECT_EQ(openingRuleNamedIn("Soosyrv 8"), OpeningRule::Soosyrv8);
    EXPECT_EQ(openingRuleNamedIn("塔拉山口-10"), OpeningRule::Taraguchi10);
    EXPECT_EQ(openingRuleNamedIn("Swap, 2 hours"), OpeningRule::Swap);
}

}  // namespace
}  // namespace gomoku
