#pragma once

#include <chrono>

#include "app/cli/record_commands.h"
#include "core/engine/solver.h"

namespace gomoku::cli {

/// The commands that run the engine by itself. Each gives its exit status.
struct EngineCommands {
    Q_DECLARE_TR_FUNCTIONS(EngineCommands)

public:
    /// `time` is for each position.
    [[nodiscard]] static int solve(const Console& console, const Input& input,
                                   engine::SolveMode mode, std::chrono::milliseconds time);
    [[nodiscard]] static int bench(const Console& console, int depth, int threads, bool json);

private:
    static QString describe(const engine::Solution& solution, Colour mover);
};

}  // namespace gomoku::cli
