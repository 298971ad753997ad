#include <list>

#include <benchmark/benchmark.h>

#include "tests/support/network.h"

namespace gomoku::test {
namespace {

/// From a guest's sending a move, through the host, until the guest and every watcher have been
/// told of it. Both seats are guests, under Renju so that fouls are worked out. All of them share
/// this machine.
void moveReachesEveryone(benchmark::State& state) {
    using Stopwatch = std::chrono::steady_clock;
    const Player remotePlayer{.remote = RemotePlayer{}};
    const GameSetup setup{.rules = {.winRule = WinRule::Renju},
                          .players = {{remotePlayer, remotePlayer}}};
    GameController controller;
    CurrentGame current(controller);
    Host host(current);
    host.setPlace(loopback);
    controller.newGame(setup);
    std::list<Caller> everyone;
    const PerSeat<Caller*> players{{&everyone.emplace_back(host.link(Seat::First)),
                                    &everyone.emplace_back(host.link(Seat::Second))}};
    for (int count = 0; count < state.range(); ++count) everyone.emplace_back(host.watchLink());
    AWAIT(players[Seat::First]->last<remote::State>().watchers == state.range());
    for (Caller& caller : everyone) caller.catchUp();

    std::vector<double> milliseconds;
    int tried = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const Position& position = controller.position();
        const int movesBefore = position.moveCount();
        Point point;
        // Scattered so that no row grows long.
        do {
            const int index = 97 * ++tried % 225;
            point = {index % 15, index / 15};
        } while (position.moveError(position.actionAt(point)));
        Caller& mover = *players[position.seatToAct()];
        const remote::Act act{mover.last<remote::State>().turn, toText(point)};
        for (Caller& caller : everyone) caller.heard.clear();

        const auto start = Stopwatch::now();
        mover.say(act);
        await("everyone to hear the move", [&] {
            return std::ranges::none_of(everyone,
                                        [](const Caller& caller) { return caller.heard.empty(); });
        });
        const std::chrono::duration<double> taken = Stopwatch::now() - start;
        state.SetIterationTime(taken.count());
        milliseconds.push_back(1000 * taken.count());
        if (controller.position().moveCount() != movesBefore + 1)
            state.SkipWithError("no move was made");
    }
    std::ranges::sort(milliseconds);
    state.counters["median_ms"] = milliseconds[milliseconds.size() / 2];
    state.counters["worst_ms"] = milliseconds.back();
}
BENCHMARK(moveReachesEveryone)
    ->Arg(50)
    ->Iterations(60)
    ->UseManualTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gomoku::test
