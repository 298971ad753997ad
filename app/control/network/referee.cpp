#include "app/control/network/referee.h"

#include <QRandomGenerator>

#include "app/control/network/names.h"
#include "app/control/network/page_words.h"
#include "core/formats/write.h"
#include "core/remote/messages.h"

namespace gomoku {
namespace {

constexpr std::array everyRequest{SeatRequest::TakeBack, SeatRequest::Draw,    SeatRequest::Pause,
                                  SeatRequest::Resume,   SeatRequest::Rematch, SeatRequest::Help};
constexpr std::array<GuestRole, 3> everyRole{Seat::First, Seat::Second, std::nullopt};

int gameNumberOf(const Players& players) {
    for (const Player& player : players.values) {
        if (player.remote) return player.remote->game;
    }
    return 0;
}

/// The game as it was played, without the host's comments, variations and review.
std::string sharedSgf(const remote::State& state, const Position& end) {
    Record record = Record::ofMoves(state.rules, state.snapshot.actions);
    record.info.date = state.date;
    record.info.result = resultOf(*end.outcome());
    for (const Seat seat : seats)
        record.info.players[end.colourOf(seat)] = state.snapshot.names[seat];
    return formats::writeSgf(record);
}

}  // namespace

Referee::Referee(CurrentGame& controller, Room& room)
    : controller_(controller),
      room_(room),
      lastStamp_(QRandomGenerator::system()->generate64() >> 16) {
    connect(&room, &Room::entered, this, &Referee::welcome);
    connect(&room, &Room::left, this, &Referee::noteComingOrGoing);
    connect(&room, &Room::heard, this, &Referee::hear);
    connect(&controller, &CurrentGame::declined, this, [this](SeatRequest request, Seat asker) {
        room_.tell(room_.peersIn(asker), remote::Declined{request});
    });
    // However fast watchers come and go, the others hear of it only now and then.
    watcherTimer_.setSingleShot(true);
    watcherTimer_.setInterval(std::chrono::milliseconds(500));
    connect(&watcherTimer_, &QTimer::timeout, this, &Referee::announce);
    connect(&watcherTimer_, &QTimer::timeout, this, &Referee::watchersChanged);
}

bool Referee::hasTurn(Seat seat) const {
    return live().players()[seat].remote && live().isThinking() &&
           live().position().seatToAct() == seat;
}

remote::State Referee::stateFor(GuestRole role) const {
    remote::State state = told_;
    state.you = role;
    const Position& position = live().position();
    for (const Seat seat : seats) state.snapshot.timeLeft[seat] = live().clock().left(seat);
    if (position.isOver()) state.sgf = sharedSgf(state, position);
    state.words = pageWords(position);
    if (!role) return state;

    for (const SeatRequest request : everyRequest) {
        if (live().canAsk(request, role)) state.mayAsk.push_back(request);
    }
    state.mayResign = live().canResign(role);
    state.mayHaveHint = hasTurn(*role) && live().isHelpAllowed() && engine::canPlay(state.rules);
    return state;
}

void Referee::announce() {
    if (!room_.isOpen()) return;
    updateSeats();
    const remote::State before = told_;
    restamp();
    if (told_ == before) return;
    for (const GuestRole role : everyRole) {
        const std::vector<web::Peer> peers = room_.peersIn(role);
        if (!peers.empty()) room_.tell(peers, stateFor(role));
    }
}

/// Each change made here comes back to `announce`, and then finds nothing left to do.
void Referee::updateSeats() {
    for (const Seat seat : seats) {
        if (!live().players()[seat].remote) continue;
        if (newNames_[seat] && controller_->mode() == Mode::Play) {
            const std::string name = *newNames_[seat];
            newNames_[seat].reset();
            controller_->annotate([&](Game& game) {
                GameInfo info = game.info();
                info.players[game.finalColourOf(seat)] = name;
                game.setInfo(info);
            });
        }
        if (!room_.peersIn(seat).empty()) {
            controller_->receive(PresenceNews{seat, Presence::Here});
        } else if (live().presence(seat) == Presence::Here) {
            controller_->receive(PresenceNews{seat, Presence::Away});
        }
    }
}

void Referee::restamp() {
    remote::State now{.game = gameNumberOf(live().players()),
                      .turn = told_.turn,
                      .request = told_.request,
                      .rules = live().position().rules(),
                      .date = plainName(controller_->game().info().date),
                      .snapshot = live().snapshot(),
                      .isHostStudying = controller_->mode() == Mode::Study,
                      .watchers = static_cast<int>(room_.peersIn(std::nullopt).size())};
    now.snapshot.timeLeft = {};
    if (now.game != told_.game) newNames_ = {};
    for (const Seat seat : seats) {
        // A guest may save the game while their new name still waits for the host to leave Study.
        now.snapshot.names[seat] = plainName(newNames_[seat].value_or(now.snapshot.names[seat]));
        now.devices[seat] = room_.devicesOf(seat);
    }
    const bool isNewTurn =
        now.turn == 0 || now.game != told_.game || now.snapshot.actions != told_.snapshot.actions;
    if (isNewTurn) now.turn = ++lastStamp_;
    if (now.snapshot.request != told_.snapshot.request) now.request = ++lastStamp_;
    told_ = std::move(now);
}

void Referee::welcome(web::Peer peer, GuestRole role, const std::string& name) {
    if (role && !name.empty()) std::ignore = handle(*role, remote::Rename{name});
    noteComingOrGoing(role);
    room_.tell({peer}, stateFor(role));
}

void Referee::noteComingOrGoing(GuestRole role) {
    if (role) {
        announce();
    } else if (!watcherTimer_.isActive()) {
        watcherTimer_.start();
    }
}

void Referee::hear(web::Peer peer, Seat seat, const remote::GuestMessage& message) {
    const bool isHandled =
        std::visit([this, seat](const auto& said) { return this->handle(seat, said); }, message);
    if (isHandled) return;
    const auto* act = std::get_if<remote::Act>(&message);
    room_.tell({peer}, remote::Refused{.action = act != nullptr ? act->action : ""});
}

bool Referee::handle(Seat seat, const remote::Rename& rename) {
    // A record would take such a name for the computer's.
    const std::string name = plainName(rename.name);
    if (Player::isComputersName(name)) return false;
    newNames_[seat] = name;
    announce();
    return true;
}

bool Referee::handle(Seat seat, const remote::Act& act) {
    const Position& position = live().position();
    const std::optional<Action> action = remote::parseAction(act.action, position);
    // `Position` allows any ending, the other side's resignation too.
    if (act.turn != told_.turn || !hasTurn(seat) || !action || action->isEnding()) return false;
    if (const auto refusal = position.moveError(*action)) {
        remote::Refused refused{.moveError = refusal,
                                .action = act.action,
                                .words = pageWords(*refusal, *action, position)};
        if (refusal == MoveError::Foul) refused.foul = foulAt(position.board(), action->point());
        room_.tell(room_.peersIn(seat), refused);
    } else {
        controller_->submit(*action, seat);
    }
    return true;
}

bool Referee::handle(Seat seat, const remote::Ask& ask) {
    if (ask.turn != told_.turn || !live().canAsk(ask.request, seat)) return false;
    controller_->submit(ask.request, seat);
    return true;
}

bool Referee::handle(Seat seat, const remote::Answer& answer) {
    const std::optional<OpenRequest> open = live().openRequest();
    if (!open || open->askedOf != seat || answer.request != told_.request) return false;
    controller_->submit(Answer{answer.isGranted}, seat);
    return true;
}

bool Referee::handle(Seat seat, const remote::Withdraw& withdraw) {
    const std::optional<OpenRequest> open = live().openRequest();
    if (!open || open->askedOf == seat || withdraw.request != told_.request) return false;
    controller_->submit(Withdrawal{}, seat);
    return true;
}

bool Referee::handle(Seat seat, const remote::Resign& resign) {
    if (resign.game != told_.game || !live().canResign(seat)) return false;
    controller_->submit(Resignation{}, seat);
    return true;
}

bool Referee::handle(Seat seat, const remote::HintWanted& wanted) {
    if (wanted.turn != told_.turn || !stateFor(seat).mayHaveHint || adviser_.isBusy()) return false;
    adviser_.findHint(live().position(), [this, seat,
                                          turn = wanted.turn](const Computer::Hint& hint) {
        if (turn == told_.turn)
            room_.tell(room_.peersIn(seat), remote::Hint{turn, remote::actionText(hint.action)});
    });
    return true;
}

}  // namespace gomoku
