#pragma once

#include <functional>
#include <memory>

#include "app/control/base/worker.h"
#include "app/control/engines/engine_log.h"
#include "app/control/play/player.h"
#include "core/coach/threats.h"
#include "core/match/entrant.h"

namespace gomoku {

/// Does a game's thinking on a worker thread, with the built-in engine or another. One question is open
/// at a time: a new one cancels it, and a cancelled one is never answered.
class Computer {
public:
    /// Finds the built-in engine's move once the opening is over. Tests put their own in its place.
    using MoveSearch = std::function<std::optional<Point>(const Position&, const engine::MoveRequest&,
                                                          const std::stop_token&)>;

    struct Turn {
        Position position;
        std::vector<Action> history;
        Player player;
        engine::MoveRequest request;
        std::optional<std::chrono::milliseconds> timeLeft;
    };
    struct Decision {
        Action action;
        bool byStandIn = false;  ///< Another engine holds the seat, but could not do this opening step.
    };
    struct Hint {
        Action action;
        std::optional<coach::Purpose> purpose;  ///< For a stone after the opening.
    };
    using DecisionOrFault = tl::expected<Decision, match::Fault>;

    explicit Computer(MoveSearch search);
    ~Computer();
    Computer(const Computer&) = delete;
    Computer& operator=(const Computer&) = delete;

    [[nodiscard]] const std::shared_ptr<EngineLog>& log() const { return log_; }
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

    void decide(const Turn& turn, const std::function<void(const DecisionOrFault&)>& done);
    void findHint(const Position& position, const std::function<void(const Hint&)>& done);
    void considerDraw(const Position& position, Colour colour,
                      const std::function<void(bool accepted)>& done);

    void cancel() { worker_.cancel(); }
    void hurry() { worker_.hurry(); }
    void wait() { worker_.wait(); }

    /// Ends the process of the engine in `seat`, if it has one.
    void dismiss(Seat seat);

private:
    struct Mind;

    std::shared_ptr<EngineLog> log_ = std::make_shared<EngineLog>();
    std::unique_ptr<Mind> mind_;  ///< Only the worker's thread touches it.
    Worker worker_;
};

}  // namespace gomoku
