#include <ctime>

#include <benchmark/benchmark.h>

#include "tests/benchmarks/generated_files.h"
#include "tests/support/live_window.h"

// In each of these the column CPU is the window's own thread, and `all_threads_ms` includes the
// workers.

namespace gomoku::test {
namespace {

/// A window with the file named by GOMOKU_LIBRARY, or a generated one of 1.37 million moves.
struct LibraryDesk {
    LibraryDesk() {
        const QString named = qEnvironmentVariable("GOMOKU_LIBRARY");
        user.open("library.lib",
                  named.isEmpty() ? generatedLibrary(1'370'000) : Files::read(named).value());
        user.controller->step(5);
        waitUntilIdle();
    }

    /// Until no thread has had anything to do for longer than any timer waits.
    static void waitUntilIdle() {
        for (std::clock_t before = 0; std::clock() - before > CLOCKS_PER_SEC / 200;) {
            before = std::clock();
            QEventLoop loop;
            QTimer::singleShot(std::chrono::milliseconds(700), &loop, &QEventLoop::quit);
            loop.exec();
        }
    }

    static void measure(benchmark::State& state, const std::function<void()>& act) {
        const std::clock_t start = std::clock();
        while (state.KeepRunning()) {
            act();
            waitUntilIdle();
        }
        state.counters["all_threads_ms"] =
            1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }

    LiveWindow user;
};

void libraryCommand(benchmark::State& state, const char* command) {
    LibraryDesk desk;
    LibraryDesk::measure(state, [&] { desk.user.choose(command); });
}
BENCHMARK_CAPTURE(libraryCommand, rotate, "turnRight")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(libraryCommand, search, "searchComments")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(libraryCommand, nextMark, "nextMark")
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

void libraryEditAfterUndoneRotation(benchmark::State& state) {
    LibraryDesk desk;
    desk.user.choose("turnRight");
    LibraryDesk::waitUntilIdle();
    LibraryDesk::measure(state, [&] {
        desk.user.choose("undo");
        desk.user.choose("letterMoves");
    });
}
BENCHMARK(libraryEditAfterUndoneRotation)->Iterations(1)->Unit(benchmark::kMillisecond);

void libraryMergedIntoEmptyRecord(benchmark::State& state) {
    LibraryDesk desk;
    Workspace& records = desk.user.workspace;
    const Workspace::Id library = records.front().id;
    records.open(Document(Game(renju)));
    records.show(library);
    LibraryDesk::waitUntilIdle();
    auto* targets = desk.user.window.findChild<QMenu*>("mergeInto");
    emit targets->aboutToShow();
    LibraryDesk::measure(state, [&] { targets->actions().front()->trigger(); });
    state.counters["moves"] = static_cast<double>(desk.user.controller->game().tree().moveCount());
}
BENCHMARK(libraryMergedIntoEmptyRecord)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gomoku::test
