#include "app/control/play/loss_watch.h"

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds timeToProve{400};

}  // namespace

LossWatch::LossWatch(GameController& controller, QObject* parent) : QObject(parent), controller_(controller) {
    connect(&controller, &GameController::played, this, &LossWatch::examine);
    connect(&controller, &GameController::changed, this, &LossWatch::followGame);
    connect(&controller, &GameController::gameReplaced, this, [this] {
        lastLoss_.reset();
        dismiss();
    });
}

void LossWatch::setEnabled(bool enabled) {
    if (std::exchange(enabled_, enabled) && !enabled) dismiss();
}

bool LossWatch::isBehindCursor(NodeId node) const {
    const Game& game = controller_.game();
    return std::ranges::count(std::span(game.line()).first(game.depth() + 1), node) > 0;
}

bool LossWatch::stillMatters(NodeId node) const {
    return isBehindCursor(node) && controller_.mode() == Mode::Play && !controller_.position().isOver();
}

void LossWatch::followGame() {
    if (lastLoss_ && !isBehindCursor(*lastLoss_)) lastLoss_.reset();
    if (warning_ && !stillMatters(warning_->node)) dismiss();
}

void LossWatch::examine(Action action, Seat seat) {
    const Position& position = controller_.position();
    if (!enabled_ || !action.isMove() || !controller_.players()[seat].isPerson() ||
        controller_.mode() != Mode::Play)
        return;
    if (position.isOver() || !position.opening().isOver() || !engine::canPlay(position.rules())) return;
    const auto work = [position](const std::stop_token& stop) {
        engine::Solver solver;
        return coach::findWin(solver, position, timeToProve, stop);
    };
    worker_.start(
        work, [this, action, node = controller_.game().cursor()](const std::optional<coach::ForcedWin>& win) {
            if (!stillMatters(node)) return;
            const bool wasLost =
                lastLoss_ && controller_.game().tree().action(*lastLoss_).colour() == action.colour();
            if (win && !wasLost) {
                lastLoss_ = node;
                warning_ = {node, action, *win};
            } else if (!win && wasLost) {
                lastLoss_.reset();
                warning_.reset();
            }
            emit changed();
        });
}

void LossWatch::takeBack() {
    if (warning_) controller_.goTo(*controller_.game().tree().parent(warning_->node));
}

void LossWatch::dismiss() {
    worker_.cancel();
    warning_.reset();
    emit changed();
}

}  // namespace gomoku
