#include "tests/core/database/stored_games.h"

namespace gomoku::test {
namespace {

class GameFilters : public testing::Test {
protected:
    /// The numbers of the games that pass, which the explorer's figures must agree with.
    std::string passing(const GameFilter& filter) {
        std::string numbers;
        const std::vector<GameId> games = database_.games(filter).value();
        for (const GameId game : games) numbers += std::to_string(static_cast<int>(game));
        LookupResult lookup(after("h8"));
        EXPECT_EQ(database_.explore(lookup, filter).value(), games);
        return numbers;
    }

private:
    GameDatabase database_ = databaseOf(
        "(;GM[4]RU[Soosyrv-8]PB[曹冬]PW[Ando "
        "Meritee]EV[世界锦标赛]DT[2019-08-05]RE[B+];B[hh];W[hg];B[ig])"
        "(;GM[4]RU[塔拉山口-10]PB[Ando Meritee]PW[O'Neil]EV[100% "
        "Open]DT[2019年12月]RE[W+];B[hh];W[ih];B[ig])"
        "(;GM[4]RU[freestyle]PB[a_b]PW[曹冬冬]EV[1000 Open]DT[2021]RE[0];B[hh];W[ig];B[ii])"
        "(;GM[4]RU[山口]PB[axb];B[hh])");
};

TEST_F(GameFilters, SelectByPlayerAndColour) {
    EXPECT_EQ(passing({}), "1234");
    EXPECT_EQ(passing({.player = "曹冬"}), "13");
    EXPECT_EQ(passing({.player = "曹冬", .colour = Colour::White}), "3");
    EXPECT_EQ(passing({.player = " meritee  ANDO "}), "12");
    EXPECT_EQ(passing({.player = "ando", .colour = Colour::Black}), "2");
    EXPECT_EQ(passing({.player = "Open"}), "");
}

TEST_F(GameFilters, NoCharacterOfASearchHasASpecialMeaning) {
    EXPECT_EQ(passing({.player = "O'N"}), "2");
    EXPECT_EQ(passing({.player = "a_b"}), "3");
    EXPECT_EQ(passing({.event = "100%"}), "2");
    EXPECT_EQ(passing({.event = "锦标"}), "1");
    for (const char* text : {"%", "*", "\\", "\"", "' OR '1'='1", "'); DROP TABLE games; --"}) {
        EXPECT_EQ(passing({.player = text}), "") << text;
    }
}

TEST_F(GameFilters, SelectByDateRuleOpeningAndResult) {
    EXPECT_EQ(passing({.from = GameDate{2019, 9}}), "23");
    EXPECT_EQ(passing({.to = GameDate{2019}}), "12");
    EXPECT_EQ(passing({.from = GameDate{2019, 8, 5}, .to = GameDate{2019, 8}}), "1");
    EXPECT_EQ(passing({.rule = WinRule::Renju}), "124");
    EXPECT_EQ(passing({.openingRule = OpeningRule::Yamaguchi}), "4");
    EXPECT_EQ(passing({.openingRule = OpeningRule::Taraguchi10}), "2");
    EXPECT_EQ(passing({.opening = NamedOpening(3)}), "12");
    EXPECT_EQ(passing({.result = GameResult::Draw}), "3");
    EXPECT_EQ(passing({.result = GameResult::Unknown}), "4");
    EXPECT_EQ(
        passing({.player = "ando", .opening = NamedOpening(3), .result = GameResult::WhiteWins}),
        "2");
}

TEST(GameDate, ReadsDatesAsTheyAreWritten) {
    const auto read = [](const char* text) {
        return GameDate::parse(text).value_or(GameDate{}).text();
    };
    for (const char* text :
         {"2024-04-25", "2024.4.25 14:30", "2024年04月25日", "２０２４／４／２５", "20240425",
          "25.04.2024", "25/4/2024", "4/25/2024", "2024-04-25,26"}) {
        EXPECT_EQ(read(text), "2024-04-25") << text;
    }
    EXPECT_EQ(read("2024年4月"), "2024-04");
    for (const char* text :
         {"2024", "2024.??.??", "4/5/2024", "April 2024", "2024-2025", "2024-13-01"}) {
        EXPECT_EQ(read(text), "2024") << text;
    }
    for (const char* text : {"", "yesterday", "24", "0000-00-00"})
        EXPECT_FALSE(GameDate::parse(text)) << text;
}

}  // namespace
}  // namespace gomoku::test
