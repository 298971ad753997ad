#pragma once

#include "app/control/engines/engine_log.h"
#include "app/control/play/seat_agent.h"

namespace gomoku {

/// Another engine, in a process of its own. The protocol has no requests, so the built-in engine
/// answers them.
class EngineSeat final : public ComputerSeat {
public:
    EngineSeat(Computer& computer, EngineProgram program, std::shared_ptr<EngineLog> log);

    /// The process ends a moment later, on the worker's thread.
    ~EngineSeat() override;

    void takeTurn(const Turn& turn, const OnDecision& onDecision) override;
    void ponder(const Position* /*position*/) override {}

private:
    struct Connection;

    std::shared_ptr<Connection> connection_;  ///< Only the worker's thread touches what it holds.
};

}  // namespace gomoku
