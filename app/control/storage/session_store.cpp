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

SessionStore::SessionStore(Folders folders, std::function<Tabs()> snapshot)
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
    const bool hasCurrentGame =
        statePath == folders_.state() && QFile::exists(folders_.currentGame());
    const Result<std::string> currentGame =
        hasCurrentGame ? Files::read(folders_.currentGame()) : "";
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

    const bool hasTabsAlready = !found_.empty();
    for (SavedTab& tab : session_json::readTabs(json.value_or(QJsonObject()), folders_)) {
        Autosave::File file = tab.autosave->file();
        if (tab.isInFront && hasCurrentGame) {
            file.path = folders_.currentGame();
            tab.autosave = std::make_shared<Autosave>(file, *currentGame);
            // A game that is newer than its state has probably been played on.
            tab.origin.isEdited = tab.origin.isEdited || fingerprintOf(*currentGame) != file.digest;
        }
        // A kill may have come after another window took the tab over, and before this file was
        // removed.
        const bool isTwin = std::ranges::any_of(found_, [&](const SavedTab& known) {
            return known.autosave->file().path == file.path &&
                   known.origin.source == tab.origin.source;
        });
        const bool isUnplayedGame =
            tab.kind == TabKind::Game && !tab.origin.isEdited && hasTabsAlready;
        if (!isTwin && !isUnplayedGame && (!file.path.isEmpty() || tab.origin.source))
            found_.push_back(tab);
    }
    return true;
}

void SessionStore::schedule() {
    isDirty_ = true;
    const bool isDueSoon = timer_.isActive() && timer_.intervalAsDuration() == saveDelay;
    if (!worker_.isBusy() && !isDueSoon) timer_.start(saveDelay);
}

void SessionStore::close(SavedTab tab) {
    closed_.push_back(std::move(tab));
    schedule();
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
    const auto work = [this, open = snapshot_(), closed = closed_](
                          const std::stop_token& /*stop*/) { return write(open, closed); };
    worker_.start(work, [this, count = closed_.size()](const Result<>& written) {
        finishJob(written, count);
    });
}

/// Each step waits on the one before, so no record is written over or removed until it is safe
/// elsewhere. A job that fails is simply run again: each `Autosave` knows what it has written
/// already.
Result<> SessionStore::write(const Tabs& open, const Tabs& closed) const {
    Result<> kept;
    const auto keep = [&](const SavedTab& tab, Autosave::Role role) {
        if (kept) kept = tab.autosave->write(tab, role, folders_);
    };
    for (const SavedTab& tab : closed) keep(tab, Autosave::Role::Closed);
    for (const SavedTab& tab : open) {
        if (!tab.isInFront) keep(tab, Autosave::Role::Open);
    }
    const SavedTab& front = *std::ranges::find_if(open, &SavedTab::isInFront);
    keep(front, ownFile_ ? Autosave::Role::Open : Autosave::Role::CurrentGame);
    if (!kept) return kept;
    if (!ownFile_ && front.autosave->file().path.isEmpty()) QFile::remove(folders_.currentGame());

    return JsonFile::write(ownFile_ ? ownFile_->path : folders_.state(),
                           session_json::write(open, folders_))
        .map([&] {
            for (const WindowFile& other : takenOver_) QFile::remove(other.path);
            for (const SavedTab& tab : closed) tab.autosave->removeOutdated(open);
            for (const SavedTab& tab : open) tab.autosave->removeOutdated(open);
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
