#include "core/engine/bench.h"

#include <sstream>

#include "core/engine/levels.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {
namespace {

struct BenchPosition {
    WinRule rule;
    int side;
    const char* moves;
};

constexpr std::array<BenchPosition, 8> positions{{
    {WinRule::Freestyle, 15, "h8 i9 f6"},
    {WinRule::Freestyle, 15, "d12 f11 e9 g9 f8 h10"},
    {WinRule::Freestyle, 20, "d4 f5 g3 e6 h6"},
    {WinRule::Standard, 15, "l4 j5 k7 i7 j9 h6"},
    {WinRule::Renju, 15, "h8 h9 j10 i9 i11 k9 j9 j8"},
    {WinRule::Renju, 15, "h8 h9 h6 i8 j7 g8"},
    {WinRule::Caro, 15, "h8 i9 i7 g9 j9 h10"},
    {WinRule::CaroLong, 15, "e5 f6 g5 f4 f5 h5"},
}};

constexpr int fingerprintDepth = 5;
constexpr std::uint64_t fingerprintMoves = 200;

Position positionOf(const BenchPosition& entry) {
    Position position({.size = {entry.side, entry.side}, .winRule = entry.rule});
    std::istringstream moves(entry.moves);
    for (std::string move; moves >> move;)
        position.force(Action::place(position.turn(), *parsePoint(move)));
    return position;
}

}  // namespace

BenchResult runBench(int depth, int threads) {
    BenchResult total;
    Engine engine;
    for (const BenchPosition& entry : positions) {
        const Position position = positionOf(entry);
        // This builds the rule's tables, which must not count as time for the search.
        std::ignore = Engine(1).search(position, {.depth = 1});
        const SearchResult result = engine.search(position, {.depth = depth, .threads = threads});
        total.nodes += result.nodes;
        total.time += result.time;
    }
    return total;
}

std::uint64_t fingerprintOf(int level) {
    // The highest level plays by the clock, so its moves are not the same twice.
    if (level == highestLevel) return runBench(fingerprintDepth).nodes;

    std::uint64_t fingerprint = 0;
    Engine engine;
    Position position = positionOf(positions.front());
    for (std::uint64_t seed = 0; seed < fingerprintMoves; ++seed) {
        const Action action = chooseAction(engine, position, {.level = level, .seed = seed});
        position.force(action);
        fingerprint = scrambled(fingerprint + SearchBoard(position).hash());
        if (position.isOver()) position = positionOf(positions.front());
    }
    return fingerprint;
}

}  // namespace gomoku::engine
