#include "app/control/workspace.h"

#include <QFileInfo>

#include "app/control/base/file_names.h"

namespace gomoku {
namespace {

/// A tab up to this size is read at once, and at the start before the window shows.
constexpr qint64 instantBytes = 1 << 19;

bool readsTheSame(const Source& first, const Source& second) {
    const bool isRuleForced = second.winRule && second.winRule != first.winRule;
    const bool isEncodingChosen = !second.encoding.isEmpty() && second.encoding != first.encoding;
    return first.fingerprint == second.fingerprint && !isRuleForced && !isEncodingChosen;
}

bool isFromFile(const GameTab& tab, const QString& path) {
    return tab.document().source() && FileNames::areSameFile(tab.document().source()->path, path);
}

}  // namespace

Workspace::Workspace(RecordReader& reader, Folders folders, GameController::Options options)
    : reader_(reader), folders_(std::move(folders)), options_(std::move(options)) {
    for (SavedTab& found : store_.takeFound()) {
        GameTab& tab = add(found.kind);
        if (std::exchange(found.isInFront, false) && !lastInFront_) lastInFront_ = tab.id;
        tab.restore(found);
        tab.unread = found;
    }
    std::rotate(tabs_.begin(), tabs_.begin() + 1, tabs_.end());  // The stand-in goes last.
    currentGame_->resume();

    currentGame_.onAnyOf(
        {&GameSignals::recordChanged, &GameSignals::positionChanged, &GameSignals::fileChanged,
         &GameSignals::modeChanged, &GameSignals::seatsChanged, &GameSignals::turnChanged},
        this, [this] { noteChange(); });
    connect(&currentGame_, &CurrentGame::clockTicked, this, &Workspace::noteChange);
    connect(&reader, &RecordReader::busyChanged, this,
            [this](bool isBusy) { isResuming_ = isResuming_ && isBusy; });
    connect(&store_, &SessionStore::failed, this, &Workspace::failed);
    connect(&store_, &SessionStore::recovered, this, &Workspace::recovered);
}

SessionStore::Tabs Workspace::snapshot() const {
    SessionStore::Tabs open;
    for (const GameTab& tab : tabs_) open.emplace_back(tab.snapshot()).isInFront = tab.id == front_;
    return open;
}

const GameTab* Workspace::find(std::optional<Id> id) const {
    const auto found = std::ranges::find(tabs_, id, &GameTab::id);
    return found == tabs_.end() ? nullptr : &*found;
}

std::optional<Workspace::Id> Workspace::keptIn(const QString& path) const {
    for (const GameTab& tab : tabs_) {
        if (FileNames::areSameFile(tab.autosave->file().path, path)) return tab.id;
    }
    return std::nullopt;
}

const GameTab* Workspace::openFrom(const Source& source) const {
    const GameTab* found = nullptr;
    for (const GameTab& tab : tabs_) {
        const bool isSame =
            isFromFile(tab, source.path) && tab.document().source()->index == source.index;
        if (isSame && found != &front()) found = &tab;
    }
    return found;
}

std::optional<Workspace::Id> Workspace::neighbour() const {
    if (canGoBack()) return front().cameFrom;
    if (tabs_.size() == 1) return std::nullopt;
    const auto index = &front() - tabs_.data();
    return tabs_[index == 0 ? 1 : index - 1].id;
}

Workspace::Id Workspace::gameToPlay() const {
    if (front().kind == TabKind::Game || front().controller->hasBeenInPlay()) return front_;
    const auto game = std::ranges::find(tabs_, TabKind::Game, &GameTab::kind);
    return game == tabs_.end() ? front_ : game->id;
}

GameTab& Workspace::add(TabKind kind) {
    auto* controller = new GameController(options_, this);
    controller->suspend();
    const Id id{++idsUsed_};
    // A rematch is played in the same tab.
    connect(controller, &GameController::aboutToReplaceGame, this, [this, id] {
        if (id != front_) return;
        store_.close(front().snapshot());
        at(id).autosave = std::make_shared<Autosave>();
        at(id).kind = TabKind::Game;
    });
    return tabs_.emplace_back(GameTab{.id = id, .kind = kind, .controller = controller});
}

Workspace::Id Workspace::addStudy(TabKind kind, Document document) {
    const GameTab& tab = add(kind);
    tab.controller->open(std::move(document), {.scoring = Scoring::Closed}, Mode::Study);
    return tab.id;
}

void Workspace::remove(Id id) {
    store_.close(at(id).snapshot());
    discard(id);
}

void Workspace::discard(Id id) {
    at(id).controller->deleteLater();  // One of its own signals may have led here.
    std::erase_if(tabs_, [id](const GameTab& tab) { return tab.id == id; });
}

void Workspace::bringToFront(Id id, Place place) {
    currentGame_.switchTo(*at(id).controller, [&] {
        const Id last = std::exchange(front_, id);
        if (place == Place::Instead || at(last).kind == TabKind::StandIn) remove(last);
    });
}

void Workspace::resume(const GameSetup& fallback) {
    for (const QString& problem : store_.problems()) emit failed(problem);
    const auto showAnother = [this, fallback] {
        const auto other = std::ranges::find_if(
            tabs_, [this](const GameTab& tab) { return tab.id != lastInFront_; });
        other->id == front_ ? newGame(fallback) : show(other->id);
    };
    if (find(lastInFront_) == nullptr) return showAnother();
    isResuming_ = true;
    show(*lastInFront_, {}, showAnother);
}

void Workspace::newGame(const GameSetup& setup) {
    startGame([&](GameController& controller) { controller.newGame(setup); });
}

void Workspace::startGame(const std::function<void(GameController&)>& begin) {
    const bool staysOpen = front().kind == TabKind::Study &&
                           (!pathOf(front()).isEmpty() || front().document().isEdited());
    std::vector<Id> otherGames;
    for (const GameTab& tab : tabs_) {
        if (tab.kind == TabKind::Game && tab.id != front_) otherGames.push_back(tab.id);
    }
    for (const Id game : otherGames) remove(game);
    const GameTab& tab = add(TabKind::Game);
    begin(*tab.controller);
    bringToFront(tab.id, staysOpen ? Place::Beside : Place::Instead);
}

void Workspace::open(Document document, Place place, const Then& then) {
    const std::optional<Source> source = document.source();
    const GameTab* known = source && !document.isUnsaved() ? openFrom(*source) : nullptr;
    if (known != nullptr && readsTheSame(*known->document().source(), *source)) {
        const Id id = known->id;
        if (place == Place::Instead && id != front_) close(front_);
        return openAgain(id, then);
    }
    if (currentGame_->live().isNetworkGameInProgress())
        return openAgain(addStudy(TabKind::Study, std::move(document)), then);

    if (front().isBlank() || known == &front()) place = Place::Instead;
    if (known != nullptr && known != &front() && !known->document().isUnsaved()) remove(known->id);
    const Id id = addStudy(TabKind::Study, std::move(document));
    if (place == Place::Instead) std::swap(at(front_), at(id));
    bringToFront(id, place);
    if (then) then();
}

void Workspace::openAgain(Id id, const Then& then) {
    if (!currentGame_->live().isNetworkGameInProgress() || id == front_) return show(id, then);
    noteChange();
    emit openedBehind(nameOf(at(id)));
}

void Workspace::show(Id id, const Then& then, const Then& otherwise) {
    const GameTab* tab = find(id);
    if (tab == nullptr) return;
    if (!tab->unread) {
        if (id != front_) bringToFront(id, Place::Beside);
        if (then) then();
        return;
    }
    const auto read = [found = tab->snapshot(), folders = folders_](const LoadJob::Watch& watch) {
        return found.autosave->read(found, folders, watch);
    };
    const Autosave::File kept = tab->autosave->file();
    const QString source = tab->document().source().value_or(Source()).path;
    const qint64 bytes =
        QFileInfo(kept.path).size() + QFileInfo(kept.copy.isEmpty() ? source : kept.copy).size();
    reader_.start(read, [this, id, then,
                         otherwise](const Result<std::pair<SavedTab, QStringList>>& restored) {
        if (find(id) == nullptr) return;
        if (!restored) {
            // The tab stays for another try, unless our own file of it has gone.
            const QString path = at(id).autosave->file().path;
            if (!path.isEmpty() && !QFileInfo::exists(path)) discard(id);
            emit failed(restored.error());
            if (otherwise) otherwise();
            emit changed();
            return;
        }
        at(id).restore(restored->first);
        at(id).unread.reset();
        show(id, then);
        for (const QString& remark : restored->second) emit failed(remark);
    });
    if (bytes < instantBytes) reader_.finish();
}

void Workspace::close(Id id) {
    if (find(id) == nullptr) return;
    if (isResuming_) reader_.cancel();
    if (id != front_) {
        remove(id);
        return noteChange();
    }
    const std::optional<Id> next = neighbour();
    if (next && !at(*next).unread) return bringToFront(*next, Place::Instead);
    bringToFront(addStudy(TabKind::StandIn, Document(Game(currentGame_->game().rules()))),
                 Place::Instead);
    if (next) show(*next);
}

void Workspace::move(int from, int to) {
    GameTab tab = std::move(tabs_.at(from));
    tabs_.erase(tabs_.begin() + from);
    tabs_.insert(tabs_.begin() + to, std::move(tab));
    noteChange();
}

void Workspace::visit(Game game) {
    if (front().kind == TabKind::StandIn) at(front_).kind = TabKind::Study;
    const bool isVisiting = front().kind == TabKind::Visit;
    const auto earlier = std::ranges::find(tabs_, TabKind::Visit, &GameTab::kind);
    if (earlier != tabs_.end() && earlier->id != front_) remove(earlier->id);

    const std::optional<Id> cameFrom = isVisiting ? front().cameFrom : front_;
    const Id id = addStudy(TabKind::Visit, Document(std::move(game)));
    at(id).cameFrom = cameFrom;
    bringToFront(id, isVisiting ? Place::Instead : Place::Beside);
}

void Workspace::goBack() {
    if (canGoBack()) front().kind == TabKind::Visit ? close(front_) : show(*front().cameFrom);
}

void Workspace::noteChange() {
    GameTab& tab = at(front_);
    const Document& document = tab.document();
    const bool isPlaying = tab.controller->mode() == Mode::Play;
    // A tab that has been worked on must not be replaced by the next one that is opened.
    if (tab.kind == TabKind::StandIn && document.isEdited())
        tab.kind = isPlaying ? TabKind::Game : TabKind::Study;
    if (tab.kind == TabKind::Visit && (document.isEdited() || document.source()))
        tab.kind = TabKind::Study;
    if (tab.kind == TabKind::Game && !isPlaying && document.isUnsaved()) tab.kind = TabKind::Study;

    // While the last tab is on its way back, its stand-in is not saved. A move made there starts a
    // new game.
    if (isResuming_ && document.isEdited()) reader_.cancel();
    if (!isResuming_) store_.schedule();
    emit changed();
}

void Workspace::noteSave(Document::Version version, const Source& saved,
                         const std::optional<Source>& before) {
    for (const GameTab& tab : tabs_) {
        if (tab.document().isSameDocument(version)) {
            tab.controller->markSaved(version, saved);
        } else if (isFromFile(tab, saved.path) &&
                   tab.document().source()->fingerprint != saved.fingerprint) {
            const Source own = *tab.document().source();
            Source followed = saved;
            followed.index = own.index;
            followed.winRule = own.winRule;
            const bool hasSurvived =
                before && before->fingerprint == own.fingerprint && own.index != saved.index;
            if (hasSurvived) tab.controller->followSource(followed);
            if (!hasSurvived && !tab.unread) tab.controller->markSourceChanged();
        }
    }
    noteChange();
}

bool Workspace::flush() {
    if (currentGame_->live().clock().running()) noteChange();
    return store_.flush();
}

}  // namespace gomoku
