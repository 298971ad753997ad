#include "app/control/game_controller.h"

#include <algorithm>
#include <atomic>

#include "app/control/seat_kinds.h"

namespace gomoku {

namespace {

std::uint64_t nextRevision() {
    static std::atomic<std::uint64_t> count = 0;
    return ++count;
}

}  // namespace

GameController::GameController(const Options& options, QObject* parent)
    : GameSignals(parent),
      engineLog_(options.engineLog),
      adviser_(options.search),
      computer_(options.search),
      live_(document_, everyKindOfSeat(computer_, engineLog_), options.now) {
    live_.resume();
    publish();
    connect(&live_, &LiveGame::changed, this, &GameController::publish);
    connect(&live_, &LiveGame::played, this, &GameController::played);
    connect(&live_, &LiveGame::refused, this, &GameController::refused);
    connect(&live_, &LiveGame::seatFailed, this, &GameController::engineFailed);
    connect(&live_, &LiveGame::stoodIn, this, &GameController::stoodIn);
    connect(&live_, &LiveGame::declined, this, [this](SeatRequest request) {
        if (request == SeatRequest::Draw && !live_.isOverNetwork()) emit drawDeclined();
    });
    connect(&live_, &LiveGame::declined, this, &GameController::declined);
    connect(&live_, &LiveGame::rematchAgreed, this, &GameController::startRematch);
    connect(&live_.clock(), &GameClock::changed, this, &GameController::clocksChanged);
    connect(&live_.clock(), &GameClock::ticked, this, &GameController::clockTicked);
    connect(&live_.clock(), &GameClock::ranLow, this, &GameController::clockRanLow);
    connect(&computer_.worker(), &Worker::failed, this, [this](const QString& message) {
        live_.hold();
        emit failed(message);
    });
    connect(&adviser_.worker(), &Worker::failed, this, [this](const QString& message) {
        emit hintChanged();
        publish();
        emit failed(message);
    });
}

bool GameController::isLookingBack() const {
    return mode_ == Mode::Play && game().cursor() != live_.newest();
}

bool GameController::isComputersTurn() const {
    return mode_ == Mode::Play && !position().isOver() &&
           !live_.isAtThisBoard(position().seatToAct());
}

bool GameController::isPersonsTurn() const {
    return !position().isOver() && !isComputersTurn() && !isPaused();
}

bool GameController::isDrawOffered() const {
    const std::optional<Seat> asked = live_.drawOfferedTo();
    return asked && live_.isAtThisBoard(*asked);
}

bool GameController::isConsulting() const {
    const std::optional<Seat> asked = live_.drawOfferedTo();
    return adviser_.isBusy() || (asked && !players()[*asked].isPerson());
}

bool GameController::canUndo() const {
    return mode_ == Mode::Study ? document_.canUndo() : live_.canTakeBack();
}

bool GameController::canRedo() const {
    return mode_ == Mode::Study ? document_.canRedo() : live_.canReplay();
}

bool GameController::canHint() const {
    return isPersonsTurn() && isHelpAllowed() && engine::canPlay(game().rules());
}

bool GameController::canPass() const {
    return isPersonsTurn() && !position().refusal(Action::pass(position().turn()));
}

void GameController::newGame(const GameSetup& setup) {
    GameSetup::Start start = setup.begin();
    open(std::move(start.game), start.players, Mode::Play, Clock(setup.timeControl));
    start_ = setup.start;
    isFresh_ = isSuspended_;
}

void GameController::startRematch() {
    GameSetup setup{.rules = game().rules(), .timeControl = clock().control(), .start = start_};
    const Ruling last = live_.ruling();
    for (const Seat seat : seats) {
        Player& player = setup.players[opponent(seat)];
        player = players()[seat];
        if (player.remote) ++player.remote->game;
        setup.names[opponent(seat)] = QString::fromStdString(last.names[seat]);
    }
    newGame(setup);
}

void GameController::open(Game game, const Players& players, Mode mode, const Clock& clock) {
    openDocument(Document(std::move(game)), {.players = players, .clock = clock}, mode);
}

void GameController::openDocument(Document document, const PlayState& state, Mode mode) {
    emit aboutToReplaceGame();
    live_.suspend();
    document_ = std::move(document);
    mode_ = mode;
    revision_ = nextRevision();
    dropHint();
    hasBeenInPlay_ = state.route.has_value() && !document_.source();
    start_.reset();
    live_.takeUp(state);
    if (!isHelpAllowed()) mode_ = Mode::Play;
    emit gameReplaced();
    goOn();
}

void GameController::suspend() {
    isSuspended_ = true;
    live_.suspend();
    dropHint();
    computer_.stopPondering();
    for (const Seat seat : seats) {
        if (players()[seat].remote) live_.setPresence(seat, Presence::Awaited);
    }
}

void GameController::resume() {
    isSuspended_ = false;
    published_.version = {};
    goOn();
    // Nobody's time runs before they have said that they are back.
    if (std::exchange(isFresh_, false) || live_.newest() == NodeId::Root) return;
    setPaused(true);
}

void GameController::setMode(Mode mode) {
    if (mode == mode_) return;
    if (mode == Mode::Study && !isHelpAllowed()) {
        emit helpRefused();
        return;
    }
    live_.suspend();
    mode_ = mode;
    if (mode == Mode::Play && !live_.isOverNetwork()) {
        const bool hasGoneOn =
            std::ranges::count(game().tree().pathTo(game().cursor()), live_.newest()) > 0;
        if (hasGoneOn || !hasBeenInPlay_) live_.moveTo(game().cursor());
    }
    goOn();
}

void GameController::setPlayer(Seat seat, const Player& player) {
    const bool wasPaused = isPaused();
    Players changed = players();
    changed[seat] = player;
    if (hasRemotePlayer(changed) && !player.isPerson() && !isHelpAllowed()) {
        emit helpRefused();
        return;
    }
    live_.suspend();
    live_.seatPlayers(changed);
    goOn();
    setPaused(wasPaused);
}

void GameController::playFromHere(const Players& players) {
    live_.suspend();
    mode_ = Mode::Play;
    live_.moveTo(game().cursor());
    live_.seatPlayers(players);
    goOn();
}

void GameController::act(Action action) {
    if (isLookingBack() && live_.isOverNetwork()) {
        goTo(live_.newest());
    } else if (isComputersTurn() || isPaused()) {
        emit refused(Refusal::WrongTurn, action);
    } else if (mode_ == Mode::Study) {
        study(action);
    } else if (const auto refusal = position().refusal(action)) {
        emit refused(*refusal, action);
    } else if (isLookingBack()) {
        live_.playFrom(game().cursor(), action);
    } else {
        live_.play(action);
    }
}

void GameController::study(Action action) {
    if (const auto known = game().tree().childWith(game().cursor(), action)) {
        goTo(*known);
        return;
    }
    if (const auto refusal = position().refusal(action)) {
        emit refused(*refusal, action);
        return;
    }
    const Seat seat = position().seatToAct();
    edit([action](Game& game) {
        std::ignore = game.play(action, Game::Branching::BecomesVariation);
    });
    emit played(action, seat);
}

void GameController::answerDraw(bool accepted) {
    if (isDrawOffered()) live_.answer(accepted);
}

void GameController::answer(bool isGranted) {
    const std::optional<OpenRequest> open = live_.openRequest();
    if (open && live_.isAtThisBoard(open->askedOf)) live_.answer(isGranted);
}

void GameController::withdrawRequest() {
    const std::optional<OpenRequest> open = live_.openRequest();
    if (open && live_.isAtThisBoard(opponent(open->askedOf))) live_.withdrawRequest();
}

void GameController::edit(const std::function<void(Game&)>& change, bool continuesLast) {
    // A game that is shared with someone elsewhere changes only by its moves.
    if (live_.isOverNetwork()) setMode(Mode::Study);
    if (live_.isOverNetwork() && mode_ != Mode::Study) return;
    const NodeId cursor = game().cursor();
    document_.edit(change, continuesLast);
    if (mode_ == Mode::Study) {
        live_.excludeFromScore();
    } else if (cursor == live_.newest()) {
        live_.moveTo(game().cursor());
    }
    goOn();
}

void GameController::setWinRule(WinRule rule) {
    const auto change = [rule](Game& game) { game.setWinRule(rule); };
    if (!game().record().isRuleAssumed) return edit(change);
    live_.suspend();
    document_.annotate(change);
    goOn();
}

void GameController::storeReview(const coach::Review& review) {
    document_.annotate([&](Game& game) {
        for (const coach::ReviewedMove& move : review) {
            if (game.tree().contains(move.node)) game.setReview(move.node, toText(move.verdict));
        }
    });
    publish();
    emit reviewStored(review);
}

void GameController::markSaved(Document::Version version, Source source) {
    document_.markSaved(version, std::move(source));
    publish();
}

void GameController::followSource(Source source) {
    document_.followSource(std::move(source));
    publish();
}

void GameController::markSourceChanged() {
    document_.markSourceChanged();
    publish();
}

void GameController::undo() {
    if (!canUndo()) return;
    mode_ == Mode::Play ? live_.takeBack() : stepThroughEdits(&Document::undo);
}

void GameController::redo() {
    if (!canRedo()) return;
    mode_ == Mode::Play ? live_.replay() : stepThroughEdits(&Document::redo);
}

void GameController::stepThroughEdits(void (Document::*move)()) {
    (document_.*move)();
    live_.excludeFromScore();
    publish();
}

void GameController::takeBackTo(NodeId id) {
    if (mode_ == Mode::Play) live_.playFrom(id);
}

void GameController::goTo(NodeId id) {
    if (id == game().cursor()) return;
    document_.goTo(id);
    publish();
}

void GameController::step(int nodes) {
    const std::vector<NodeId>& line = game().line();
    const std::ptrdiff_t depth = static_cast<std::ptrdiff_t>(game().depth()) + nodes;
    goTo(line[std::clamp<std::ptrdiff_t>(depth, 0, std::ssize(line) - 1)]);
}

void GameController::findHint() {
    if (!canHint()) return;
    adviser_.findHint(position(), [this](const Computer::Hint& hint) {
        hint_ = hint;
        emit hintChanged();
        publish();
    });
    emit hintChanged();
    publish();
}

void GameController::moveNow() {
    if (isThinking() || !isLookingBack() || live_.isOverNetwork()) {
        live_.moveNow();
    } else if (isComputersTurn() && !isPaused()) {
        live_.playFrom(game().cursor());
    }
}

void GameController::waitForSearch() {
    computer_.stopPondering();
    computer_.worker().wait();
    adviser_.worker().wait();
}

void GameController::goOn() {
    hasBeenInPlay_ = hasBeenInPlay_ || mode_ == Mode::Play;
    mode_ == Mode::Play && !isSuspended_ ? live_.resume() : publish();
}

void GameController::dropHint() {
    adviser_.worker().cancel();
    hint_.reset();
}

void GameController::setPondering(bool ponders) {
    ponders_ = ponders;
    ponderIfWaiting();
}

void GameController::ponderIfWaiting() {
    const Position& position = live_.position();
    const Seat seat = position.seatToAct();
    const bool isGoingOn =
        mode_ == Mode::Play && !isSuspended_ && !isPaused() && !position.isOver();
    const bool isWaiting =
        live_.isAtThisBoard(seat) && players()[opponent(seat)].level == engine::highestLevel;
    if (ponders_ && isGoingOn && isWaiting) {
        computer_.ponder(position);
    } else {
        computer_.stopPondering();
    }
}

/// Every change ends here, and the views are told what is different.
void GameController::publish() {
    const Published before = std::move(published_);
    const PerSeat<Presence> presence{{live_.presence(Seat::First), live_.presence(Seat::Second)}};
    published_ = {
        .version = document_.version(),
        .position = {game().cursor(), position().board(), position().turn(), game().rules()},
        .file = {document_.source(), document_.isUnsaved()},
        .mode = mode_,
        .players = players(),
        .turn = {live_.newest(), isPaused(), isThinking(), live_.openRequest(), presence},
        .isHelpAllowed = isHelpAllowed()};
    const bool isSameGame = document_.hasHad(before.version);
    const auto differs = [&](auto Published::* part) {
        return !isSameGame || before.*part != published_.*part;
    };

    // All is worked out first, as a view may well change something in its turn.
    std::vector<void (GameController::*)()> news;
    if (differs(&Published::version)) {
        if (isSameGame) revision_ = nextRevision();
        news.push_back(&GameController::recordChanged);
    }
    if (differs(&Published::position)) news.push_back(&GameController::positionChanged);
    if (differs(&Published::file)) news.push_back(&GameController::fileChanged);
    if (differs(&Published::mode)) news.push_back(&GameController::modeChanged);
    if (differs(&Published::players)) news.push_back(&GameController::seatsChanged);
    if (differs(&Published::turn)) news.push_back(&GameController::turnChanged);
    if (before.isHelpAllowed != published_.isHelpAllowed)
        news.push_back(&GameController::helpAllowedChanged);
    const bool isHintStale =
        differs(&Published::position) || differs(&Published::mode) || !canHint();
    if (isHintStale && (hint_ || adviser_.isBusy())) {
        dropHint();
        news.push_back(&GameController::hintChanged);
    }
    ponderIfWaiting();
    for (const auto signal : news) emit(this->*signal)();
    emit changed();
}

}  // namespace gomoku
