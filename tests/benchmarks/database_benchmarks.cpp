#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#include "app/control/base/file_names.h"
#include "app/control/base/files.h"
#include "app/control/explorer/explorer_source.h"
#include "app/desktop/explorer/explorer_commands.h"
#include "core/formats/write.h"
#include "tests/benchmarks/generated_files.h"
#include "tests/benchmarks/peak_memory.h"
#include "tests/support/live_window.h"
#include "tests/support/reading.h"

namespace gomoku::test {
namespace {

constexpr int gamesInCollection = 100'000;

/// As in real games, the first moves are nearly always the same, and each later one is less so.
Record generatedGame(engine::Random& random) {
    Board board;
    std::vector<Action> moves;
    while (moves.size() < 33) {
        const int reach = std::min(7, (static_cast<int>(moves.size()) + 2) / 3);
        const Point point{7 + random.between(-reach, reach), 7 + random.between(-reach, reach)};
        if (!board.isEmpty(point)) continue;
        moves.push_back(Action::place(colours[moves.size() % 2], point));
        board.set(point, moves.back().colour());
    }
    Record game = Record::ofMoves(renju, moves);
    game.info.result = StatedResult{colours[random.between(0, 1)]};
    return game;
}

/// The file that GOMOKU_GAMES names, or else generated games.
QString collectionIn(const QTemporaryDir& folder) {
    if (qEnvironmentVariableIsSet("GOMOKU_GAMES")) return qEnvironmentVariable("GOMOKU_GAMES");
    engine::Random random(1);
    std::string sgf;
    for (int game = 0; game < gamesInCollection; ++game)
        sgf += formats::writeSgf(generatedGame(random));
    if (!Files::write(folder.filePath("games.sgf"), sgf))
        throw std::runtime_error("cannot write the games");
    return folder.filePath("games.sgf");
}

void importCollection(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString games = collectionIn(folder);
    while (state.KeepRunning()) {
        state.counters["games"] =
            Importing::run(folder.filePath("games.gomokudb"), {games}, {}).value().added;
    }
    notePeakMemory(state);
}
BENCHMARK(importCollection)->Iterations(1)->Unit(benchmark::kSecond);

/// Imports `games` again and again, each time with other players, events and dates.
void fillWithCopies(GameDatabase& database, const formats::Catalogue& games, std::int64_t copies) {
    engine::Random random(2);
    for (std::int64_t copy = 0; copy < copies; ++copy) {
        GameImport import(database);
        for (std::size_t index = 0; index < games.size(); ++index) {
            Record game = games.record(index);
            for (std::string& name : game.info.players.values)
                name = "棋手 " + std::to_string(random.between(10'000, 19'999));
            game.info.event = "Event " + std::to_string(random.between(1, 5000));
            game.info.date = std::to_string(random.between(1990, 2025)) + "-06-01";
            import.add(game).value();
        }
        if (!import.commit("games", {})) throw std::runtime_error("the import failed");
    }
}

/// In processor time, which other programs do not lengthen.
template <typename Work>
double millisecondsFor(Work work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// The first sixteen positions of fifty of the games, the empty board among them.
std::vector<Position> earlyPositionsOf(const formats::Catalogue& games) {
    std::vector<Position> positions;
    for (std::size_t index = 0; index < games.size(); index += games.size() / 50 + 1) {
        const Record game = games.record(index);
        Position position(game.rules);
        for (const Action move : game.mainMoves()) {
            if (position.moveCount() < 16) positions.push_back(position);
            position.force(move);
        }
    }
    return positions;
}

/// What the explorer asks for each position: the figures, and a page of games.
void exploreDatabase(benchmark::State& state) {
    const QTemporaryDir folder;
    const std::filesystem::path path = FileNames::native(folder.filePath("games.gomokudb"));
    const auto games = formats::Catalogue::read(Files::read(collectionIn(folder)).value()).value();
    {
        GameDatabase database = GameDatabase::openOrCreate(path).value();
        fillWithCopies(database, games, state.range(0));
    }
    GameDatabase database = GameDatabase::open(path).value();
    const auto ask = [&](const Position& position, const GameFilter& filter) {
        return millisecondsFor([&] {
            LookupResult findings(position);
            const std::vector<GameId> found = database.explore(findings, filter).value();
            benchmark::DoNotOptimize(database.summaries(
                std::span(found).last(std::min<std::size_t>(found.size(), 100))));
        });
    };
    const std::vector<Position> positions = earlyPositionsOf(games);
    const std::vector<std::pair<std::string, GameFilter>> filters{
        {"all", {}},
        {"player", {.player = "棋手 12345"}},
        {"dates", {.from = GameDate{2000}, .rule = WinRule::Renju}}};
    while (state.KeepRunning()) {
        for (const auto& [name, filter] : filters) {
            state.counters[name + "_first_ms"] = ask(positions.front(), filter);
            double worst = 0;
            double total = 0;
            for (const Position& position : positions) {
                const double time = ask(position, filter);
                worst = std::max(worst, time);
                total += time;
            }
            state.counters[name + "_worst_ms"] = worst;
            state.counters[name + "_mean_ms"] = total / static_cast<double>(positions.size());
        }
    }
    state.counters["file_MB"] = static_cast<double>(std::filesystem::file_size(path)) / 1e6;
}
BENCHMARK(exploreDatabase)->Arg(1)->Arg(10)->Iterations(1)->Unit(benchmark::kSecond);

/// Of the file that GOMOKU_LIBRARY names, or else a generated one: the indexing, and then 2,000
/// positions.
void indexLibrary(benchmark::State& state) {
    const QString path = qEnvironmentVariable("GOMOKU_LIBRARY");
    const Record record =
        readOne(path.isEmpty() ? generatedLibrary(1'370'000) : Files::read(path).value());
    std::optional<IndexedLibrary> library;
    while (state.KeepRunning()) library.emplace(record);

    double worst = 0;
    engine::Random random(3);
    for (int sample = 0; sample < 2000; ++sample) {
        std::vector<NodeId> line =
            record.tree.pathTo(NodeId(random.between(0, static_cast<int>(record.tree.size()) - 1)));
        line.resize(random.between(1, static_cast<int>(line.size())));
        LookupResult findings(replay(record, line).position);
        worst = std::max(worst, millisecondsFor([&] { library->explore(findings); }));
    }
    state.counters["moves"] = static_cast<double>(record.tree.moveCount());
    state.counters["worst_answer_ms"] = worst;
    notePeakMemory(state);
}
BENCHMARK(indexLibrary)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Steps through a game while a library is attached and a collection imported, and for 200 steps
/// after. The figures are the processor time that the window's thread spends on a step, with all
/// that follows from it.
void stepBesideTheExplorer(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString games = collectionIn(folder);
    LiveWindow user;
    user.open("game.txt", "h8 h9 i9 i8 g7 j10 g9 g8");
    user.choose("explore");
    AttachedSources& sources = user.window.findChild<ExplorerCommands*>()->sources();
    DatabaseJobs jobs(sources);
    sources.attach({qEnvironmentVariable(
        "GOMOKU_LIBRARY", user.scratch.write("large.lib", generatedLibrary(1'370'000)))});
    jobs.import(folder.filePath("games.gomokudb"), {games}, {});

    const auto threadMilliseconds = [] {
        timespec time{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
        return 1e3 * static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e6;
    };
    double worst = 0;
    double total = 0;
    int steps = 0;
    while (state.KeepRunning()) {
        for (int stepsLeft = 200; stepsLeft > 0; stepsLeft -= jobs.isBusy() ? 0 : 1) {
            const double start = threadMilliseconds();
            user.controller->step(steps % 16 < 8 ? 1 : -1);
            QTest::qWait(50);
            const double time = threadMilliseconds() - start;
            worst = std::max(worst, time);
            total += time;
            ++steps;
        }
    }
    state.counters["worst_ms"] = worst;
    state.counters["mean_ms"] = total / steps;
}
BENCHMARK(stepBesideTheExplorer)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace gomoku::test
