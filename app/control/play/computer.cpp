#include "app/control/play/computer.h"

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds hintTime{400};
constexpr std::chrono::milliseconds timeToProveHint{150};

}  // namespace

/// It is made when first wanted, so that a game between people costs no memory for it.
engine::Engine& Computer::builtInEngine() {
    if (!engine_) engine_.emplace();
    return *engine_;
}

Action Computer::choose(const Position& position, const engine::MoveRequest& request,
                        const std::stop_token& stop) {
    if (!search_ || !position.opening().isOver()) {
        return engine::chooseAction(builtInEngine(), position, request, stop);
    }
    const std::optional<Point> point = search_(position, request, stop);
    return point ? Action::place(position.turn(), *point) : Action::pass(position.turn());
}

void Computer::decide(const Position& position, const engine::MoveRequest& request,
                      const std::function<void(Action)>& done) {
    const auto work = [this, position, request](const std::stop_token& stop) {
        return choose(position, request, stop);
    };
    worker_.start(work, done);
}

void Computer::findHint(const Position& position, const std::function<void(const Hint&)>& done) {
    const auto work = [this, position](const std::stop_token& stop) {
        Hint hint{choose(position, {.time = hintTime}, stop), std::nullopt};
        if (hint.action.isPlace() && position.opening().isOver()) {
            hint.purpose = coach::purposeOf(position, hint.action.point(), timeToProveHint, stop);
        }
        return hint;
    };
    worker_.start(work, done);
}

void Computer::considerDraw(const Position& position, Colour colour, const std::function<void(bool)>& done) {
    const auto work = [this, position, colour](const std::stop_token& stop) {
        return engine::acceptsDraw(builtInEngine(), position, colour, stop);
    };
    worker_.start(work, done);
}

}  // namespace gomoku
