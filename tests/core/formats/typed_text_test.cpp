#include <gmock/gmock.h>

#include "core/formats/read.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

using Cause = formats::ReadError::Cause;
using namespace std::string_literals;

TEST(MoveList, IsReadAsPeopleTypeIt) {
    for (const std::string& text :
         {"h8i10a15"s, "H8, I10; A15"s, "1. h8 i10\n2. a15\n"s, "1.h8 2.i10 3.a15"s,
          "1 h8\t2 i10\t3 a15"s, "(1) h8-i10/a15."s, "\xEF\xBB\xBFh8\r\ni10\ra15\r\n"s,
          "Ｈ８，ｉ１０、Ａ１５。"s, "1、黑h8　2、白i10　3、黑a15"s, "[\"h8\", \"i10\", \"a15\"]"s,
          "\xFF\xFEh\08\0i\0\x31\0\x30\0a\0\x31\0\x35\0"s,
          "\xFE\xFF\0h\08\0i\0\x31\0\x30\0a\0\x31\0\x35"s, "h8\xA3\xACi10\xA3\xAC\x61\x31\x35"s,
          "https://renjuportal.com/board?mvs=778500"s}) {
        EXPECT_EQ(mainLineOf(readOne(text)), "h8 i10 a15") << text;
    }
    EXPECT_EQ(mainLineOf(readOne("h8 PASS i9 停一手")), "h8 pass i9 pass");
}

TEST(MoveList, WhatIsNotAMoveIsNamed) {
    EXPECT_EQ(errorOf("h8 hello").detail, "hello");
    EXPECT_EQ(errorOf("h8\n i 9").line, 2);
    EXPECT_EQ(errorOf("8 8 9 9").cause, Cause::NotAPoint);
    EXPECT_EQ(errorOf("h8 9").cause, Cause::NotAPoint);
    for (const char* text : {"p1", "a16", "a0", "a99999999999999999999"})
        EXPECT_EQ(errorOf(text).cause, Cause::OffBoard);
}

TEST(MoveList, IsOneGameUnlessEachLineIsToBeOne) {
    EXPECT_EQ(readAll("h8\n\ni9\n").size(), 1U);
    EXPECT_EQ(readAll("h8\n\nblack=i9 white= turn=white\n", {.gamePerLine = true}).size(), 2U);
}

TEST(PositionText, GivesStonesAndTheTurn) {
    for (const char* text :
         {"black=h8,i9 white=g7 turn=black", "TURN = black\nWhite=G7; Black=H8, I9"}) {
        EXPECT_EQ(formats::writeMoveList(readOne(text)), "black=h8,i9 white=g7 turn=black");
    }
    EXPECT_EQ(formats::writeMoveList(readOne("black=h8 white=")), "black=h8 white= turn=white");
    EXPECT_EQ(errorOf("black=h8 white=h8").cause, Cause::Occupied);
    EXPECT_EQ(errorOf("black=h8 turn=red").cause, Cause::Unexpected);
}

TEST(OpeningList, TakesNamesOrOffsets) {
    EXPECT_THAT(formats::readOpenings("h8i9\r\n\r\n0,0, 1,-2", {}).value(),
                testing::ElementsAre(points("h8 i9"), points("h8 i10")));
    EXPECT_EQ(formats::readOpenings("h8\nh8h8", {}).error().line, 2);
    EXPECT_EQ(formats::readOpenings("0,0, 9,9", {}).error().cause, Cause::OffBoard);
    EXPECT_EQ(formats::readOpenings("0,0, 1", {}).error().cause, Cause::CutShort);
}

}  // namespace
}  // namespace gomoku::test
