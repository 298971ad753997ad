#include "app/control/storage/autosave.h"

#include <QFileInfo>

#include "app/control/storage/history.h"

namespace gomoku {
namespace {

/// For a record that is newer than the rest of its tab: goes by what the record itself says.
void catchUp(SavedTab& tab) {
    const Game game(tab.record);
    tab.cursor.assign(game.line().size() - 1, 0);
    tab.lineEnd.clear();
    tab.origin.isEdited = game.tree().size() > 1 || game.tree().hasNotes(NodeId::Root);
    const PlayState old =
        std::exchange(tab.play, {.clock = tab.play.clock, .scoring = Scoring::Closed});
    for (const Seat seat : seats) {
        const Player& before = old.players[seat];
        const bool isSameComputer = !before.isPerson() && before.recordName() == game.nameOf(seat);
        tab.play.players[seat] =
            isSameComputer || before.remote ? before : Player::ofRecordName(game.nameOf(seat));
    }
    if (old.scoring == Scoring::Open && tab.play.players == old.players)
        tab.play.scoring = Scoring::Open;
}

}  // namespace

Result<std::pair<SavedTab, QStringList>> Autosave::read(SavedTab tab, const Folders& folders,
                                                        const LoadJob::Watch& watch) {
    const File kept = file();
    if (kept.path.isEmpty()) {
        return LoadJob::file(tab.origin.source.value(), watch).map([&](const Opened& opened) {
            tab.record = opened.record;
            tab.origin = opened.origin;
            // The remarks were made when it was first opened.
            return std::pair(tab, QStringList());
        });
    }
    Result<std::string> bytes = foundBytes_ ? *foundBytes_ : Files::read(kept.path);
    if (!bytes) return tl::unexpected(bytes.error());
    Result<Opened> opened =
        LoadJob::bytes(std::move(*bytes), {.path = kept.path, .defaults = tab.record.rules}, watch);
    if (watch.stop.stop_requested()) return tl::unexpected(QString());
    if (!opened || opened->games.format() != formats::Format::Sgf)
        return tl::unexpected(Files::setAside(kept.path));

    // Version 0.2.0 gave a digest only to current.sgf.
    const bool hasState = opened->origin.source->fingerprint == kept.digest ||
                          (kept.digest.isEmpty() && !foundBytes_);
    opened->origin = hasState ? tab.origin : Document::Origin();
    if (const auto changes = KeptRecord::takeChanges(opened->record)) {
        // The file that they apply to may be on a drive that is unplugged, so they wait for it.
        const QString base =
            changes->copy.isEmpty() ? changes->source->path : folders.data + '/' + changes->copy;
        if (const Result<> isThere = Files::checkReadable(base); !isThere)
            return tl::unexpected(isThere.error());
        copy_ = KeptRecord::applyChanges(*opened, *changes, folders, watch);
        if (hasState && opened->origin.isUnsaved) opened->origin = tab.origin;
        opened->origin.isEdited = tab.origin.isEdited;
    }
    tab.record = opened->record;
    tab.origin = opened->origin;
    if (!hasState) catchUp(tab);
    return std::pair(tab, opened->remarks);
}

QString Autosave::pathFor(const SavedTab& tab, Role role, const Folders& folders) const {
    const bool isEdited = tab.origin.isEdited;
    const bool isAsInSource = tab.origin.source && !tab.origin.isUnsaved;
    // A saved game is worth a place among the earlier games. A saved library would only fill the
    // disk.
    const bool isLarge =
        tab.version ? tab.record.tree.size() > KeptRecord::mostNodes : !file_.copy.isEmpty();
    const bool isNeeded =
        role == Role::Closed ? isEdited && !(isLarge && isAsInSource) : isEdited || !isAsInSource;
    if (!isNeeded || (!tab.version && file_.path.isEmpty())) return {};
    if (role == Role::CurrentGame) return folders.currentGame();
    const QString folder = isEdited ? folders.history() : folders.data + "/open";
    return QFileInfo(file_.path).path() == folder ? file_.path : History::newPath(folder);
}

Result<std::string> Autosave::sgfOf(const SavedTab& tab, const Folders& folders) {
    if (!tab.version) return foundBytes_ ? *foundBytes_ : Files::read(file_.path);
    if (tab.record.tree.size() <= KeptRecord::mostNodes) {
        copy_.reset();
        return formats::writeSgf(tab.record);
    }
    const auto changes = [&] {
        return KeptRecord::changesToSgf(tab.record, *copy_, tab.origin.source);
    };
    if (auto few = copy_ ? changes() : std::nullopt) return std::move(*few);
    const QString path = History::newPath(folders.data + "/copies");
    return Files::writeOwn(path, formats::writeSgf(tab.record)).map([&] {
        copy_ = {path, tab.record};
        return changes().value();
    });
}

Result<> Autosave::write(const SavedTab& tab, Role role, const Folders& folders) {
    const QString path = pathFor(tab, role, folders);
    if (path.isEmpty()) {
        if (tab.version) copy_.reset();
        moveTo({}, folders);
        return {};
    }
    const std::pair contents(tab.version, tab.origin.source);
    if (path == file_.path && (!tab.version || written_ == contents)) return {};
    const Result<std::string> sgf = sgfOf(tab, folders);
    if (!sgf) return tl::unexpected(sgf.error());
    return Files::writeOwn(path, *sgf).map([&] {
        written_ = contents;
        // Bytes that have only been moved keep their digest, even if it is not theirs.
        moveTo(tab.version ? File{path, fingerprintOf(*sgf), copy_ ? copy_->path : QString()}
                           : File{path, file_.digest, file_.copy},
               folders);
    });
}

void Autosave::moveTo(const File& now, const Folders& folders) {
    if (file_.path != now.path && file_.path != folders.currentGame()) outdated_ << file_.path;
    if (file_.copy != now.copy) outdated_ << file_.copy;
    const std::scoped_lock lock(mutex_);
    file_ = now;
}

void Autosave::removeOutdated(const std::vector<SavedTab>& open) {
    for (const QString& path : std::exchange(outdated_, {})) {
        // After a kill in the middle of a switch, two tabs may rest on one copy.
        const auto restsOnIt = [&](const SavedTab& tab) {
            return tab.autosave->file().copy == path;
        };
        if (!path.isEmpty() && std::ranges::none_of(open, restsOnIt)) QFile::remove(path);
    }
}

}  // namespace gomoku
