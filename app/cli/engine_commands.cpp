#include "app/cli/engine_commands.h"

#include <QJsonArray>

#include "app/control/play/words.h"
#include "core/engine/bench.h"

namespace gomoku::cli {

QString EngineCommands::describe(const engine::Solution& solution, Colour mover) {
    if (solution.result == engine::Solution::Result::None)
        return tr("%1 has no such forced win.").arg(Words::colour(mover));
    if (solution.isOutOfMemory)
        return tr("No win was found within the memory limit. More time would not help.");
    if (solution.result == engine::Solution::Result::Unknown)
        return tr("No win was found in the time given.");
    return tr("%1 wins: %2").arg(Words::colour(mover), Words::points(solution.line));
}

int EngineCommands::solve(const Console& console, const Input& input, engine::SolveMode mode,
                          std::chrono::milliseconds time) {
    engine::Solver solver;
    return RecordCommands(console, input)
        .forEachPosition([&](const Position& position) -> Result<> {
            if (!engine::canPlay(position.rules()))
                return tl::unexpected(Words::computerCannotPlay());
            const engine::Solution solution = solver.solve(position, mode, time);
            if (!input.json) {
                console.print(position.isOver() ? Words::outcome(*position.outcome())
                                                : describe(solution, position.turn()));
                return {};
            }
            QJsonArray line;
            for (const Point point : solution.line) line.append(toQString(toText(point)));
            console.print({{"result", toQString(toText(solution.result))}, {"line", line}});
            return {};
        });
}

int EngineCommands::bench(const Console& console, int depth, int threads, bool json) {
    const engine::BenchResult result = engine::runBench(depth, threads);
    const auto nodes = static_cast<qint64>(result.nodes);
    const qint64 milliseconds = result.time.count();
    if (json) {
        console.print({{"nodes", nodes}, {"ms", milliseconds}});
    } else {
        console.print(tr("%L1 nodes in %L2 ms: %L3 nodes a second")
                          .arg(nodes)
                          .arg(milliseconds)
                          .arg(nodes * 1000 / std::max<qint64>(milliseconds, 1)));
    }
    return 0;
}

}  // namespace gomoku::cli
