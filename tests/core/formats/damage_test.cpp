#include "core/formats/scanner.h"
#include "tests/core/formats/games_of.h"

namespace gomoku::test {
namespace {

using namespace std::string_literals;

/// A good file in each format and style.
std::vector<std::string> goodFiles() {
    const std::string tree =
        "(;GM[4]SZ[15]PB[Ann]RE[B+R];B[hh]C[good];W[ig](;B[jf]LB[aa:A];W[ke])(;B[gg]))\n";
    return {
        tree + "(;GM[4]SZ[19]AB[cc][dd]AW[ee]PL[B];B[jj];W[kj])\n",
        "(;GM[4]RE[W+]B[hh]W[ig]B[jf]W[ke])",
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,1,0\r\n10,12,350\r\none.exe\r\ntwo.exe\r\n-1\r\n",
        "[Black \"ann\"]\n[White \"bob\"]\n[Result \"0-1\"]\n\n"s +
            "1. h8 i9 2. j8 white 3. -- c3 4. h12 d3 5. -- e3 0-1\n",
        "{[C5][one][two][先手胜][2017.07.29 "s +
            "14:00][cup];B(H,8);W(I,10)MARK[1];B(J,11)}\n{[C5][a][b][平局][][];B(A,1)}",
        "<database><games>\n<game bresult=\"1\"><move>h8 i10 j11</move></game>\n<game><move>a1 "s +
            "b2</move></game></games></database>",
        "Club night\n\n1. h8 i9 2. j10 b11 3. -- c12 1-0\n",
        "h8 i9 j10 b11 c12\nd13 e14\n",
        "h8\ni9\nj10\nb11\n",
        "h8 i9 j10\nh8 a1 b12\n",
        "black=h8,i10 white=g7,b12 turn=white\n",
        "https://example.org/board#h8,i9,j10,b11\n",
        R"([["H8,1","A10,2"],["C3,1","H12,2","C5,1"]])",
        R"({"puzzles":[{"side":2,"blackStones":"C3C12","whiteStones":"H8H10"},)"s +
            R"({"stones":"H8I10"}]})",
        "White to move\n  A B C D E\n5 . . . . . 5\n4 . X . . . 4\n3 . . O . . 3\n"s +
            "2 . . . . . 2\n1 . . . . . 1\n",
        "┌┬┬┬┐\n├●┼┼┤\n├┼○┼┤\n├┼┼┼┤\n└┴┴┴┘\n",
        "15\n15\n3\n7 7\n6 10\n12 9\n",
        formats::gzip(tree)};
}

/// What damage must not change unnoticed: each game's board, stones, tree and result.
std::string essenceOf(const formats::Catalogue& games) {
    std::string text = gamesOf(games);
    for (std::size_t index = 0; index < games.size(); ++index) {
        const Record record = games.record(index);
        text += ' ' + toText(record.rules.size);
        for (std::optional id = NodeId::Root; id; id = record.tree.nextInWalk(*id)) {
            const Action action = record.tree.action(*id);
            if (action.isPlace()) text += ' ' + toText(action.point());
        }
    }
    return text;
}

bool isPunctuation(char byte) {
    return formats::isAscii(byte) && !formats::isLetterOrDigit(byte);
}

/// Stray punctuation, lost punctuation, or a line that has crept in. No format has a check sum, so
/// a changed digit or a line that is lost whole can make another good file, of which no reader
/// could tell.
std::string damaged(std::string file, engine::Random& random) {
    constexpr std::array strays{"]", "[", "(", ")", "{", "}",  ";",  ",",  "\\", "\"",   "<",
                                ">", "-", "?", "&", " ", "\n", "\r", "\t", "；", "\xFF", "~"};
    constexpr std::array lines{"\n---\n", "\nPage two\n", "\n\n", "\n> \n"};
    std::size_t at = random.next() % file.size();
    while (at > 0 && !formats::startsCharacter(file[at])) --at;
    const std::string stray = strays.at(random.next() % strays.size());
    switch (random.between(0, 3)) {
    case 0: return file.insert(at, stray);
    case 1: return file.insert(at, lines.at(random.next() % lines.size()));
    case 2: return isPunctuation(file[at]) ? file.erase(at, 1) : file.insert(at, stray);
    default:
        return formats::isAscii(file[at]) && !formats::isDigit(file[at])
                   ? file.replace(at, 1, stray)
                   : file;
    }
}

bool isSilent(const formats::ReadResult<formats::Catalogue>& games) {
    return games && games->warnings().empty() && games->skipped().empty() &&
           !games->encoding().isWorthSaying();
}

TEST(Damage, ADamagedFileGivesTheSameGamesOrAWarningOrAnError) {
    engine::Random random(13);
    for (const std::string& good : goodFiles()) {
        ASSERT_TRUE(isSilent(formats::Catalogue::read(good))) << good;
        const std::string essence = essenceOf(catalogueOf(good));
        for (int round = 0; round < 2000; ++round) {
            const std::string file = damaged(good, random);
            const auto games = formats::Catalogue::read(file);
            if (!isSilent(games)) continue;
            EXPECT_EQ(essenceOf(*games), essence) << testing::PrintToString(file);
        }
    }
}

TEST(Damage, AFileThatIsCutWithinAGameIsNeverTakenForWhole) {
    const std::vector<std::string> files{
        "(;GM[4];B[hh]C[a](;W[ig])(;W[aa]))",
        "Piskvorky 15x15, 0:0, 0\n8,8,0\n10,12,0\n0",
        "[Result \"0-1\"]\n1. h8 i10 0-1",
        "{[C5][a][b];B(H,8);W(I,10)}",
        "<database><games><game><move>h8 i10</move></game></games></database>",
        R"({"puzzles":[{"stones":"H8I10"},{"stones":"A1"}]})",
        formats::gzip("h8 i10"),
        formats::writeRecords(readAll("(;C[x];B[hh](;W[ig]C[a])(;W[aa]))"),
                              formats::Format::RenLib)};
    for (const std::string& file : files) {
        for (std::size_t length = 1; length < file.size(); ++length) {
            const auto games = formats::Catalogue::read(file.substr(0, length));
            EXPECT_FALSE(isSilent(games) && games->record(0).tree.size() > 1)
                << testing::PrintToString(file.substr(0, length));
        }
    }
}

}  // namespace
}  // namespace gomoku::test
