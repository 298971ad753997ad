#pragma once

#include <chrono>

#include "app/control/engines/engine_process.h"

namespace gomoku {

/// Another engine as one side of a game. The built-in engine stands in for the opening steps that
/// it cannot do: all but those of Swap2, and those too if it does not answer SWAP2BOARD.
class ProcessPlayer final : public match::Player {
public:
    struct Timing {
        std::chrono::milliseconds move{100};
        /// How late a move may be before it is a fault.
        std::chrono::milliseconds tolerance{2000};
        std::optional<std::chrono::milliseconds> left;
        std::stop_token hurry;
    };

    ProcessPlayer(const EngineProgram& program, Timing timing, std::uint64_t seed,
                  std::shared_ptr<EngineLog> log = {});

    void setTiming(Timing timing) { timing_ = std::move(timing); }

    /// Without this the engine uses as many as it likes. It takes effect at the next `begin`.
    void setThreads(std::optional<int> threads) { threads_ = threads; }

    /// Whether the latest action was the built-in engine's.
    [[nodiscard]] bool usedStandIn() const { return usedStandIn_; }

    OrFault<> begin(const Rules& rules, const std::stop_token& stop) override;
    void awaitReadiness() override { process_.awaitReadiness(); }

    /// After a fault the process has ended, and the next call starts it again.
    OrFault<Action> act(const Position& position, const std::vector<Action>& history,
                        const std::stop_token& stop) override;

private:
    OrFault<> ensureStarted(const Rules& rules, const std::stop_token& stop);
    OrFault<> clearBoard(const std::stop_token& stop);
    OrFault<protocol::Reply> ask(const std::string& command, Size size,
                                 const std::stop_token& stop);
    OrFault<Action> move(const Position& position, const std::vector<Action>& history,
                         const std::stop_token& stop);
    std::optional<Action> swap2Action(const Position& position, const std::vector<Action>& history,
                                      const std::stop_token& stop);

    EngineProcess process_;
    Timing timing_;
    std::optional<int> threads_;
    std::uint64_t seed_;
    std::vector<Action> knownStones_;
    std::vector<Action> plannedHistory_;  ///< With the whole of its latest turn in Swap2.
    std::size_t planStart_ = 0;
    bool knowsSwap2_ = true;
    bool usedStandIn_ = false;
};

}  // namespace gomoku
