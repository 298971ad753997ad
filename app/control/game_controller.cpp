#include "app/control/game_controller.h"

#include <algorithm>

#include <QDate>
#include <QRandomGenerator>

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds hintTime{400};
constexpr std::size_t editsKept = 1000;

GameController::MoveSearch builtInSearch() {
    // The engine is made by the first search, so that a game between people costs no memory for it.
    return [slot = std::make_shared<std::optional<engine::Engine>>()](
               const Position& position, const engine::MoveRequest& request, const std::stop_token& stop) {
        if (!*slot) slot->emplace();
        return engine::chooseMove(**slot, position, request, stop);
    };
}

}  // namespace

GameController::GameController(MoveSearch search, QObject* parent)
    : QObject(parent), search_(search ? std::move(search) : builtInSearch()) {
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &GameController::askComputer);
}

bool GameController::isComputersTurn() const {
    return mode_ == Mode::Play && !position().isOver() && !players_[position().seatToAct()].isPerson();
}

bool GameController::isPersonsTurn() const {
    return !position().isOver() && !isComputersTurn();
}

bool GameController::canUndo() const {
    return mode_ == Mode::Study ? !undoEdits_.empty() : undoDepth().has_value();
}

bool GameController::canRedo() const {
    return mode_ == Mode::Study ? !redoEdits_.empty() : game_.canRedo();
}

bool GameController::canPass() const {
    return isPersonsTurn() && !position().refusal(Action::pass(position().turn()));
}

bool GameController::canResign() const {
    const bool hasPerson = players_[Seat::First].isPerson() || players_[Seat::Second].isPerson();
    return mode_ == Mode::Play && hasPerson && !position().isOver() && position().board().stoneCount() > 0;
}

void GameController::newGame(const GameSetup& setup) {
    const bool swapped = setup.drawForColours && QRandomGenerator::global()->bounded(2) == 1;
    Record record{.rules = setup.rules,
                  .info = {.date = QDate::currentDate().toString(Qt::ISODate).toStdString()}};
    Players players;
    for (const Colour colour : colours) {
        const Seat seat = Position(setup.rules).seatOf(colour);
        const Seat chosen = swapped ? opponent(seat) : seat;
        if (engine::canPlay(setup.rules)) players[seat] = setup.players[chosen];
        record.info.players[colour] =
            players[seat].isPerson() ? setup.names[chosen].toStdString() : players[seat].recordName();
    }
    open(Game(std::move(record)), players, Mode::Play);
}

void GameController::open(Game game, const Players& players, Mode mode) {
    emit aboutToReplaceGame();
    game_ = std::move(game);
    players_ = engine::canPlay(game_.rules()) ? players : Players{};
    mode_ = mode;
    paused_ = game_.canRedo();
    request_.seed = QRandomGenerator::global()->generate64();
    undoEdits_.clear();
    redoEdits_.clear();
    ++revision_;
    emit gameReplaced();
    settle();
}

void GameController::setMode(Mode mode) {
    if (mode == mode_) return;
    mode_ = mode;
    paused_ = game_.canRedo();
    settle();
}

void GameController::seatPlayers(const Players& players) {
    if (!engine::canPlay(game_.rules())) return;
    GameInfo info = game_.info();
    for (const Seat seat : seats) {
        // A person's name stays when the computer takes over, in case they come back.
        std::string& name = info.players[position().colourOf(seat)];
        if (name.empty() || !Player::ofRecordName(name).isPerson()) name = players[seat].recordName();
    }
    players_ = players;
    if (info == game_.info()) return;
    game_.setInfo(std::move(info));
    undoEdits_.clear();
    redoEdits_.clear();
    ++revision_;
}

void GameController::setPlayer(Seat seat, Player player) {
    Players players = players_;
    players[seat] = player;
    seatPlayers(players);
    paused_ = false;
    settle();
}

void GameController::playFromHere(const Players& players) {
    mode_ = Mode::Play;
    seatPlayers(players);
    paused_ = false;
    settle();
}

void GameController::setThinking(std::chrono::milliseconds time, int threads) {
    request_.time = time;
    request_.threads = threads;
}

void GameController::place(Point point) {
    submit(Action::place(position().turn(), point));
}

void GameController::pass() {
    submit(Action::pass(position().turn()));
}

void GameController::resign() {
    if (canResign())
        play(Action::resign(position().colourOf(lonePerson(players_).value_or(position().seatToAct()))));
}

void GameController::submit(Action action) {
    if (isComputersTurn()) {
        emit refused(Refusal::WrongTurn, action);
    } else {
        play(action);
    }
}

/// Every move comes this way, whoever makes it.
void GameController::play(Action action) {
    const auto known = game_.tree().childWith(game_.cursor(), action);
    if (mode_ == Mode::Study && known) {
        goTo(*known);
        return;
    }
    Game::Checkpoint before = game_.checkpoint();
    const auto branching =
        mode_ == Mode::Play ? Game::Branching::BecomesMainLine : Game::Branching::BecomesVariation;
    if (const auto accepted = game_.play(action, branching); !accepted) {
        emit refused(accepted.error(), action);
        return;
    }
    recordEdit(std::move(before));
    paused_ = false;
    settle();
    emit played(action);
    if (mode_ == Mode::Play && position().mustPass()) play(Action::pass(position().turn()));
}

void GameController::edit(const std::function<void(Game&)>& change, bool continuesLast) {
    Game::Checkpoint before = game_.checkpoint();
    change(game_);
    recordEdit(std::move(before), continuesLast);
    settle();
}

void GameController::recordEdit(Game::Checkpoint before, bool continuesLast) {
    ++revision_;
    if (continuesLast && !undoEdits_.empty() && redoEdits_.empty()) {
        undoEdits_.back().after = game_.checkpoint();
        return;
    }
    redoEdits_.clear();
    if (undoEdits_.size() == editsKept) undoEdits_.erase(undoEdits_.begin());
    undoEdits_.push_back({std::move(before), game_.checkpoint()});
}

/// Whether the node at `depth` of the line is one that Undo and Redo stop before.
bool GameController::isPersonsAction(std::size_t depth) const {
    const Action action = game_.tree().action(game_.line()[depth]);
    const auto person = lonePerson(players_);
    return !person || (action.kind() != Action::Kind::None && position().seatOf(action.colour()) == person);
}

std::optional<std::size_t> GameController::undoDepth() const {
    for (std::size_t depth = game_.depth(); depth > 0; --depth) {
        if (isPersonsAction(depth)) return depth - 1;
    }
    return std::nullopt;
}

void GameController::undo() {
    if (!canUndo()) return;
    if (mode_ == Mode::Play) {
        goTo(game_.line()[*undoDepth()]);
        return;
    }
    game_.restore(undoEdits_.back().before);
    redoEdits_.push_back(std::move(undoEdits_.back()));
    undoEdits_.pop_back();
    ++revision_;
    settle();
}

void GameController::redo() {
    if (!canRedo()) return;
    if (mode_ == Mode::Play) {
        std::size_t depth = game_.depth() + 1;
        while (depth + 1 < game_.line().size() && !isPersonsAction(depth + 1)) ++depth;
        goTo(game_.line()[depth]);
        return;
    }
    game_.restore(redoEdits_.back().after);
    undoEdits_.push_back(std::move(redoEdits_.back()));
    redoEdits_.pop_back();
    ++revision_;
    settle();
}

void GameController::goTo(NodeId id) {
    if (id == game_.cursor()) return;
    game_.goTo(id);
    paused_ = game_.canRedo();
    settle();
}

void GameController::step(int nodes) {
    const std::ptrdiff_t depth = static_cast<std::ptrdiff_t>(game_.depth()) + nodes;
    goTo(game_.line()[std::clamp<std::ptrdiff_t>(depth, 0, std::ssize(game_.line()) - 1)]);
}

/// Every change ends here: outstanding work is dropped, the next player is asked, and the views are told.
void GameController::settle() {
    worker_.cancel();
    pace_.stop();
    hint_.reset();
    if (isThinking()) {
        if (lonePerson(players_)) {
            askComputer();
        } else {
            pace_.start();
        }
    }
    emit changed();
}

void GameController::startSearch(const engine::MoveRequest& request,
                                 const std::function<void(std::optional<Point>)>& done) {
    worker_.start([search = search_, position = position(),
                   request](const std::stop_token& stop) { return search(position, request, stop); },
                  done);
}

void GameController::askComputer() {
    request_.level = *players_[position().seatToAct()].level;
    startSearch(request_, [this](std::optional<Point> point) {
        play(point ? Action::place(position().turn(), *point) : Action::pass(position().turn()));
    });
}

void GameController::findHint() {
    if (!canHint()) return;
    startSearch({.time = hintTime}, [this](std::optional<Point> point) {
        hint_ = point;
        emit changed();
    });
    emit changed();
}

void GameController::moveNow() {
    if (!isComputersTurn()) return;
    if (std::exchange(paused_, false)) {
        settle();
    } else {
        worker_.hurry();
    }
}

}  // namespace gomoku
