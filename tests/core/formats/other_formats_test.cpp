#include <gmock/gmock.h>

#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

using Cause = formats::ReadError::Cause;
using formats::Format;
using formats::Loss;
using testing::ElementsAre;
using namespace std::string_literals;

TEST(Psq, TheTrailerIsNotTakenForMoves) {
    const Record record = readOne(
        "Piskvorky 15x15, 11:11, 0\r\n9,6,0\r\n8,8\r\n7up.zip\r\nB.zip\r\n-1\r\n1,Renju\r\n");
    EXPECT_EQ(mainLineOf(record), "i10 h8");
    EXPECT_EQ(record.info.players[Colour::Black], "7up.zip");
    EXPECT_EQ(record.rules, renju);
    EXPECT_EQ(record.info.result, std::nullopt) << "the digit is not a colour";
}

TEST(Psq, NamesAreInSeatOrder) {
    EXPECT_EQ(readOne("Piskvorky 20x20, 7:7, 1\n1,1,0\nA\nB\n0").info.players[Colour::Black], "B");
}

TEST(Psq, DamageIsRefused) {
    EXPECT_EQ(errorOf("Piskvorky 15x15, 0:0, 0\n8,8,0\n16,3,0\n-1").line, 3);
    EXPECT_EQ(errorOf("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,x,0\n7,7,0\n-1").cause, Cause::NotAPoint);
    EXPECT_EQ(errorOf("Piskvorky 99x99, 0:0, 0\n").cause, Cause::BadSize);
}

TEST(Psq, IsWrittenSoThatItReadsBack) {
    const Record copy =
        readOne(formats::writePsq(readOne("(;SZ[7:6]PB[1,2]PW[a\nb];B[ga];W[af])")));
    EXPECT_EQ(mainLineOf(copy), "g6 a1");
    EXPECT_EQ(copy.rules.size, (Size{7, 6}));
    EXPECT_EQ(copy.info, GameInfo{}) << "Piskvork would take a name for the path of an engine";
}

TEST(Losses, NameWhatAFormatCannotHold) {
    const auto losses = [](const char* sgf, Format format) {
        return formats::lossesOf(readAll(sgf), format);
    };
    EXPECT_THAT(losses("(;;B[hh];W[aa])", Format::Psq), ElementsAre());
    EXPECT_THAT(losses("(;PB[a];B[hh])", Format::Psq), ElementsAre(Loss::Information));
    EXPECT_THAT(losses("(;PB[a]RU[renju];B[hh])", Format::MoveList),
                ElementsAre(Loss::Rules, Loss::Information));
    EXPECT_THAT(losses("(;;B[hh]C[x](;W[aa]TR[aa])(;W[bb]))(;)", Format::Psq),
                ElementsAre(Loss::OtherGames, Loss::Variations, Loss::Comments, Loss::Marks));
    EXPECT_THAT(losses("(;;B[hh];W[];B[aa])", Format::Psq), ElementsAre(Loss::Moves));
    EXPECT_THAT(losses("(;AB[aa];W[hh])", Format::MoveList), ElementsAre(Loss::MoveOrder));
}

std::string library(const std::string& records) {
    return "\xFFRenLib\xFF\x03\x00"s + std::string(10, '\xFF') + records;
}

TEST(RenLib, ReadsVariationsCommentsAndLabels) {
    // h8 with a GBK comment; then i10, which has a label and a later sibling; then a1.
    const Record record =
        readOne(library("\x78\x08\xCC\xEC\xD4\xAA\x08x\0\0\x59\xC1\0\x01\x41\0\xE1\x40"s));
    EXPECT_EQ(mainLineOf(record), "h8 i10");
    const NodeId centre = record.tree.firstChild(NodeId::Root).value();
    EXPECT_EQ(record.tree.notes(centre).comment, "天元\nx");
    EXPECT_THAT(record.tree.notes(centre).marks,
                ElementsAre(Mark{at("i10"), Mark::Kind::Label, "A"}));
    EXPECT_EQ(record.tree.action(record.tree.children(centre).at(1)),
              Action::place(Colour::White, at("a1")));
}

TEST(RenLib, TakesARootRecordPassesTwinsAndNoHeader) {
    EXPECT_EQ(mainLineOf(readOne(library("\0\0\x78\0\0\0\x59\x40"s))), "h8 pass i10");
    EXPECT_EQ(readOne(library("\x78\x80\x59\x40\x78\0\x58\x40"s)).tree.moveCount(), 3U);
    EXPECT_EQ(mainLineOf(readOne("\x78\0\x68\0\x69\x10\x89\x01\0\0\x87\x40"s)), "h8 h9 i9 i7 g7");
}

TEST(RenLib, DamageIsRefusedWithItsOffset) {
    EXPECT_EQ(errorOf(library("\x78\0\x10\x40"s)).offset, 22U);
    EXPECT_EQ(errorOf(library("\x78\x08text"s)).cause, Cause::CutShort);
    EXPECT_EQ(errorOf(library("\x78\0\x59\xC0"s)).cause, Cause::CutShort);
    EXPECT_EQ(errorOf("\x89PNG\r\n\x1a\n\0\0\0\x0d"s).cause, Cause::UnknownFormat);
}

TEST(Pos, IsACountAndRowsFromTheTop) {
    EXPECT_EQ(mainLineOf(readOne("\x02\x70\x53")), "h8 i10");
    std::string full(1, '\xE1');
    for (int index = 0; index < 225; ++index) full += static_cast<char>(index);
    EXPECT_EQ(readOne(full).mainMoves().size(), 225U);
}

TEST(Rif, LooksUpItsTables) {
    const auto games =
        readAll(R"(<?xml version="1.0"?><database><rules><rule id="1" name="Taraguchi-10"/></rules>
        <players><player id="7" name="甲" surname="&amp; Co"/></players>
        <tournaments><tournament id="3" name="Cup" start="2020-01-02"/></tournaments><games>
        <game tournament="3" rule="1" black="8" white="7" bresult="0">
            <move>h8 i10</move><info>note</info></game>
        <game bresult="0.5"><move/></game></games></database>)");
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(mainLineOf(games[0]), "h8 i10");
    EXPECT_EQ(games[0].info, (GameInfo{.players = {{"", "甲 & Co"}},
                                       .event = "Cup",
                                       .date = "2020-01-02",
                                       .rulesName = "Taraguchi-10",
                                       .result = StatedResult{Colour::White}}));
    EXPECT_EQ(games[0].tree.notes(NodeId::Root).comment, "note");
    EXPECT_EQ(games[1].info.result, StatedResult{});
    EXPECT_EQ(
        errorOf("<database>\n<games>\n<game><move>h8 z9</move></game></games></database>").line, 3);
    EXPECT_EQ(errorOf("<database><games>").cause, Cause::BadXml);
}

TEST(Gzip, IsUnpackedFirst) {
    const std::string packed =
        "\x1F\x8B\x08\x00\x00\x00\x00\x00\x02\x03\xCB\xB0\x50"
        "\xC8\x34\x34\x00\x00\x5C\xB7\x84\xC3\x06\x00\x00\x00"s;
    EXPECT_EQ(mainLineOf(readOne(packed)), "h8 i10");
    EXPECT_EQ(errorOf(packed.substr(0, 14)).cause, Cause::BadArchive);
}

TEST(Contest, ReadsItsVariants) {
    const Record record = readOne(
        "{[C5][甲队][乙队][后手胜][2017.07.29 14:00 重庆][杯赛];B(I,10)MARK[1];\r\nW(H,8)}");
    EXPECT_EQ(mainLineOf(record), "i10 h8");
    EXPECT_EQ(record.info, (GameInfo{.players = {{"甲队", "乙队"}},
                                     .event = "杯赛",
                                     .date = "2017.07.29 14:00",
                                     .place = "重庆",
                                     .result = StatedResult{Colour::White}}));
    EXPECT_EQ(readOne("{{C5}[][]平局;B(I,10);}").info.result, StatedResult{});
    EXPECT_EQ(errorOf("{[C6][a][b];B(J,10)}").cause, Cause::OtherGame);
    EXPECT_EQ(errorOf("{[C5][a][b];B(J,10);W(L").cause, Cause::CutShort);
}

TEST(PlayOk, DropsOffersAndFollowsASwap) {
    const std::string tags = "[Black \"A\"]\n[White \"B\"]\n[Result \"1-0\"]\n";
    const Record renjuGame = readOne(
        tags + "1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 -- 6. i7 i7 7. -- j7 8.\nk6 1-0");
    EXPECT_EQ(mainLineOf(renjuGame), "h8 h9 h6 i8 i7 j7 k6");
    EXPECT_EQ(renjuGame.info.players[Colour::Black], "A");
    const Record swapped =
        readOne("[GameType \"61,19\"]\n" + tags + "1. h8 -- 2. h9 -- 3. h6 black 4. i8 j7 1-0");
    EXPECT_EQ(swapped.info.players[Colour::White], "A");
    EXPECT_EQ(swapped.info.result.value().winner, Colour::White);
    EXPECT_EQ(swapped.rules.size, (Size{19, 19}));
}

TEST(PlayOk, PointsInRemarksAreNotPartOfTheOpening) {
    const Record renjuGame = readOne(
        "1. h8 (not a1) -- 2. h9 -- 3. h6 white 4. -- i8 (or g9) 5. j7 -- 6. i7 i7 7. -- j7");
    EXPECT_EQ(mainLineOf(renjuGame), "h8 h9 h6 i8 i7 j7");
    EXPECT_EQ(renjuGame.rules.winRule, WinRule::Renju);

    const Record standardGame =
        readOne("1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 5. j7 i7 (i7 is forced) 6. k6");
    EXPECT_EQ(mainLineOf(standardGame), "h8 h9 h6 i8 j7 i7 k6");
    EXPECT_EQ(standardGame.rules.winRule, WinRule::Standard);
}

TEST(PlayOk, PointsAfterTheResultAreNotOffers) {
    const Record record = readOne("1. h8 -- 2. h9 -- 3. h6 white 4. -- i8 1-0 z9 i7 i7");
    EXPECT_EQ(mainLineOf(record), "h8 h9 h6 i8");
    EXPECT_EQ(record.rules.winRule, WinRule::Standard);
}

}  // namespace
}  // namespace gomoku::test
