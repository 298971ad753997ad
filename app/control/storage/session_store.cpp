#include "app/control/storage/session_store.h"

#include <QDir>
#include <QUuid>

#include "app/control/base/json_file.h"
#include "app/control/storage/session_json.h"

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds saveDelay{100};
constexpr std::chrono::seconds retryDelay{5};
constexpr std::chrono::milliseconds patienceForLock{10};

}  // namespace

SessionStore::WindowFile::WindowFile(const QString& file)
    : path(file), lock(file + ".lock", patienceForLock) {}

SessionStore::SessionStore(Folders folders, std::function<Snapshot()> snapshot)
    : folders_(std::move(folders)),
      snapshot_(std::move(snapshot)),
      firstWindowLock_(folders_.lock(), patienceForLock) {
    // A network game's links are secrets, and earlier versions left them for all to read.
    QFile::setPermissions(folders_.data, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

    const QDir windows(folders_.data + "/windows");
    if (firstWindowLock_.isHeldElsewhere() || !findTabs(folders_.state()))
        ownFile_.emplace(windows.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".json"));
    for (const QString& name : windows.entryList({"*.json"}, QDir::Files, QDir::Time)) {
        const WindowFile& other = takenOver_.emplace_back(windows.filePath(name));
        if (other.lock.isHeldElsewhere() || !findTabs(other.path)) takenOver_.pop_back();
    }
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &SessionStore::startJob);
}

/// False if that window's files have to be left as they are.
bool SessionStore::findTabs(const QString& statePath) {
    const bool hasCurrentGame = statePath == folders_.state() && QFile::exists(folders_.currentGame());
    const Result<std::string> currentGame = hasCurrentGame ? Files::read(folders_.currentGame()) : "";
    const Result<QJsonObject> json =
        currentGame ? JsonFile::read(statePath) : tl::unexpected(currentGame.error());
    if (!json) problems_ << json.error();
    if (!currentGame || (!json && QFile::exists(statePath))) return false;
    if (json && JsonFile::isFromLaterVersion(*json)) {
        problems_ << tr(
            "The last game was kept by a newer version of this program, and has been left "
            "as it is. Games that you play now are kept under Earlier games.");
        return false;
    }

    const SavedWindow window = session_json::readWindow(json.value_or(QJsonObject()), folders_);
    const bool hasTabsAlready = !found_.tabs.empty();
    for (std::size_t index = 0; index < window.tabs.size(); ++index) {
        SavedTab tab = window.tabs[index];
        const bool isInCurrentGame = index == window.front && hasCurrentGame;
        if (isInCurrentGame) tab.file.path = folders_.currentGame();
        // A kill may have come after another window took the tab over, and before this file was removed.
        const bool isTwin = std::ranges::any_of(found_.tabs, [&](const TabSnapshot& known) {
            return known.autosave->path() == tab.file.path && known.state.source == tab.state.source;
        });
        const bool isUnplayedGame = tab.state.kind == TabKind::Game && !tab.state.isEdited && hasTabsAlready;
        if (isTwin || isUnplayedGame || (tab.file.path.isEmpty() && !tab.state.source)) continue;
        if (index <= window.front && !hasTabsAlready) found_.front = found_.tabs.size();
        found_.tabs.push_back(
            Autosave::find(tab, isInCurrentGame ? std::optional(*currentGame) : std::nullopt));
    }
    return true;
}

void SessionStore::schedule() {
    isDirty_ = true;
    const bool isDueSoon = timer_.isActive() && timer_.intervalAsDuration() == saveDelay;
    if (!worker_.isBusy() && !isDueSoon) timer_.start(saveDelay);
}

void SessionStore::close(TabSnapshot tab) {
    closed_.push_back(std::move(tab));
    schedule();
}

void SessionStore::noteCopy(const std::shared_ptr<Autosave>& autosave, KeptRecord::Copy copy) {
    worker_.post([autosave, copy = std::move(copy)] { autosave->setCopy(copy); });
}

bool SessionStore::flush() {
    worker_.finish();
    if (isDirty_) {
        startJob();
        worker_.finish();
    }
    return !isFailing_;
}

void SessionStore::startJob() {
    timer_.stop();
    isDirty_ = false;
    const auto work = [this, open = snapshot_(), closed = closed_](const std::stop_token& /*stop*/) {
        return write(open, closed);
    };
    worker_.start(work,
                  [this, count = closed_.size()](const Result<>& written) { finishJob(written, count); });
}

/// Each step waits on the one before, so no record is written over or removed until it is safe elsewhere. A
/// job that fails is simply run again: each `Autosave` knows what it has written already.
Result<> SessionStore::write(const Snapshot& open, const std::vector<TabSnapshot>& closed) const {
    std::vector<std::pair<const TabSnapshot*, Autosave::Role>> steps;
    steps.reserve(closed.size() + open.tabs.size());
    const TabSnapshot& front = open.tabs[open.front];
    for (const TabSnapshot& tab : closed) steps.emplace_back(&tab, Autosave::Role::Closed);
    for (const TabSnapshot& tab : open.tabs) {
        if (&tab != &front) steps.emplace_back(&tab, Autosave::Role::Open);
    }
    steps.emplace_back(&front, ownFile_ ? Autosave::Role::Open : Autosave::Role::CurrentGame);
    for (const auto& [tab, role] : steps) {
        if (Result<> kept = tab->autosave->write(*tab, role, folders_); !kept) return kept;
    }
    if (!ownFile_ && front.autosave->path().isEmpty()) QFile::remove(folders_.currentGame());

    SavedWindow window{.front = open.front};
    for (const TabSnapshot& tab : open.tabs) window.tabs.push_back({tab.state, tab.autosave->file()});
    const QString statePath = ownFile_ ? ownFile_->path : folders_.state();
    return JsonFile::write(statePath, session_json::write(window, folders_)).map([&] {
        for (const WindowFile& other : takenOver_) QFile::remove(other.path);
        for (const auto& [tab, role] : steps) tab->autosave->removeOutdated(window);
    });
}

void SessionStore::finishJob(const Result<>& written, std::size_t closedCount) {
    const bool wasFailing = std::exchange(isFailing_, !written);
    if (isFailing_) {
        isDirty_ = true;
        timer_.start(retryDelay);
        if (!wasFailing) emit failed(written.error());
        return;
    }
    closed_.erase(closed_.begin(), closed_.begin() + static_cast<std::ptrdiff_t>(closedCount));
    takenOver_.clear();
    if (wasFailing) emit recovered();
    if (isDirty_) schedule();
}

}  // namespace gomoku
