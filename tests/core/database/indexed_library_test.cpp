#include "core/database/position_index.h"
#include "tests/core/database/stored_games.h"

namespace gomoku::test {
namespace {

/// "g7=a(comment) i8=()"
std::string entriesOf(const std::string& sgf, const Position& position) {
    LookupResult lookup(position);
    IndexedLibrary(readOne(sgf)).explore(lookup);
    std::string text = lookup.position().comment();
    for (const LookupMove& move : lookup.moves()) {
        text += ' ' + (move.point ? toText(*move.point) : "pass") + '=' + move.label() + '(' +
                move.comment() + ')';
    }
    return text;
}

TEST(IndexedLibrary, TurnsMovesAndLabelsToTheBoard) {
    const std::string library =
        "(;GM[4];B[hh];W[hg];B[ig]C[花月]LB[gi:a][jf:胜][hh:1](;W[gi]C[最强])(;W[ih]LB[ih:b])(;W[])"
        "(;W[hh]))";
    EXPECT_EQ(entriesOf(library, after("h8 h9 i9")), "花月 g7=a(最强) i8=b() pass=() j10=胜()");
    EXPECT_EQ(entriesOf(library, after("g9 h9 h8")), "花月 i7=a(最强) g8=b() pass=() f10=胜()");
    EXPECT_EQ(entriesOf(library, after("h8 h9 i9", {.winLength = 6})), "");
}

TEST(IndexedLibrary, JoinsTranspositionsAndMovesThatAreAlike) {
    const std::string library =
        "(;GM[4];B[hh](;W[hg]LB[gg:a];B[gg]C[one])(;W[ih]LB[ii:b](;B[ii]C[two])(;B[ig]C[one])(;B["
        "jh])))";
    EXPECT_EQ(entriesOf(library, after("h8 h9")), " g9=a/b(one\ntwo) h10=()");
}

}  // namespace
}  // namespace gomoku::test
