#pragma once

#include "app/control/engines/engine_process.h"
#include "core/protocol/message_reader.h"

namespace gomoku {

/// Live analysis by another engine, if it reports its search in INFO or MESSAGE lines. Its calls
/// block.
class ProcessAnalyst {
public:
    ProcessAnalyst(const EngineProgram& program, std::shared_ptr<EngineLog> log);

    [[nodiscard]] const EngineProgram& program() const { return program_; }

    /// For the next analysis. An engine that does not know these settings ignores them.
    void setResources(int threads, int hashMegabytes);

    /// Goes on until `stop`, or until the engine has no more to say. The result is whether it
    /// reported anything. An engine without Yixin's commands gives one line, after a few seconds.
    /// Of `limits`, it heeds the lines and the excluded points.
    OrFault<bool> analyse(const Position& position, const std::vector<Action>& history,
                          const engine::Limits& limits, const std::stop_token& stop,
                          const engine::ProgressCallback& onResult);

private:
    struct Question {
        Board board;
        std::string command;
        bool isEndless = false;  ///< The engine thinks until it is stopped.
        std::stop_token stop;
        engine::ProgressCallback progress;
    };
    enum class Ending : std::uint8_t { Silent, Reported, Interrupted };

    OrFault<> prepare(const Rules& rules, const std::stop_token& stop);
    OrFault<bool> ask(const Question& question);
    OrFault<Ending> listen(const Question& question, bool mayInterrupt);

    EngineProgram program_;
    EngineProcess process_;
    Rules rules_;
    std::string resources_;
    protocol::MessageReader messages_{Board(Size{})};
    bool knowsYixinCommands_ = true;
};

}  // namespace gomoku
