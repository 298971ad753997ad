#include "app/control/engines/engine_seat.h"

#include "app/control/engines/process_player.h"

namespace gomoku {
namespace {

constexpr std::chrono::seconds latenessForgiven{5};

}  // namespace

struct EngineSeat::Connection {
    EngineProgram program;
    std::shared_ptr<EngineLog> log;
    std::optional<ProcessPlayer> player;
};

EngineSeat::EngineSeat(Computer& computer, EngineProgram program, std::shared_ptr<EngineLog> log)
    : ComputerSeat(computer, engine::highestLevel), connection_(std::make_shared<Connection>()) {
    connection_->program = std::move(program);
    connection_->log = std::move(log);
}

EngineSeat::~EngineSeat() {
    worker().post([connection = connection_] { connection->player.reset(); });
}

void EngineSeat::takeTurn(const Turn& turn, const OnDecision& onDecision) {
    const auto work = [connection = connection_, turn](const Worker::Job& job) -> DecisionOrFault {
        if (job.cancelled.stop_requested()) return Decision{};
        const ProcessPlayer::Timing timing{turn.request.time, latenessForgiven, turn.timeLeft,
                                           job.stop};
        std::optional<ProcessPlayer>& player = connection->player;
        if (!player)
            player.emplace(connection->program, timing, turn.request.seed, connection->log);
        player->setTiming(timing);
        const OrFault<Action> action = player->act(turn.position, turn.history, job.cancelled);
        if (!action) return tl::unexpected(action.error());
        return Decision{*action, player->usedStandIn()};
    };
    worker().start(work, onDecision);
}

}  // namespace gomoku
