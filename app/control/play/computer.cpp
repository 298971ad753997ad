#include "app/control/play/computer.h"

#include "app/control/engines/process_entrant.h"

namespace gomoku {
namespace {

using namespace std::chrono_literals;

constexpr auto hintTime = 400ms;
constexpr auto timeToProveHint = 150ms;
constexpr auto engineTolerance = 5s;

}  // namespace

struct Computer::Mind {
    MoveSearch search;
    std::optional<engine::Engine> builtIn;
    PerSeat<std::unique_ptr<ProcessEntrant>> entrants;

    /// It is made when first wanted, so that a game between people costs no memory for it.
    engine::Engine& engine() { return builtIn ? *builtIn : builtIn.emplace(); }

    Action act(const Position& position, const engine::MoveRequest& request, const std::stop_token& stop) {
        if (!search || !position.opening().isOver())
            return engine::chooseAction(engine(), position, request, stop);
        const auto point = search(position, request, stop);
        return point ? Action::place(position.turn(), *point) : Action::pass(position.turn());
    }
};

Computer::Computer(MoveSearch search) : mind_(std::make_unique<Mind>(Mind{std::move(search)})) {}

Computer::~Computer() {
    cancel();
    for (const Seat seat : seats) dismiss(seat);
}

void Computer::dismiss(Seat seat) {
    worker_.post([mind = mind_.get(), seat] { mind->entrants[seat].reset(); });
}

void Computer::decide(const Turn& turn, const std::function<void(const DecisionOrFault&)>& done) {
    const auto work = [mind = mind_.get(), log = log_, turn](const Worker::Job& job) -> DecisionOrFault {
        if (!turn.player.engine) return Decision{mind->act(turn.position, turn.request, job.stop)};
        if (job.cancelled.stop_requested()) return Decision{};
        const ProcessEntrant::Timing timing{turn.request.time, engineTolerance, turn.timeLeft, job.stop};
        std::unique_ptr<ProcessEntrant>& entrant = mind->entrants[turn.position.seatToAct()];
        if (!entrant)
            entrant = std::make_unique<ProcessEntrant>(*turn.player.engine, timing, turn.request.seed, log);
        entrant->setTiming(timing);
        return entrant->act(turn.position, turn.history, job.cancelled).map([&](Action action) {
            return Decision{action, entrant->usedStandIn()};
        });
    };
    worker_.start(work, done);
}

void Computer::findHint(const Position& position, const std::function<void(const Hint&)>& done) {
    const auto work = [mind = mind_.get(), position](const std::stop_token& stop) {
        Hint hint{mind->act(position, {.time = hintTime}, stop), std::nullopt};
        if (hint.action.isPlace() && position.opening().isOver()) {
            hint.purpose = coach::purposeOf(position, hint.action.point(), timeToProveHint, stop);
        }
        return hint;
    };
    worker_.start(work, done);
}

void Computer::considerDraw(const Position& position, Colour colour, const std::function<void(bool)>& done) {
    worker_.start(
        [mind = mind_.get(), position, colour](const std::stop_token& stop) {
            return engine::acceptsDraw(mind->engine(), position, colour, stop);
        },
        done);
}

}  // namespace gomoku
