#include "app/control/game_controller.h"

#include <algorithm>

#include <QRandomGenerator>

#include "core/game/take_back.h"

namespace gomoku {

GameController::GameController(MoveSearch search, GameClock::Now now)
    : clock_(std::move(now)), computer_(std::move(search)) {
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &GameController::askComputer);
    connect(&clock_, &GameClock::ranOut, this,
            [this](Seat seat) { play(Action::timeOut(position().colourOf(seat))); });
}

bool GameController::isComputersTurn() const {
    return mode_ == Mode::Play && !position().isOver() && !players_[position().seatToAct()].isPerson();
}

bool GameController::isPersonsTurn() const {
    return !position().isOver() && !isComputersTurn() && !paused_;
}

bool GameController::canUndo() const {
    return mode_ == Mode::Study ? edits_.canUndo() : !paused_ && takeBackTarget(game_, lonePerson(players_));
}

bool GameController::canRedo() const {
    return mode_ == Mode::Study ? edits_.canRedo() : !paused_ && game_.canRedo();
}

bool GameController::canPass() const {
    return isPersonsTurn() && !position().refusal(Action::pass(position().turn()));
}

bool GameController::canResign() const {
    const bool hasPerson = players_[Seat::First].isPerson() || players_[Seat::Second].isPerson();
    return mode_ == Mode::Play && hasPerson && !position().isOver() && position().board().stoneCount() > 0;
}

void GameController::newGame(const GameSetup& setup) {
    GameSetup::Start start = setup.begin();
    open(std::move(start.game), start.players, Mode::Play, Clock(setup.timeControl));
}

void GameController::open(Game game, const Players& players, Mode mode, const Clock& clock) {
    emit aboutToReplaceGame();
    game_ = std::move(game);
    players_ = engine::canPlay(game_.rules()) ? players : Players{};
    for (const Seat seat : seats) computer_.dismiss(seat);
    mode_ = mode;
    computerWaits_ = game_.canRedo();
    paused_ = false;
    clock_.reset(clock);
    request_.seed = QRandomGenerator::global()->generate64();
    edits_ = {};
    ++revision_;
    emit gameReplaced();
    settle();
}

void GameController::setMode(Mode mode) {
    if (mode == mode_) return;
    mode_ = mode;
    computerWaits_ = game_.canRedo();
    settle();
}

void GameController::setPaused(bool paused) {
    if (paused == paused_ || !canPause()) return;
    paused_ = paused;
    settle();
}

void GameController::seatPlayers(const Players& players) {
    if (!engine::canPlay(game_.rules())) return;
    GameInfo info = game_.info();
    for (const Seat seat : seats) {
        // A person's name stays when the computer takes over, in case they come back.
        std::string& name = info.players[game_.finalColourOf(seat)];
        if (name.empty() || Player::isComputersName(name)) name = players[seat].recordName();
        if (players[seat] != players_[seat]) computer_.dismiss(seat);
    }
    players_ = players;
    if (info == game_.info()) return;
    game_.setInfo(std::move(info));
    edits_ = {};
    ++revision_;
}

void GameController::setPlayer(Seat seat, const Player& player) {
    Players players = players_;
    players[seat] = player;
    seatPlayers(players);
    computerWaits_ = false;
    settle();
}

void GameController::playFromHere(const Players& players) {
    mode_ = Mode::Play;
    seatPlayers(players);
    computerWaits_ = false;
    settle();
}

void GameController::setThinking(std::chrono::milliseconds time, int threads) {
    request_.time = time;
    request_.threads = threads;
}

void GameController::act(Action action) {
    if (isComputersTurn() || paused_) {
        emit refused(Refusal::WrongTurn, action);
    } else {
        play(action);
    }
}

void GameController::resign() {
    if (canResign())
        play(Action::resign(position().colourOf(lonePerson(players_).value_or(position().seatToAct()))));
}

void GameController::offerDraw() {
    if (!canOfferDraw()) return;
    if (const auto person = lonePerson(players_)) {
        computer_.considerDraw(position(), position().colourOf(opponent(*person)), [this](bool accepted) {
            drawOffered_ = true;
            answerDraw(accepted);
        });
    } else {
        drawOffered_ = true;
    }
    emit changed();
}

void GameController::answerDraw(bool accepted) {
    if (!std::exchange(drawOffered_, false)) return;
    if (accepted) {
        play(Action::agreeDraw());
    } else {
        emit changed();
        emit drawDeclined();
    }
}

/// Every action comes this way, whoever makes it.
void GameController::play(Action action) {
    const auto known = game_.tree().childWith(game_.cursor(), action);
    if (mode_ == Mode::Study && known) {
        goTo(*known);
        return;
    }
    const Seat seat = position().seatToAct();
    if (clock_.running() == seat && clock_.left(seat) == Clock::Duration::zero()) {
        action = Action::timeOut(position().colourOf(seat));
    }
    Game::Checkpoint before = game_.checkpoint();
    const auto branching =
        mode_ == Mode::Play ? Game::Branching::BecomesMainLine : Game::Branching::BecomesVariation;
    if (const auto accepted = game_.play(action, branching); !accepted) {
        emit refused(accepted.error(), action);
        return;
    }
    if (clock_.running() && position().seatToAct() != seat) clock_.endTurn(seat);
    edits_.add(std::move(before), game_.checkpoint());
    ++revision_;
    computerWaits_ = false;
    settle();
    emit played(action, seat);
    if (mode_ == Mode::Play && position().mustPass()) play(Action::pass(position().turn()));
}

void GameController::edit(const std::function<void(Game&)>& change, bool continuesLast) {
    Game::Checkpoint before = game_.checkpoint();
    change(game_);
    edits_.add(std::move(before), game_.checkpoint(), continuesLast);
    ++revision_;
    settle();
}

void GameController::storeReview(const coach::Review& review) {
    for (const coach::ReviewedMove& move : review) game_.setReview(move.node, toText(move.verdict));
    ++revision_;
    emit changed();
}

void GameController::undo() {
    if (!canUndo()) return;
    if (mode_ == Mode::Play) {
        goTo(*takeBackTarget(game_, lonePerson(players_)));
        return;
    }
    edits_.undo(game_);
    ++revision_;
    settle();
}

void GameController::redo() {
    if (!canRedo()) return;
    if (mode_ == Mode::Play) {
        goTo(replayTarget(game_, lonePerson(players_)));
        return;
    }
    edits_.redo(game_);
    ++revision_;
    settle();
}

void GameController::goTo(NodeId id) {
    if (id == game_.cursor()) return;
    game_.goTo(id);
    computerWaits_ = game_.canRedo();
    settle();
}

void GameController::step(int nodes) {
    const std::ptrdiff_t depth = static_cast<std::ptrdiff_t>(game_.depth()) + nodes;
    goTo(game_.line()[std::clamp<std::ptrdiff_t>(depth, 0, std::ssize(game_.line()) - 1)]);
}

/// Every change ends here: outstanding work is dropped, the clocks are set going, the next player is
/// asked, and the views are told.
void GameController::settle() {
    computer_.cancel();
    pace_.stop();
    hint_.reset();
    drawOffered_ = false;
    paused_ = paused_ && canPause();
    runClock(isPersonsTurn());
    if (isThinking()) {
        if (lonePerson(players_)) {
            askComputer();
        } else {
            pace_.start();
        }
    }
    emit changed();
}

/// The clocks start with the first action, and stand still while a finished game is being looked through.
void GameController::runClock(bool isSomeoneToAct) {
    const bool isLookingBack = game_.canRedo() && game_.info().result;
    const bool runs = isSomeoneToAct && mode_ == Mode::Play && game_.canUndo() && !isLookingBack;
    clock_.run(runs ? std::optional(position().seatToAct()) : std::nullopt);
}

void GameController::askComputer() {
    runClock(true);
    const Seat seat = position().seatToAct();
    Computer::Turn turn{position(), game_.history(), players_[seat], request_, std::nullopt};
    turn.request.level = players_[seat].level.value_or(engine::highestLevel);
    if (clock_.isUsed()) turn.request.time = std::min(request_.time, clock_.safeThinkingTime(seat));
    if (clock_.control().kind == TimeControl::Kind::PerGame) turn.timeLeft = clock_.left(seat);
    computer_.decide(turn, [this, seat](const Computer::DecisionOrFault& decision) {
        if (!decision) {
            computerWaits_ = true;
            settle();
            emit engineFailed(seat, decision.error());
            return;
        }
        play(decision->action);
        if (decision->byStandIn) emit stoodIn(seat);
    });
}

void GameController::findHint() {
    if (!canHint()) return;
    computer_.findHint(position(), [this](const Computer::Hint& hint) {
        hint_ = hint;
        emit changed();
    });
    emit changed();
}

void GameController::moveNow() {
    if (!isComputersTurn()) return;
    if (std::exchange(computerWaits_, false)) {
        settle();
    } else {
        computer_.hurry();
    }
}

}  // namespace gomoku
