#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "core/rules/named_opening.h"
#include "tests/support/openings.h"

namespace gomoku::test {
namespace {

using enum OpeningRule;

const std::string tenOffers = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10";

/// The seat of each action, then who holds Black and who moves next: "AAAB A B".
std::string seatsOf(OpeningRule rule, const std::string& words) {
    const auto letter = [](Seat seat) { return seat == Seat::First ? 'A' : 'B'; };
    Position position(rulesOf(rule));
    std::string text;
    for (const Action action : actionsNamed(words, position)) {
        if (position.opening().isOver()) return "the opening ended early";
        text += letter(position.seatToAct());
        position.force(action);
    }
    if (!position.opening().isOver()) return "the opening goes on";
    return text + ' ' + letter(position.seatOf(Colour::Black)) + ' ' + letter(position.seatToAct());
}

std::optional<MoveError> errorOf(OpeningRule rule, const std::string& words,
                                 const std::string& next) {
    const Position position = opened(rule, words);
    return position.moveError(actionNamed(next, position));
}

TEST(Opening, ProAndLongProKeepTheThirdStoneFromTheCentre) {
    EXPECT_EQ(seatsOf(Pro, "h8 a1 k8"), "ABA A B");
    EXPECT_EQ(seatsOf(LongPro, "h8 h9 l8"), "ABA A B");
    EXPECT_EQ(errorOf(Pro, "", "h9"), MoveError::OutsideArea);
    EXPECT_EQ(errorOf(Pro, "h8 h9", "j10"), MoveError::OutsideArea);
    EXPECT_EQ(errorOf(LongPro, "h8 h9", "e5"), MoveError::OutsideArea);
}

TEST(Opening, SwapsComeAfterOneOrThreeStones) {
    EXPECT_EQ(seatsOf(Swap1, "c3 white"), "AB A B");
    EXPECT_EQ(seatsOf(Swap1, "c3 black"), "AB B A");
    EXPECT_EQ(seatsOf(Swap, "c3 d4 a9 white"), "AAAB A B");
    EXPECT_EQ(seatsOf(Swap, "c3 d4 a9 black"), "AAAB B A");
    EXPECT_EQ(errorOf(Swap, "c3 d4 a9", "more"), MoveError::WrongStep);
    EXPECT_EQ(errorOf(Swap, "c3 d4 a9", "h8"), MoveError::WrongStep);
    EXPECT_EQ(errorOf(Swap, "c3 d4 a9 black", "white"), MoveError::WrongStep);
}

TEST(Opening, Swap2AllowsASwapOrTwoMoreStones) {
    EXPECT_EQ(seatsOf(Swap2, "c3 d4 a9 black"), "AAAB B A");
    EXPECT_EQ(seatsOf(Swap2, "c3 d4 a9 white"), "AAAB A B");
    EXPECT_EQ(seatsOf(Swap2, "c3 d4 a9 more e5 f6 black"), "AAABBBA A B");
    EXPECT_EQ(seatsOf(Swap2, "c3 d4 a9 more e5 f6 white"), "AAABBBA B A");
    EXPECT_EQ(errorOf(Swap2, "c3 d4 a9 more e5 f6", "more"), MoveError::WrongStep);
    EXPECT_EQ(opened(Swap2, "c3 d4 a9 more e5 f6").board(), boardWith("c3 a9 f6", "d4 e5"));
}

TEST(Opening, RifHasASwapAndTwoOffers) {
    EXPECT_EQ(seatsOf(Rif, "h8 h9 i9 white a1 g7 i7 i7"), "AAABBAAB A B");
    EXPECT_EQ(seatsOf(Rif, "h8 h9 i9 black a1 g7 i7 g7"), "AAABABBA B A");
    EXPECT_EQ(opened(Rif, "h8 h9 i9 white a1 g7 i7 i7").board(), boardWith("h8 i9 i7", "h9 a1"));
    EXPECT_EQ(errorOf(Rif, "h8", "h10"), MoveError::OutsideArea);
    EXPECT_EQ(errorOf(Rif, "h8 h9", "h11"), MoveError::OutsideArea);
    EXPECT_EQ(errorOf(Rif, "h8 h9 i9 white a1 g7 i7", "j7"), MoveError::NotOffered);
    EXPECT_EQ(opened(Rif, "h8 h9 i9 white").moveError(Action::pass(Colour::White)),
              MoveError::WrongStep);
    EXPECT_EQ(opened(Rif, "h8 h9 i9 white a1 g7 i7 i7").moveError(Action::pass(Colour::White)),
              std::nullopt);
}

TEST(Opening, YamaguchiAndSoosyrvDeclareTheNumberOfOffers) {
    EXPECT_EQ(seatsOf(Yamaguchi, "h8 h9 i9 1 white a1 g7 g7"), "AAAABBAB A B");
    EXPECT_EQ(seatsOf(Yamaguchi, "h8 h9 i9 3 black a1 g7 i7 j7 j7"), "AAAABABBBA B A");
    EXPECT_EQ(errorOf(Yamaguchi, "h8 h9 i9", "0"), MoveError::BadCount);
    EXPECT_EQ(seatsOf(Soosyrv8, "h8 h9 i9 white a1 1 black g7 g7"), "AAABBBAAB A B");
    EXPECT_EQ(seatsOf(Soosyrv8, "h8 h9 i9 white a1 2 white g7 i7 g7"), "AAABBBABBA B A");
    EXPECT_EQ(seatsOf(Soosyrv8, "h8 h9 i9 black a1 1 black g7 g7"), "AAABAABBA B A");
    EXPECT_EQ(seatsOf(Soosyrv8, "h8 h9 i9 black a1 1 white g7 g7"), "AAABAABAB A B");
    EXPECT_EQ(errorOf(Soosyrv8, "h8 h9 i9 white a1", "9"), MoveError::BadCount);
}

TEST(Opening, TaraguchiAllowsASwapAfterEachStoneOrTenOffers) {
    const std::string four = "h8 white h9 black i9 white k11 ";
    EXPECT_EQ(seatsOf(Taraguchi10, four + "black l12 white"), "ABBAABBAAB A B");
    EXPECT_EQ(seatsOf(Taraguchi10, four + "black l12 black"), "ABBAABBAAB B A");
    EXPECT_EQ(seatsOf(Taraguchi10, four + "white l12 white"), "ABBAABBABA B A");
    EXPECT_EQ(seatsOf(Taraguchi10, four + "white l12 black"), "ABBAABBABA A B");
    EXPECT_EQ(seatsOf(Taraguchi10, four + "more " + tenOffers + " a5"), "ABBAABBAAAAAAAAAAAB A B");
    EXPECT_EQ(seatsOf(Taraguchi10, "h8 black h9 white i9 black k11 white l12 black"),
              "ABABABABAB B A");
    EXPECT_EQ(errorOf(Taraguchi10, "h8 white h9 black i9 white", "l11"), MoveError::OutsideArea);
    EXPECT_EQ(errorOf(Taraguchi10, four + "black", "m12"), MoveError::OutsideArea);
}

TEST(Opening, OffersMayNotMirrorEachOther) {
    EXPECT_EQ(errorOf(Rif, "h8 h9 h6 white h10 g7", "i7"), MoveError::SymmetricOffer);
    EXPECT_EQ(errorOf(Rif, "h8 h9 h6 white h10 g7", "g7"), MoveError::SymmetricOffer);
    EXPECT_EQ(errorOf(Rif, "h8 h9 h6 white h10 g7", "i8"), std::nullopt);
    EXPECT_EQ(errorOf(Rif, "h8 h9 i8 white i9 g7", "j7"), MoveError::SymmetricOffer)
        << "the axis is between two lines";
    EXPECT_EQ(errorOf(Rif, "h8 h9 j8 white j7 g7", "k9"), MoveError::SymmetricOffer)
        << "a half turn about i8";
    EXPECT_EQ(errorOf(Rif, "h8 h9 i9 white i8 g7", "j7"), std::nullopt)
        << "that mirror would swap the colours";
}

TEST(Opening, NeedsRoomForItsSquares) {
    EXPECT_EQ((Rules{.size = {8, 15}, .opening = Pro}.error()), RulesError::TooSmallForOpening);
    EXPECT_EQ((Rules{.size = {5, 5}, .opening = Swap2}.error()), std::nullopt);
}

TEST(NamedOpening, EveryThreeStonesInTheCentralSquaresHaveOneOf26Names) {
    std::set<std::string> codes;
    for (const Action second : openingActions(opened(Rif, "h8"))) {
        for (const Action third : openingActions(opened(Rif, "h8 " + toText(second.point())))) {
            codes.insert(NamedOpening::of(std::array{at("h8"), second.point(), third.point()}, {})
                             .value()
                             .code());
        }
    }
    EXPECT_EQ(codes.size(), 26U);
    EXPECT_EQ(NamedOpening::of(points("h8 g8 g7 a1"), {})->code(), "D4");
    EXPECT_EQ(NamedOpening::of(points("h8 i9 i7"), {})->code(), "I7");
    EXPECT_EQ(NamedOpening::of(points("h8 i9 f6"), {})->code(), "I13");
    EXPECT_EQ(NamedOpening::of(points("g8 h9 i9"), {}), std::nullopt);
}

}  // namespace
}  // namespace gomoku::test
