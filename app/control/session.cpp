#include "app/control/session.h"

#include <QFileInfo>

#include "app/control/base/json_file.h"
#include "app/control/documents/error_words.h"
#include "app/control/documents/record_files.h"
#include "core/formats/write.h"

namespace gomoku {
namespace {

/// A saved game up to this size is back before the window shows.
constexpr qint64 instantBytes = 1 << 19;

/// A game opens at its end, where a player looks first. A library has no one end, and opens at its start.
Game openedAtNaturalPlace(Record record) {
    Game game(std::move(record));
    const auto forks = std::ranges::count_if(
        game.line(), [&](NodeId id) { return game.tree().nextSibling(id).has_value(); });
    if (forks == 0 || game.info().result) game.goTo(game.line().back());
    return game;
}

}  // namespace

Session::Session(GameController& controller, const Folders& folders, QObject* parent)
    : QObject(parent),
      controller_(controller),
      folders_(folders),
      scoreKeeper_(controller, folders.scoreboard()),
      seenRevision_(controller.revision()),
      autosave_(folders, [this] { return snapshot(); }) {
    if (autosave_.ownsCurrentGame()) {
        const auto json = JsonFile::read(folders_.state());
        if (!json) stateProblem_ = json.error();
        lastState_ = SessionState::ofJson(json.value_or(QJsonObject()));
        // Until it is resumed, the saved game belongs in the history, unless it is known never to have been
        // played.
        const QString saved = folders_.currentGame();
        const bool isUnplayed =
            !lastState_.edited && QFileInfo(saved).size() < instantBytes &&
            SessionState::digestOf(Files::read(saved).value_or("")) == lastState_.gameDigest;
        autosave_.setSlotHoldsOtherGame(!isUnplayed);
    }
    connect(&controller_, &GameController::aboutToReplaceGame, this, [this] {
        if (state_.edited) autosave_.file(controller_.game().record());
    });
    connect(&controller_, &GameController::gameReplaced, this, &Session::noteReplacement);
    connect(&controller_, &GameController::changed, this, &Session::noteChange);
    connect(&controller_.clock(), &GameClock::ticked, this, &Session::noteChange);
    connect(&scoreKeeper_, &ScoreKeeper::changed, this, &Session::scoreboardChanged);
    connect(&scoreKeeper_, &ScoreKeeper::failed, this, &Session::failed);
    connect(&reader_, &RecordReader::progressed, this, &Session::loadingProgressed);
    connect(&reader_, &RecordReader::busyChanged, this, [this](bool isBusy) {
        resuming_ = resuming_ && isBusy;
        emit loadingChanged(isBusy);
    });
    connect(&autosave_, &Autosave::failed, this, &Session::failed);
    connect(&autosave_, &Autosave::recovered, this, &Session::autosaveRecovered);
}

Session::~Session() {
    blockSignals(true);
    flush();
}

bool Session::flush() {
    writer_.finish();
    if (controller_.clock().running()) noteChange();
    return autosave_.flush();
}

void Session::noteReplacement() {
    cancelLoading();
    state_ = std::exchange(incomingState_, std::nullopt).value_or(SessionState{});
    scoreKeeper_.takeUp(state_.scored, state_.edited);
    if (!state_.source) collection_.reset();
    seenRevision_ = controller_.revision();
    ++gameSerial_;
    emit sourceChanged();
}

void Session::noteChange() {
    if (std::exchange(seenRevision_, controller_.revision()) != controller_.revision()) {
        if (resuming_) cancelLoading();
        state_.edited = true;
        if (!std::exchange(state_.unsaved, true)) emit sourceChanged();
    }
    // What stands in for the last game while that loads must not replace it on disk.
    if (!resuming_) autosave_.schedule();
}

Autosave::Snapshot Session::snapshot() const {
    Autosave::Snapshot snapshot{std::nullopt, controller_.revision(), state_};
    Game game = controller_.game();
    snapshot.state.players = controller_.players();
    snapshot.state.scored = scoreKeeper_.isDone();
    snapshot.state.mode = controller_.mode();
    snapshot.state.clock = controller_.clock().snapshot();
    snapshot.state.route = game.route();
    game.goTo(game.line().back());
    snapshot.state.lineRoute = game.route();
    if (!state_.source || state_.edited) snapshot.record = game.record();
    return snapshot;
}

void Session::show(Record record, const SessionState& state) {
    const bool knowsPlace = !state.route.empty() || !state.lineRoute.empty();
    Game game = knowsPlace ? Game(std::move(record)) : openedAtNaturalPlace(std::move(record));
    if (knowsPlace) {
        game.follow(state.lineRoute);
        game.follow(state.route);
    }
    incomingState_ = state;
    controller_.open(std::move(game), state.players, state.mode, state.clock);
    // Nobody's time runs before they have said that they are back.
    if (controller_.game().canUndo()) controller_.setPaused(true);
}

void Session::resume(const GameSetup& fallback) {
    for (const QString& problem : {stateProblem_, scoreboard().loadProblem()}) {
        if (!problem.isEmpty()) emit failed(problem);
    }
    const bool hasSavedGame = autosave_.ownsCurrentGame() && QFileInfo::exists(folders_.currentGame());
    if (!hasSavedGame && !lastState_.source) {
        controller_.newGame(fallback);
        return;
    }
    const std::uint64_t serial = gameSerial_;
    resuming_ = true;
    if (hasSavedGame) {
        resumeSavedGame();
    } else {
        loadSource(*lastState_.source, [this](const Source& found) {
            lastState_.source = found;
            show(collection_->records[found.index], lastState_);
        });
    }
    if (QFileInfo(hasSavedGame ? folders_.currentGame() : lastState_.source->path).size() < instantBytes)
        reader_.finish();
    if (!isLoading() && gameSerial_ == serial) controller_.newGame(fallback);
}

void Session::resumeSavedGame() {
    const QString path = folders_.currentGame();
    const auto digest = std::make_shared<QString>();
    const auto read = [path, digest](const formats::ReadOptions& options) -> Loaded {
        const auto bytes = Files::read(path);
        if (!bytes) return tl::unexpected(bytes.error());
        *digest = SessionState::digestOf(*bytes);
        auto collection = formats::readRecords(*bytes, options);
        if (!collection || collection->format != formats::Format::Sgf) return tl::unexpected(QString());
        return std::move(*collection);
    };
    reader_.start(read, {}, [this, path, digest](Loaded loaded) {
        if (!loaded) {
            emit failed(Files::setAside(path));
            return;
        }
        Record& record = loaded->records.front();
        const SessionState resumed =
            *digest == lastState_.gameDigest ? lastState_ : lastState_.caughtUpWith(record, *digest);
        autosave_.setSlotHoldsOtherGame(false);
        show(std::move(record), resumed);
    });
}

/// Reads the source into `collection_`, and hands on the source as it turned out to be.
void Session::loadSource(const Source& source, const std::function<void(const Source&)>& done) {
    const auto read = [path = source.path](const formats::ReadOptions& options) {
        return readRecordFile(path, options);
    };
    reader_.start(read, source.readOptions(), [this, source, done](Loaded loaded) {
        if (!loaded) {
            emit failed(loaded.error());
            return;
        }
        collection_ = std::make_shared<formats::Collection>(std::move(*loaded));
        Source found = source;
        found.path = QFileInfo(source.path).absoluteFilePath();
        found.gameCount = static_cast<int>(collection_->records.size());
        found.index = std::min(source.index, found.gameCount - 1);
        found.isSgf = collection_->format == formats::Format::Sgf;
        done(found);
    });
}

void Session::open(const Source& source) {
    resuming_ = false;
    loadSource(source, [this](const Source& found) {
        show(collection_->records[found.index], {.mode = Mode::Study, .source = found, .scored = true});
        emit opened(found.path);
    });
}

void Session::requestCollection() {
    if (collection_) {
        emit collectionReady();
    } else {
        loadSource(*state_.source, [this](const Source& /*found*/) { emit collectionReady(); });
    }
}

void Session::openPasted(const QString& text) {
    resuming_ = false;
    const auto read = [bytes = text.toStdString()](const formats::ReadOptions& options) -> Loaded {
        auto collection = formats::readRecords(bytes, options);
        if (!collection)
            return tl::unexpected(ErrorWords::readError(collection.error(), tr("The pasted text")));
        return std::move(*collection);
    };
    // Moves and positions do not state their rules, and most likely mean those on the board.
    reader_.start(read, {.defaults = controller_.game().rules(), .encoding = "UTF-8"}, [this](Loaded loaded) {
        if (!loaded) {
            emit failed(loaded.error());
            return;
        }
        // The text may exist nowhere else, so all its games are kept as if they had been played here.
        for (std::size_t index = 1; index < loaded->records.size(); ++index)
            autosave_.file(loaded->records[index]);
        show(std::move(loaded->records.front()), {.mode = Mode::Study, .edited = true, .scored = true});
    });
}

void Session::openGame(int index) {
    Source source = *state_.source;
    source.index = index;
    source.gameCount = static_cast<int>(collection_->records.size());
    show(collection_->records.at(index), {.mode = Mode::Study, .source = source, .scored = true});
}

void Session::save() {
    write(*state_.source);
}

void Session::saveAs(const QString& path) {
    write({.path = QFileInfo(path).absoluteFilePath(), .isSgf = true});
}

void Session::write(const Source& target) {
    writer_.finish();
    beingWritten_ = std::make_unique<Record>(controller_.game().record());
    const auto work = [target, record = beingWritten_.get()](const std::stop_token& /*stop*/) {
        return target.allGamesWith(formats::writeSgf(*record)).and_then([&](const std::string& sgf) {
            return Files::write(target.path, sgf);
        });
    };
    writer_.start(work, [this, target, serial = gameSerial_,
                         revision = controller_.revision()](const Result<>& written) {
        beingWritten_.reset();
        if (!written) {
            emit failed(written.error());
            return;
        }
        if (state_.source && state_.source->path == target.path)
            state_.source->encoding.clear();  // It is UTF-8 now.
        if (serial == gameSerial_) {
            state_.source = target;
            state_.source->encoding.clear();
            state_.unsaved = revision != controller_.revision();
            autosave_.schedule();
        }
        collection_.reset();  // It is out of date, and is read again when it is next wanted.
        emit sourceChanged();
        emit saved(target.path);
    });
}

}  // namespace gomoku
