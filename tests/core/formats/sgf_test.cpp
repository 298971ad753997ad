#include <gmock/gmock.h>

#include "tests/core/formats/games_of.h"
#include "tests/support/property.h"

namespace gomoku::test {
namespace {

using Cause = formats::ReadError::Cause;
using formats::writeSgf;
using testing::HasSubstr;

TEST(Sgf, PointsCountFromTheTopLeft) {
    EXPECT_EQ(mainLineOf(readOne("(;GM[4];B[if];W[];B[tt])")), "i10 pass pass");
    EXPECT_EQ(mainLineOf(readOne("(;SZ[20];B[tt])")), "t1");
    EXPECT_EQ(mainLineOf(readOne("(;B[ga]SZ[7:6])")), "g6");
}

TEST(Sgf, ReadsWhatRealProgramsWrite) {
    EXPECT_EQ(mainLineOf(readOne("(;GM[4]B[hh]W[ig]B[gj])")), "h8 i9 g6");
    EXPECT_EQ(mainLineOf(readOne("notes\r\n( \r\n;GM[1];;B[hh]()(;W[ig];))\r\n---")), "h8 i9");
    EXPECT_EQ(mainLineOf(readOne("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[aa])")), "h8 h9 j10 i9 a15");
    EXPECT_EQ(readAll("(;GM[1];B[hh]) (;GM[5];B[aa])").size(), 2U);
    EXPECT_EQ(readOne("(;RE[B+Draw])").info.result, StatedResult{});
    EXPECT_EQ(readOne("(;RU[Soosyrv-8])").rules.winRule, WinRule::Renju);
    EXPECT_EQ(readOne("(;RU[1])").rules.winRule, WinRule::Standard);
    EXPECT_EQ(readOne("(;LB[aa:一]LB[bb:二])").tree.notes(NodeId::Root).marks.size(), 2U);
}

TEST(Sgf, KeepsWhichSidesAComputerPlayedWhateverTheirNames) {
    const auto computersIn = [](const std::string& sgf) { return readOne(sgf).info.computers; };
    using Computers = PerColour<std::optional<ComputerPlayer>>;
    for (const Computers computers : {Computers{}, Computers{{ComputerPlayer{}, ComputerPlayer{3}}},
                                      Computers{{std::nullopt, ComputerPlayer{8}}}}) {
        for (const std::string name : {"", "Li", "Gomoku level 2", "Li (engine)"}) {
            const Record record{.info = {.players = {{name, name}}, .computers = computers}};
            EXPECT_EQ(computersIn(writeSgf(record)), computers) << writeSgf(record);
        }
    }
    EXPECT_THAT(writeSgf(readOne("(;XCOMPUTER[B:engine][W:3])")),
                HasSubstr("XCOMPUTER[B:engine][W:3]"));
    // As 0.2.0 wrote them.
    EXPECT_EQ(computersIn("(;PB[Rapfi (engine)]PW[Gomoku level 3])"),
              (Computers{{ComputerPlayer{}, ComputerPlayer{3}}}));
    EXPECT_EQ(computersIn("(;PB[Gomoku level 30]PW[Gomoku level])"), Computers{});
}

TEST(Sgf, SetUpStonesComeWithASideToMove) {
    const auto start = [](const char* sgf) {
        return replay(readOne(sgf), std::array{NodeId::Root}).position;
    };
    EXPECT_EQ(start("(;AB[aa:bb]AW[hh])").board(), boardWith("a15 b15 a14 b14", "h8"));
    EXPECT_EQ(start("(;AB[aa][bb]AW[hh])").turn(), Colour::White);
    EXPECT_EQ(start("(;AB[aa][bb]AW[hh]PL[B])").turn(), Colour::Black);
    EXPECT_EQ(start("(;AB[aa][bb]AW[hh];B[cc])").turn(), Colour::Black);
}

TEST(Sgf, KeepsWhatItDoesNotKnow) {
    const std::string sgf =
        writeSgf(readOne("(;5A[gg][hh]RU[Soosyrv-8]RE[Void];B[hh]BL[1\\]2]LB[zz:far])"));
    for (const char* part : {"XFIFTH[gg][hh]", "RU[Soosyrv-8]", "RE[Void]", "BL[1\\]2]",
                             "LB[zz:far]", "GM[4]", "CA[UTF-8]"}) {
        EXPECT_THAT(sgf, HasSubstr(part));
    }
}

TEST(Sgf, EveryNodeThatIsWrittenBeginsWithAMove) {
    const auto rewritten = [](const std::string& nodes) {
        return treeOf(readOne("(;GM[4]" + nodes + ')'));
    };
    EXPECT_EQ(rewritten(";B[hh];XTAKE[B];W[ig];XDECLARE[2];XTAKE[W];XOFFER[aa];XOFFER[bb];B[aa];W[]"
                        ";XRESIGN[B]"),
              ";B[hh]XTAKE[B];W[ig]XDECLARE[2]XTAKE[W]XOFFER[aa][bb];B[aa];W[tt]XRESIGN[B])");
    EXPECT_EQ(rewritten(";B[hh](;XTAKE[B];W[ig])(;XTAKE[W])"),
              R"(;B[hh]XNODE[0 0 XTAKE[B\]][0 1 XTAKE[W\]];W[ig]XAFTER[1]))");
    EXPECT_EQ(rewritten(";B[hh]C[a];C[b];W[ig]"), R"(;B[hh]C[ab]XNODE[0 0 C[b\]];W[ig]XAFTER[1]))");
}

TEST(Sgf, WhatIsWrittenIsLegal) {
    EXPECT_EQ(treeOf(readOne("(;GM[4]T1[x]ZZ[1]yy[2]ZZ[3]LB[zz:far]LB[aa:a:b];AB[aa]B[hh])")),
              R"(LB[aa:a\:b][zz:far]XXTONE[x]ZZ[1][3]YY[2];AB[aa]XJOIN[];B[hh]))");
}

TEST(Sgf, OptionsFillInOrOverrideTheRules) {
    const formats::ReadOptions defaults{.defaults = {.size = {9, 9}, .winRule = WinRule::Caro}};
    EXPECT_EQ(readOne("(;)", defaults).rules, defaults.defaults);
    EXPECT_EQ(readOne("(;SZ[15]RU[renju])", defaults).rules, renju);
    EXPECT_EQ(readOne("(;RU[renju])", {.winRule = WinRule::Standard}).rules.winRule,
              WinRule::Standard);
}

TEST(Sgf, TheEncodingIsTheChosenOneOrUtf8OrTheDeclaredOneOrThatOfOlderFiles) {
    const auto name = [](const std::string& declared, const std::string& bytes,
                         const std::string& chosen = "") {
        return readOne("(;CA[" + declared + "]PB[" + bytes + "])", {.encoding = chosen})
            .info.players[Colour::Black];
    };
    EXPECT_EQ(name("UTF-8", "\xCC\xEC\xD4\xAA"), "天元");
    EXPECT_EQ(name("ISO-8859-1", "\xCC\xEC\xD4\xAA"), "ÌìÔª");
    EXPECT_EQ(name("ISO-8859-1", "Ren\xE9"), "René");
    EXPECT_EQ(name("GB2312", "天元"), "天元");
    EXPECT_EQ(name("GBK", "\xE5\x5C"), "錦") << "its second byte is a backslash";
    EXPECT_EQ(name("Big5", "\xB3\x5C\xA5\x5C"), "許功");
    EXPECT_EQ(name("Shift_JIS", "\x95\x5C\x98\x41"), "表連");
    EXPECT_EQ(name("UTF-8", "\xB3\x5C\xA5\x5C", "Big5"), "許功");
    EXPECT_EQ(errorOf("(;)", {.encoding = "nonsense"}).cause, Cause::UnknownEncoding);
}

TEST(Sgf, AnErrorNamesItsPlaceAndCause) {
    const formats::ReadError error = errorOf("(;GM[4]\r\nC[天元];B[zz])");
    EXPECT_EQ(std::tuple(error.cause, error.line, error.column, error.detail),
              std::tuple(Cause::OffBoard, 2, 9, "zz"));
    EXPECT_EQ(errorOf("(;B[hh];W[h").cause, Cause::CutShort);
    EXPECT_EQ(errorOf("(;B[hh](;W[aa])").cause, Cause::CutShort);
    EXPECT_EQ(errorOf("(;B[hello])").cause, Cause::NotAPoint);
    EXPECT_EQ(errorOf("(;SZ[100000])").cause, Cause::BadSize);
    EXPECT_EQ(errorOf("(;B[hh]?)").cause, Cause::Unexpected);
    EXPECT_EQ(errorOf(" \n").cause, Cause::Empty);
}

TEST(Sgf, DepthNeedsNoStackAndReadingCanBeCancelled) {
    constexpr int depth = 200'000;
    std::string sgf = "(;";
    for (int level = 0; level < depth; ++level) sgf += "(;B[aa])(;W[bb]";
    sgf += std::string(depth + 1, ')');
    EXPECT_EQ(readOne(writeSgf(readOne(sgf))).tree.moveCount(), 2U * depth);

    std::stop_source stop;
    const auto stopHalfway = [&](double share) { share > 0.5 && stop.request_stop(); };
    EXPECT_EQ(errorOf(sgf, {.stop = stop.get_token(), .progress = stopHalfway}).cause,
              Cause::Cancelled);
}

std::string awkwardText(engine::Random& random) {
    constexpr std::array pieces{"]",  "\\", "[",  ":",   ";",     "(;",       ")",    "\n", " ",
                                "\t", "錦", "😀", "<b>", "B[aa]", "CA[Big5]", "\\\n", "é"};
    std::string text;
    for (int count = random.between(1, 6); count > 0; --count)
        text += pieces.at(random.next() % pieces.size());
    return text;
}

Record randomRecord(engine::Random& random) {
    Record record{.rules = {{random.between(3, 22), random.between(3, 22)},
                            5,
                            winRules.at(random.between(0, 4)),
                            static_cast<FoulPolicy>(random.between(0, 1))}};
    if (record.rules.winRule != WinRule::Renju) record.rules.winLength = random.between(3, 8);
    record.info = {.players = {{awkwardText(random), awkwardText(random)}},
                   .event = awkwardText(random),
                   .result = StatedResult{Colour::White, "T"}};
    const auto point = [&] {
        return record.rules.size.points().at(random.next() % record.rules.size.area());
    };
    for (int count = random.between(0, 40); count > 0; --count) {
        const Colour colour = colours.at(random.between(0, 1));
        const std::array actions{Action::place(colour, point()),
                                 Action::place(colour, point()),
                                 Action::pass(colour),
                                 Action::resign(colour),
                                 Action(),
                                 Action::take(colour),
                                 Action::offer(point())};
        const NodeId id =
            record.tree.addChild(static_cast<NodeId>(random.next() % record.tree.size()),
                                 actions.at(random.between(0, 6)));
        if (random.between(0, 1) == 0) continue;
        record.tree.editNotes(
            random.between(0, 9) == 0 && record.tree.action(id) != Action() ? NodeId::Root : id) = {
            awkwardText(random),
            {{point(), Mark::Kind::Label, awkwardText(random)},
             {point(), static_cast<Mark::Kind>(random.between(1, 4))}},
            {{point(), random.between(0, 2) == 0 ? std::nullopt : std::optional(colour)}},
            colour,
            {{"ZZ", {"a\\]b", ""}}}};
        if (random.between(0, 2) == 0) continue;
        record.tree.editNotes(id).setUp.clear();
        record.tree.editNotes(id).turn.reset();
    }
    return record;
}

RC_GTEST_PROP(Sgf, RandomTreesWithAwkwardTextSurviveARoundTrip, (std::uint64_t seed)) {
    engine::Random random(seed);
    const Record original = randomRecord(random);
    RC_ASSERT(warningsOf(writeSgf(original)).empty());
    const Record copy = readOne(writeSgf(original));
    RC_ASSERT(copy.rules == original.rules);
    RC_ASSERT(copy.info == original.info);
    std::optional twin = NodeId::Root;
    for (std::optional id = NodeId::Root; id;
         id = original.tree.nextInWalk(*id), twin = copy.tree.nextInWalk(*twin)) {
        RC_ASSERT(copy.tree.action(twin.value()) == original.tree.action(*id));
        RC_ASSERT(copy.tree.notes(*twin) == original.tree.notes(*id));
        RC_ASSERT(copy.tree.children(*twin).size() == original.tree.children(*id).size());
    }
}

TEST(Sgf, AGameHasOneRuleWhereverItIsFirstStated) {
    for (const char* sgf :
         {"(;GM[4];B[hh](;W[ig])(;W[gi]RU[renju]))", "(;GM[4];B[hh](;)(;W[gi]RU[renju]))",
          "(;GM[4];B[hh](;W[ig]RU[renju])(;W[gi]RU[standard]))", "(;GM[4]RU[]RU[renju];B[hh])",
          "(;GM[4]RU[ren\\\nju rules];B[hh])"}) {
        const Record record = readOne(sgf);
        EXPECT_EQ(record.rules.winRule, WinRule::Renju) << sgf;
        EXPECT_EQ(readOne(formats::writeSgf(record)).rules, record.rules) << sgf;
    }
}

TEST(Sgf, RulesThatDidNotCountAreKeptAndDoNotCountAfterSaving) {
    for (const auto& [sgf, kept] : {
             std::pair{"(;GM[4]RU[\\ ]RU[renju];B[hh])", "XXRU[renju]"},
             {"(;GM[4]XOPENING[free]XOPENING[swap2];B[hh])", "XXXOPENING[swap2]"},
             {"(;GM[4](;)(;B[hh]XOPENING[swap2]))", "XXXOPENING[swap2]"},
         }) {
        const Record record = readOne(sgf);
        const std::string saved = formats::writeSgf(record);
        EXPECT_EQ(record.rules, Rules{}) << sgf;
        EXPECT_EQ(readOne(saved).rules, Rules{}) << saved;
        EXPECT_THAT(saved, testing::HasSubstr(kept));
    }
}

TEST(Sgf, AnOpeningRuleGoesWithAWinRuleThatIsStatedLater) {
    EXPECT_EQ(readOne("(;GM[4]XOPENING[rif];B[hh];W[hg]RU[renju])").rules.opening,
              OpeningRule::Rif);
}

}  // namespace
}  // namespace gomoku::test
