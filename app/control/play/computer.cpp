#include "app/control/play/computer.h"

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds hintTime{400};

/// Someone who has left the board should not come back to a hot machine.
constexpr std::chrono::minutes longestPonder{5};

}  // namespace

Computer::Computer(MoveSearch search, QObject* parent)
    : QObject(parent), search_(std::move(search)) {
    ponderTimer_.setSingleShot(true);
    ponderTimer_.callOnTimeout([this] {
        if (isPondering()) worker_.hurry();
    });
}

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
    stopPondering();
    lastRequest_ = request;
    pondered_.reset();
    worker_.start(work, done);
}

Computer::Hint Computer::hintFor(const Position& position, const std::stop_token& stop) {
    if (!position.opening().isOver()) return {choose(position, {.time = hintTime}, stop)};
    coach::Judge judge(stop);
    std::optional<coach::Advice> advice;
    if (!search_) {
        advice = coach::advise(judge, position);
    } else if (const std::optional<Point> point = search_(position, {.time = hintTime}, stop)) {
        const coach::Assessment reply = judge.glance(coach::withStone(position, *point));
        advice = coach::adviceOn(judge, position, reply.before(point));
    }
    if (!advice) return {Action::pass(position.turn())};
    return {Action::place(position.turn(), advice->move), advice->purpose, advice};
}

void Computer::findHint(const Position& position, const std::function<void(const Hint&)>& done) {
    worker_.start([this, position](const std::stop_token& stop) { return hintFor(position, stop); },
                  done);
}

void Computer::considerDraw(const Position& position, Colour colour,
                            const std::function<void(bool)>& done) {
    const auto work = [this, position, colour](const std::stop_token& stop) {
        return engine::acceptsDraw(builtInEngine(), position, colour, stop);
    };
    stopPondering();
    worker_.start(work, done);
}

void Computer::ponder(const Position& position) {
    if (!lastRequest_ || isBusy() || pondered_ == position.board()) return;
    // A failure costs only a head start, and so is not worth a message.
    const auto work = [this, position, request = *lastRequest_](const std::stop_token& stop) {
        engine::ponder(builtInEngine(), position, request, stop);
        return Result<>();
    };
    worker_.start(work, [this, board = position.board()](const Result<>& /*ending*/) {
        isPondering_ = false;
        pondered_ = board;
    });
    isPondering_ = true;
    ponderTimer_.start(longestPonder);
}

void Computer::stopPondering() {
    if (isPondering()) worker_.cancel();
    isPondering_ = false;
}

}  // namespace gomoku
