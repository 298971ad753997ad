#include "app/control/play/live_game.h"

#include <algorithm>

#include <QRandomGenerator>

#include "core/engine/search_board.h"

namespace gomoku {

LiveGame::LiveGame(Context context)
    : document_(context.document),
      clock_(std::move(context.now)),
      makeAgent_(std::move(context.makeAgent)) {
    for (const Seat seat : seats) agents_[seat] = makeAgent_(players_[seat]);
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &LiveGame::beginTurn);
    connect(&clock_, &GameClock::ranOut, this,
            [this](Seat seat) { submit(Action::timeOut(position_.colourOf(seat)), seat); });
}

LiveGame::~LiveGame() {
    cancelQuestions();
}

Game LiveGame::gameAtNewest() const {
    Game game = document_.game();
    if (game.cursor() != newest_ && game.tree().contains(newest_)) game.goTo(newest_);
    return game;
}

std::optional<Seat> LiveGame::loneLocalSeat() const {
    for (const Seat seat : seats) {
        if (isAtThisBoard(seat) && !isAtThisBoard(opponent(seat))) return seat;
    }
    return std::nullopt;
}

bool LiveGame::isThinking() const {
    return isGoingOn() && !isAtThisBoard(position_.seatToAct()) && !isHeld();
}

bool LiveGame::isHeld() const {
    return isGoingOn() && isHeld_ && !players_[position_.seatToAct()].isPerson();
}

PlayState LiveGame::state() const {
    const Game game = gameAtNewest();
    PlayState state{players_, clock_.snapshot(), scoring_, game.route()};
    if (!clock_.isUsed()) return state;
    for (const NodeId id : game.tree().pathTo(game.cursor())) {
        const auto found = turnClocks_.find(id);
        state.turnClocks.push_back(found == turnClocks_.end() ? std::nullopt
                                                              : std::optional(found->second));
    }
    return state;
}

GameSetup LiveGame::rematch() const {
    const Game& game = document_.game();
    GameSetup setup{.rules = game.rules(),
                    .players = players_,
                    .timeControl = clock_.control(),
                    .start = start_};
    for (const Seat seat : seats) {
        const std::string& name = game.nameOf(seat);
        if (!Player::isComputersName(name)) setup.names[seat] = QString::fromStdString(name);
    }
    return setup;
}

void LiveGame::setThinking(const Thinking& thinking) {
    thinking_ = thinking;
    updatePondering();
}

void LiveGame::restore(const PlayState& state) {
    Game game = document_.game();
    if (state.route) game.follow(*state.route);
    newest_ = game.cursor();
    position_ = game.position();
    isHeld_ = game.canRedo();
    scoring_ = state.scoring;
    undoneEnding_.reset();

    request_.reset();
    start_ = state.start;

    for (const Seat seat : seats) {
        const Player& player = state.players[seat];
        setPlayer(seat, player.isPerson() || engine::canPlay(game.rules()) ? player : Player{});
    }
    seed_ = QRandomGenerator::global()->generate64();

    turnClocks_ = {{newest_, state.clock}};
    for (std::size_t depth = 0; depth <= game.depth() && depth < state.turnClocks.size(); ++depth) {
        if (state.turnClocks[depth]) turnClocks_[game.line()[depth]] = *state.turnClocks[depth];
    }
    clock_.reset(state.clock);
}

void LiveGame::setPlayer(Seat seat, const Player& player) {
    players_[seat] = player;
    agents_[seat] = makeAgent_(player);
}

void LiveGame::suspend() {
    cancelQuestions();
    isActive_ = false;
    isPaused_ = false;
    clock_.run(std::nullopt);
}

void LiveGame::moveTo(NodeId node) {
    if (node == newest_) return;
    newest_ = node;
    const Game game = gameAtNewest();
    position_ = game.position();
    isHeld_ = game.canRedo();
    if (scoring_ == Scoring::Provisional) scoring_ = Scoring::Closed;
    const auto [recorded, isNew] = turnClocks_.try_emplace(node, clock_.snapshot());
    clock_.reset(recorded->second);
}

void LiveGame::seatPlayers(const Players& players) {
    const Game& game = document_.game();
    const bool hasComputer = !std::ranges::all_of(players.values, &Player::isPerson);
    if (hasComputer && !engine::canPlay(game.rules())) return;
    isHeld_ = false;
    request_.reset();
    GameInfo info = game.info();
    for (const Seat seat : seats) {
        // A person's name stays when the computer takes over, in case they come back.
        std::string& name = info.players[game.finalColourOf(seat)];
        if (name.empty() || Player::isComputersName(name)) name = players[seat].recordName();
        if (players[seat] == players_[seat]) continue;
        setPlayer(seat, players[seat]);
        if (document_.isEdited()) excludeFromScore();
    }
    // A finished game goes on naming those who played it.
    if (!info.result) document_.annotate([&](Game& renamed) { renamed.setInfo(info); });
}

void LiveGame::resume() {
    if (!document_.game().tree().contains(newest_)) moveTo(document_.game().cursor());
    position_ = gameAtNewest().position();
    isActive_ = true;
    advance();
}

void LiveGame::play(Action action) {
    const Seat seat = position_.seatToAct();
    if (clock_.running() == seat && clock_.left(seat) == Clock::Duration::zero()) {
        action = Action::timeOut(position_.colourOf(seat));
    }
    record(action);
    if (clock_.running() && position_.seatToAct() != seat) clock_.endTurn(seat);
    turnClocks_[newest_] = clock_.snapshot();
    isHeld_ = false;
    undoneEnding_.reset();
    if (position_.isOver() && scoring_ == Scoring::Open) {
        scoring_ = Scoring::Provisional;
        emit resultCounted(position_);
    }
    advance();
    emit played(action, seat);
    if (isGoingOn() && position_.mustPass()) play(Action::pass(position_.turn()));
}

/// Someone who is looking at an earlier move is left there.
void LiveGame::record(Action action) {
    const NodeId lookedAt = document_.game().cursor();
    const bool isFollowed = lookedAt == newest_;
    document_.edit([&](Game& game) {
        const bool isFinished = game.info().result.has_value();
        if (!isFollowed) game.goTo(newest_);
        game.append(action, isFinished ? Game::Branching::BecomesVariation
                                       : Game::Branching::BecomesMainLine);
    });
    newest_ = document_.game().cursor();
    position_ = document_.game().position();
    if (!isFollowed) document_.goTo(lookedAt);
    restateResult();
}

/// For an end that had been taken back, and has been reached again.
void LiveGame::restateResult() {
    if (!position_.isOver() || document_.game().info().result || !gameAtNewest().isOnMainLine())
        return;
    GameInfo info = document_.game().info();
    info.result = resultOf(*position_.outcome());
    document_.edit([&](Game& game) { game.setInfo(info); });
}

void LiveGame::moveNow() {
    if (isHeld()) {
        isHeld_ = false;
        advance();
    } else if (isThinking()) {
        withholdsReply_ = false;
        withheldReply_ ? setReplyWithheld(false) : agents_[position_.seatToAct()]->hurry();
    }
}

void LiveGame::setReplyWithheld(bool isWithheld) {
    // Whoever is elsewhere would be kept waiting, and not know why.
    withholdsReply_ = isWithheld && !isOverNetwork();
    if (isWithheld) return;
    const std::optional<Action> reply = std::exchange(withheldReply_, std::nullopt);
    if (!reply) return;
    runClock();
    play(*reply);
}

void LiveGame::hold() {
    isHeld_ = true;
    advance();
}

void LiveGame::cancelQuestions() {
    pace_.stop();
    withholdsReply_ = false;
    withheldReply_.reset();
    // Whoever is asked for a rematch may look through the game first.
    if (request_ && request_->request == Request::Rematch) return;
    request_.reset();
    for (const Seat seat : seats) agents_[seat]->cancel();
}

void LiveGame::advance() {
    cancelQuestions();
    isPaused_ = isPaused_ && hasClocksToStop();
    const bool isTurnDue = isGoingOn() && !isHeld();
    const bool isOnlyWatched = std::ranges::none_of(players_.values, &Player::isPerson);
    if (isTurnDue && !isOnlyWatched) {
        beginTurn();
    } else {
        clock_.run(std::nullopt);
        if (isTurnDue) pace_.start(thinking_.pace);
    }
    updatePondering();
    emit changed();
}

void LiveGame::updatePondering() {
    const Seat toAct = position_.seatToAct();
    const bool isWanted = thinking_.ponders && isGoingOn() && isAtThisBoard(toAct);
    for (const Seat seat : seats) {
        agents_[seat]->ponder(isWanted && seat != toAct ? &position_ : nullptr);
    }
}

/// The clocks start with the first action, once both players are there.
void LiveGame::runClock() {
    const bool hasBegun = newest_ != NodeId::Root && mayClocksRun();
    clock_.run(hasBegun ? std::optional(position_.seatToAct()) : std::nullopt);
}

void LiveGame::beginTurn() {
    const Seat seat = position_.seatToAct();
    runClock();

    SeatAgent::Turn turn{position_,
                         gameAtNewest().history(),
                         {.time = thinking_.time, .threads = thinking_.threads, .seed = seed_}};
    if (clock_.isUsed())
        turn.request.time = std::min(thinking_.time, clock_.safeThinkingTime(seat));
    if (clock_.control().kind == TimeControl::Kind::PerGame) turn.timeLeft = clock_.left(seat);
    agents_[seat]->takeTurn(turn, [this, seat](const SeatAgent::DecisionOrFault& decision) {
        if (!decision) {
            hold();
            emit seatFailed(seat, decision.error());
            return;
        }
        if (const auto refusal = position_.moveError(decision->action)) {
            emit refused(*refusal, decision->action);
            return;
        }
        if (withholdsReply_) {
            withheldReply_ = decision->action;
            clock_.run(std::nullopt);
            return;
        }
        play(decision->action);
        if (decision->byStandIn) emit stoodIn(seat);
    });
}

}  // namespace gomoku
