#pragma once

#include "app/control/engines/engine_process.h"

namespace gomoku {

/// Live analysis by another engine, if it reports its search as Rapfi does. Its calls block.
class ProcessAnalyst {
public:
    ProcessAnalyst(const EngineProgram& program, std::shared_ptr<EngineLog> log);

    [[nodiscard]] const EngineProgram& program() const { return program_; }

    /// Goes on until `stop`, or until the engine has no more to say. The result is whether it reported
    /// anything.
    OrFault<bool> analyse(const Position& position, const std::vector<Action>& history, int lines,
                          const std::stop_token& stop, const engine::ProgressCallback& progress);

private:
    OrFault<bool> listen(const Position& position, const std::stop_token& stop,
                         const engine::ProgressCallback& progress);

    EngineProgram program_;
    EngineProcess process_;
    Rules rules_;
};

}  // namespace gomoku
