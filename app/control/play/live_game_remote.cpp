// What a live game needs when a seat is on another device, as its referee or as a guest.

#include <algorithm>
#include <span>
#include <utility>

#include "app/control/play/live_game.h"

namespace gomoku {

bool LiveGame::isHostedElsewhere() const {
    return std::ranges::any_of(players_.values, [](const Player& player) {
        return player.remote && player.remote->isHostedElsewhere;
    });
}

bool LiveGame::isHelpAllowed() const {
    return !isOverNetwork() || isHelpAgreed_ || position_.isOver();
}

bool LiveGame::isAnyoneAwaited() const {
    return std::ranges::count(presence_.values, Presence::Awaited) > 0;
}

RemoteSeat* LiveGame::remoteSeat(Seat seat) {
    return dynamic_cast<RemoteSeat*>(agents_[seat].get());
}

void LiveGame::setPresence(Seat seat, Presence presence) {
    if (presence == presence_[seat]) return;
    presence_[seat] = presence;
    if (isGoingOn() && !isHeld() && !isHostedElsewhere()) runClock();
    emit changed();
}

void LiveGame::setLinks(Seat seat, const RemotePlayer& remote) {
    players_[seat].remote = remote;
    emit changed();
}

void LiveGame::rename(Seat seat, const std::string& name) {
    if (name == document_.game().nameOf(seat)) return;
    document_.annotate([&](Game& game) {
        GameInfo info = game.info();
        info.players[game.finalColourOf(seat)] = name;
        game.setInfo(info);
    });
    emit changed();
}

/// Nothing that one side has tried or cut off in Study may change the game that both share. A
/// finished game keeps its review and its variations.
void LiveGame::restoreSharedGame() {
    const std::optional<Game> shared = std::exchange(sharedGame_, std::nullopt);
    if (!shared || !isOverNetwork()) return;
    if (position_.isOver() && document_.game().tree().contains(newest_)) return;
    document_.annotate([&](Game& game) {
        const std::size_t idsUsed = game.tree().size();
        game = *shared;
        game.reserveIds(idsUsed);
    });
}

Ruling LiveGame::ruling() const {
    const Game game = sharedGame_.value_or(gameAtNewest());
    Ruling ruling{.actions = game.history(),
                  .presence = presence_,
                  .timeControl = clock_.control(),
                  .runningClock = clock_.running(),
                  .isPaused = isPaused_,
                  .isHelpAgreed = isHelpAgreed_,
                  .request = openRequest()};
    for (const Seat seat : seats) {
        ruling.names[seat] = game.nameOf(seat);
        ruling.timeLeft[seat] = clock_.left(seat);
    }
    return ruling;
}

void LiveGame::adopt(const Ruling& ruling) {
    if (!isActive_) return;
    const Game before = gameAtNewest();
    const std::vector<Action> known = before.history();
    const auto [firstUndone, firstNew] = std::ranges::mismatch(known, ruling.actions);
    if (firstUndone != known.end()) returnTo(before.line()[firstUndone - known.begin()]);

    Seat lastToAct = Seat::First;
    for (const Action action : std::span(firstNew, ruling.actions.end())) {
        lastToAct = position_.seatToAct();
        record(action);
    }
    presence_ = ruling.presence;
    isPaused_ = ruling.isPaused;
    isHelpAgreed_ = ruling.isHelpAgreed;
    request_.reset();
    if (ruling.request) request_ = {*ruling.request, nullptr};
    clock_.reset(Clock(ruling.timeControl, ruling.timeLeft));
    // Starting a clock that shows nothing would give it time, as after a take-back.
    const bool isRunning = ruling.runningClock && ruling.timeLeft[*ruling.runningClock].count() > 0;
    if (isRunning) clock_.run(ruling.runningClock);
    for (const Seat seat : seats) rename(seat, ruling.names[seat]);

    emit changed();
    if (firstNew != ruling.actions.end()) emit played(ruling.actions.back(), lastToAct);
}

}  // namespace gomoku
