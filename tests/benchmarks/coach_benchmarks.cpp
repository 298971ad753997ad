#include <benchmark/benchmark.h>

#include "tests/benchmarks/mistake_trial.h"
#include "tests/support/random_opener.h"
#include "tests/support/thrown_games.h"

namespace gomoku::test {
namespace {

/// The first 60 moves of a game at one level. The lower it is, the more bad moves need a closer
/// look.
void reviewSixtyMoves(benchmark::State& state) {
    engine::Engine engine;
    std::vector<Action> moves;
    for (std::uint64_t seed = 0; moves.size() < 60; ++seed) {
        moves.clear();
        for (Position position(renju); !position.isOver() && moves.size() < 60;) {
            position.force(moves.emplace_back(engine::chooseAction(
                engine, position, {.level = static_cast<int>(state.range(0)), .seed = seed})));
        }
    }
    const Record record = Record::ofMoves(renju, moves);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            coach::review(coach::PlayedLine::of(record, record.tree.mainLine())));
}
BENCHMARK(reviewSixtyMoves)
    ->Arg(2)
    ->Arg(7)
    ->Iterations(1)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

// These measure judgement rather than speed, and take minutes.

void trialOfTurningPoints(benchmark::State& state) {
    while (state.KeepRunning()) state.counters["found_of_20"] = turningPointsFound(20);
}
BENCHMARK(trialOfTurningPoints)->Iterations(1)->Unit(benchmark::kSecond);

void trialOfMistakePuzzles(benchmark::State& state) {
    MistakeTrial trial;
    while (state.KeepRunning()) {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Record record = beginnersGame(seed);
            const coach::PlayedLine line = coach::PlayedLine::of(record, record.tree.mainLine());
            trial.add(line, coach::review(line).value());
        }
    }
    state.counters["wins"] = trial.wins;
    state.counters["defences"] = trial.defences;
    state.counters["solutions_refused"] = trial.solutionsRefused;
    state.counters["other_moves"] = trial.otherMoves;
    state.counters["other_moves_refused"] = trial.otherMovesRefused;
}
BENCHMARK(trialOfMistakePuzzles)->Iterations(1)->Unit(benchmark::kSecond);

void trialOfOpenings(benchmark::State& state, OpeningRule rule) {
    while (state.KeepRunning())
        state.counters["score_of_100"] =
            100 * playRandomOpener(rule, 100, {.level = 7}).tally.score();
}
BENCHMARK_CAPTURE(trialOfOpenings, swap2, OpeningRule::Swap2)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(trialOfOpenings, taraguchi, OpeningRule::Taraguchi10)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gomoku::test
