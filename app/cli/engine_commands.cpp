#include <algorithm>

#include "app/cli/commands.h"
#include "app/control/play/words.h"
#include "core/engine/bench.h"
#include "core/engine/search_board.h"

namespace gomoku::cli {
namespace {

QString solutionText(const engine::Solution& solution, Colour mover) {
    if (solution.result == engine::Solution::Result::None)
        return Cli::tr("%1 has no such forced win.").arg(Words::colour(mover));
    if (solution.isOutOfMemory)
        return Cli::tr("No win was found within the memory limit. More time would not help.");
    if (solution.result == engine::Solution::Result::Unknown)
        return Cli::tr("No win was found in the time given.");
    return Cli::tr("%1 wins: %2").arg(Words::colour(mover), Words::points(solution.line));
}

}  // namespace

int runSolve(const Console& console, const Input& input, engine::SolveMode mode,
             std::chrono::milliseconds time) {
    engine::Solver solver;
    return forEachPosition(console, input, [&](const Position& position) -> Result<> {
        if (!engine::canPlay(position.rules())) return tl::unexpected(Words::computerCannotPlay());
        const engine::Solution solution = solver.solve(position, mode, time);
        if (input.json) {
            console.print(
                {{"result", jsonName(solution.result)}, {"line", jsonNames(solution.line)}});
        } else {
            console.print(position.isOver() ? Words::outcome(*position.outcome())
                                            : solutionText(solution, position.turn()));
        }
        return {};
    });
}

int runBench(const Console& console, int depth, int threads, bool json) {
    const engine::BenchResult result = engine::runBench(depth, threads);
    const auto nodes = static_cast<qint64>(result.nodes);
    const qint64 milliseconds = result.time.count();
    if (json) {
        console.print({{"nodes", nodes}, {"ms", milliseconds}});
    } else {
        console.print(Cli::tr("%L1 nodes in %L2 ms: %L3 nodes a second")
                          .arg(nodes)
                          .arg(milliseconds)
                          .arg(nodes * 1000 / std::max<qint64>(milliseconds, 1)));
    }
    return 0;
}

}  // namespace gomoku::cli
