// What one seat of a live game may ask of the other: a take-back, a draw, a pause, a rematch or
// help.

#include "app/control/play/live_game.h"
#include "core/game/take_back.h"

namespace gomoku {

Seat LiveGame::requestingSeat() const {
    return loneLocalSeat().value_or(position_.seatToAct());
}

std::optional<OpenRequest> LiveGame::openRequest() const {
    return request_ ? std::optional(request_->open) : std::nullopt;
}

bool LiveGame::hasClocksToStop() const {
    return isActive_ && clock_.isUsed() && !position_.isOver();
}

std::optional<NodeId> LiveGame::takeBackTargetOf(Seat seat) const {
    return takeBackTarget(gameAtNewest(), isOverNetwork() ? seat : loneLocalSeat());
}

bool LiveGame::isPossible(Request request, Seat seat) const {
    switch (request) {
    case Request::TakeBack: return isActive_ && !isPaused_ && takeBackTargetOf(seat);
    case Request::Draw: {
        // The computer cannot weigh an offer while it thinks about a move.
        const bool canBeHeard =
            position_.seatToAct() == seat || players_[opponent(seat)].isPerson();
        return canResign(seat) && isGoingOn() && canBeHeard && !request_;
    }
    case Request::Pause: return hasClocksToStop() && !isPaused_ && !isAnyoneAwaited();
    case Request::Resume: return hasClocksToStop() && isPaused_;
    case Request::Rematch: return isOverNetwork() && position_.isOver();
    case Request::Help: return isActive_ && !isHelpAllowed();
    }
    return false;
}

bool LiveGame::canAsk(Request request) const {
    const bool isOnlooker = isOverNetwork() && !loneLocalSeat();
    return !isOnlooker && canAsk(request, requestingSeat());
}

bool LiveGame::canAsk(Request request, Seat seat) const {
    if (!request_ || !isOverNetwork()) return isPossible(request, seat);
    // Two who each want their own move back do not want the same thing.
    return request_->open == OpenRequest{request, seat} && request != Request::TakeBack;
}

void LiveGame::ask(Request request) {
    if (canAsk(request)) ask(request, requestingSeat());
}

void LiveGame::ask(Request request, Seat seat) {
    if (!canAsk(request, seat)) return;
    if (isHostedElsewhere()) {
        emit requestSubmitted(request);
        emit changed();
    } else if (request_ && isOverNetwork()) {
        answer(true);
    } else {
        this->request(request, seat, [this, request, seat] { grant(request, seat); });
    }
}

void LiveGame::request(Request request, Seat seat, std::function<void()> onGranted) {
    const Seat other = opponent(seat);
    request_ = {{request, other}, std::move(onGranted)};
    // The person here has not agreed beforehand to what someone elsewhere asks.
    const bool needsOwnAnswer = players_[seat].remote && isAtThisBoard(other);
    if (!needsOwnAnswer) {
        agents_[other]->consider(request, position_, position_.colourOf(other),
                                 [this](bool isGranted) { answer(isGranted); });
    }
    if (request_) emit changed();
}

void LiveGame::withdrawRequest() {
    if (!request_) return;
    if (isHostedElsewhere()) {
        emit withdrawalSubmitted();
        return;
    }
    request_.reset();
    emit changed();
}

void LiveGame::answer(bool isGranted) {
    if (!request_) return;
    if (isHostedElsewhere()) {
        emit answerSubmitted(isGranted);
        return;
    }
    const PendingRequest answered = std::move(*request_);
    request_.reset();
    if (isGranted) {
        answered.onGranted();
    } else {
        emit changed();
        emit declined(answered.open.request, opponent(answered.open.askedOf));
    }
}

void LiveGame::grant(Request request, Seat seat) {
    switch (request) {
    case Request::TakeBack:
        returnTo(*takeBackTargetOf(seat));
        goOn();
        break;
    case Request::Draw: play(Action::agreeDraw()); break;
    case Request::Pause:
    case Request::Resume:
        isPaused_ = request == Request::Pause;
        goOn();
        break;
    case Request::Rematch: emit rematchAgreed(); break;
    case Request::Help:
        isHelpAgreed_ = true;
        emit changed();
        break;
    }
}

bool LiveGame::canTakeBack() const {
    return canAsk(Request::TakeBack);
}

void LiveGame::takeBack() {
    ask(Request::TakeBack);
}

void LiveGame::returnTo(NodeId node) {
    if (position_.isOver()) reopen();
    moveTo(node);
    document_.goTo(node);
}

/// A game whose end is taken back has no result. Stones stay in the record, to be played again, but
/// a resignation, a draw or a flag fall that stayed there would go on passing for the end.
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
    if (!position_.isOver() || document_.game().info().result || !gameAtNewest().isOnMainLine())
        return;
    GameInfo info = document_.game().info();
    info.result = resultOf(*position_.outcome());
    document_.edit([&](Game& game) { game.setInfo(info); });
}

bool LiveGame::canReplay() const {
    if (isOverNetwork()) return false;
    const bool canEndAgain = undoneEnding_ && undoneEnding_->after == newest_;
    return isActive_ && !isPaused_ && (canEndAgain || document_.game().tree().firstChild(newest_));
}

void LiveGame::replay() {
    if (!canReplay()) return;
    request(Request::TakeBack, requestingSeat(), [this] {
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
    // The other side would not know how much they were giving back.
    if (isOverNetwork()) {
        takeBack();
        return;
    }
    request(Request::TakeBack, requestingSeat(), [this, node, action] {
        moveTo(node);
        document_.goTo(node);
        isHeld_ = false;
        goOn();
        if (action) play(*action);
    });
}

std::optional<Seat> LiveGame::drawOfferedTo() const {
    if (!request_ || request_->open.request != Request::Draw) return std::nullopt;
    return request_->open.askedOf;
}

bool LiveGame::canOfferDraw() const {
    return canResign() && canAsk(Request::Draw);
}

void LiveGame::offerDraw() {
    if (!canOfferDraw()) return;
    document_.goTo(newest_);
    ask(Request::Draw);
}

void LiveGame::setPaused(bool isPaused) {
    ask(isPaused ? Request::Pause : Request::Resume);
}

}  // namespace gomoku
