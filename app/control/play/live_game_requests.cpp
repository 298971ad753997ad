// The commands of a live game's seats: resigning, and what one seat may ask of the other.

#include "app/control/play/live_game.h"
#include "core/game/navigation.h"

namespace gomoku {

std::optional<Seat> LiveGame::ownSeat() const {
    return loneLocalSeat().value_or(position_.seatToAct());
}

bool LiveGame::isDrawOffered() const {
    return request_ && request_->request == Request::Draw && isAtThisBoard(request_->askedOf);
}

bool LiveGame::isAnswerDue() const {
    return request_ && !players_[request_->askedOf].isPerson();
}

bool LiveGame::hasClocksToStop() const {
    return isActive_ && clock_.isUsed() && !position_.isOver();
}

/// Against the computer, its replies go with the move that they answer.
std::optional<NodeId> LiveGame::takeBackTargetOf(Seat /*seat*/) const {
    return takeBackTarget(gameAtNewest(), loneLocalSeat());
}

bool LiveGame::canResign(std::optional<Seat> seat) const {
    if (!seat) seat = ownSeat();
    const bool hasBegun = position_.board().stoneCount() > 0;
    return seat && isActive_ && players_[*seat].isPerson() && hasBegun && !position_.isOver();
}

bool LiveGame::canAsk(Request request, std::optional<Seat> seat) const {
    if (!seat) seat = ownSeat();
    return seat && isPossible(request, *seat);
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
    case Request::Pause: return hasClocksToStop() && !isPaused_ && mayClocksRun();
    case Request::Resume: return hasClocksToStop() && isPaused_;
    case Request::Rematch:
    case Request::Help: return false;  // At one computer nobody has to be asked for these.
    }
    return false;
}

bool LiveGame::isOpenTo(const SeatCommand& command, Seat seat) const {
    if (const auto* request = std::get_if<Request>(&command)) return canAsk(*request, seat);
    if (std::holds_alternative<Resignation>(command)) return canResign(seat);
    if (std::holds_alternative<Answer>(command)) return request_ && request_->askedOf == seat;
    if (std::holds_alternative<Withdrawal>(command)) return request_ && request_->askedOf != seat;
    return isGoingOn() && position_.seatToAct() == seat;
}

void LiveGame::submit(const SeatCommand& command, Seat seat) {
    if (isOpenTo(command, seat)) execute(command, seat);
}

void LiveGame::submitFromThisBoard(const SeatCommand& command) {
    std::optional<Seat> seat = ownSeat();
    // Of two people who share this board, it is the one who was asked that answers.
    const bool isAnswer = std::holds_alternative<Answer>(command);
    if (isAnswer) {
        if (!request_ || !isAtThisBoard(request_->askedOf)) return;
        seat = request_->askedOf;
    }
    if (!seat || !isOpenTo(command, *seat)) return;

    // Whoever may be ending the game should see where it stands.
    const auto* request = std::get_if<Request>(&command);
    const bool offersDraw = request != nullptr && *request == Request::Draw;
    if (offersDraw || std::holds_alternative<Resignation>(command)) document_.goTo(newest_);
    execute(command, *seat);
}

void LiveGame::execute(const SeatCommand& command, Seat seat) {
    if (const auto* action = std::get_if<Action>(&command)) {
        play(*action);
    } else if (const auto* request = std::get_if<Request>(&command)) {
        ask(*request, seat);
    } else if (const auto* reply = std::get_if<Answer>(&command)) {
        answer(reply->isGranted);
    } else if (std::holds_alternative<Resignation>(command)) {
        play(Action::resign(position_.colourOf(seat)));
    } else {
        request_.reset();
        emit changed();
    }
}

void LiveGame::ask(Request request, Seat seat) {
    const Seat other = opponent(seat);
    request_ = {request, other};
    agents_[other]->consider(request, position_, position_.colourOf(other),
                             [this](bool isGranted) { answer(isGranted); });
    if (request_) emit changed();
}

void LiveGame::answer(bool isGranted) {
    if (!request_) return;
    const OpenRequest answered = *std::exchange(request_, std::nullopt);
    if (isGranted) return grant(answered.request, opponent(answered.askedOf));
    updatePondering();
    emit changed();
    emit declined(answered.request, opponent(answered.askedOf));
}

void LiveGame::grant(Request request, Seat seat) {
    if (request == Request::Draw) return play(Action::agreeDraw());
    if (request == Request::TakeBack) returnTo(*takeBackTargetOf(seat));
    isPaused_ = request == Request::Pause;
    advance();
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

bool LiveGame::canReplay() const {
    const bool canEndAgain = undoneEnding_ && undoneEnding_->after == newest_;
    return canPlayFromEarlier() && isActive_ && !isPaused_ &&
           (canEndAgain || document_.game().tree().firstChild(newest_));
}

void LiveGame::replay() {
    if (!canReplay()) return;
    document_.goTo(newest_);
    if (undoneEnding_ && undoneEnding_->after == newest_) {
        clock_.reset(undoneEnding_->clock);
        play(undoneEnding_->action);
        return;
    }
    moveTo(replayTarget(document_.game(), loneLocalSeat()));
    document_.goTo(newest_);
    restateResult();
    advance();
}

void LiveGame::playFrom(NodeId node, std::optional<Action> action) {
    moveTo(node);
    document_.goTo(node);
    isHeld_ = false;
    advance();
    if (action) play(*action);
}

}  // namespace gomoku
