// What one seat of a live game may ask of the other: a take-back, a draw or a pause.

#include "app/control/play/live_game.h"
#include "core/game/take_back.h"

namespace gomoku {

Seat LiveGame::requestingSeat() const {
    return loneLocalSeat().value_or(position_.seatToAct());
}

void LiveGame::request(Request request, std::function<void()> onGranted) {
    const Seat other = opponent(requestingSeat());
    request_ = {request, other, std::move(onGranted)};
    agents_[other]->consider(request, position_, position_.colourOf(other),
                             [this](bool isGranted) { answer(isGranted); });
    if (request_) emit changed();
}

void LiveGame::answer(bool isGranted) {
    if (!request_) return;
    const OpenRequest answered = std::move(*request_);
    request_.reset();
    if (isGranted) {
        answered.onGranted();
    } else {
        emit changed();
        emit declined(answered.request);
    }
}

bool LiveGame::canTakeBack() const {
    return isActive_ && !isPaused_ && takeBackTarget(gameAtNewest(), loneLocalSeat());
}

void LiveGame::takeBack() {
    if (!canTakeBack()) return;
    request(Request::TakeBack, [this] {
        const NodeId target = *takeBackTarget(gameAtNewest(), loneLocalSeat());
        if (position_.isOver()) reopen();
        moveTo(target);
        document_.goTo(target);
        goOn();
    });
}

/// A game whose end is taken back has no result. Stones stay in the record, to be played again, but a
/// resignation, a draw or a flag fall that stayed there would go on passing for the end.
void LiveGame::reopen() {
    const Action last = document_.game().tree().action(newest_);
    document_.edit([&](Game& game) {
        game.goTo(newest_);
        const bool isMainLine = game.isOnMainLine();
        if (last.isEnding()) game.deleteBranch();
        GameInfo info = game.info();
        if (isMainLine) info.result.reset();
        game.setInfo(info);
    });
    if (!last.isEnding()) return;
    undoneEnding_ = {document_.game().cursor(), last, clock_.snapshot()};
    if (scoring_ != Scoring::Provisional) return;
    scoring_ = Scoring::Open;
    emit resultWithdrawn(position_);
}

/// For an end that had been taken back, and has been reached again.
void LiveGame::restateResult() {
    if (!position_.isOver() || document_.game().info().result || !gameAtNewest().isOnMainLine()) return;
    GameInfo info = document_.game().info();
    info.result = resultOf(*position_.outcome());
    document_.edit([&](Game& game) { game.setInfo(info); });
}

bool LiveGame::canReplay() const {
    const bool canEndAgain = undoneEnding_ && undoneEnding_->after == newest_;
    return isActive_ && !isPaused_ && (canEndAgain || document_.game().tree().firstChild(newest_));
}

void LiveGame::replay() {
    if (!canReplay()) return;
    request(Request::TakeBack, [this] {
        document_.goTo(newest_);
        if (undoneEnding_ && undoneEnding_->after == newest_) {
            clock_.reset(undoneEnding_->clock);
            play(undoneEnding_->action);
            return;
        }
        moveTo(replayTarget(document_.game(), loneLocalSeat()));
        document_.goTo(newest_);
        restateResult();
        goOn();
    });
}

void LiveGame::playFrom(NodeId node, std::optional<Action> action) {
    request(Request::TakeBack, [this, node, action] {
        moveTo(node);
        document_.goTo(node);
        isHeld_ = false;
        goOn();
        if (action) play(*action);
    });
}

std::optional<Seat> LiveGame::drawOfferedTo() const {
    if (!request_ || request_->request != Request::Draw) return std::nullopt;
    return request_->askedOf;
}

bool LiveGame::canOfferDraw() const {
    return canResign() && isGoingOn() && isLocalTurn() && !request_;
}

void LiveGame::offerDraw() {
    if (!canOfferDraw()) return;
    document_.goTo(newest_);
    request(Request::Draw, [this] { play(Action::agreeDraw()); });
}

void LiveGame::setPaused(bool isPaused) {
    if (isPaused == isPaused_ || !canPause()) return;
    request(Request::Pause, [this, isPaused] {
        isPaused_ = isPaused;
        goOn();
    });
}

}  // namespace gomoku
