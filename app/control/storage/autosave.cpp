#include "app/control/storage/autosave.h"

#include <QFileInfo>

#include "app/control/storage/history.h"

namespace gomoku {

TabSnapshot Autosave::find(const SavedTab& saved, std::optional<std::string> currentGame) {
    TabSnapshot tab{saved.state, std::make_shared<Autosave>()};
    // A game that is newer than its state has probably been played on.
    if (currentGame && fingerprintOf(*currentGame) != saved.file.digest) tab.state.isEdited = true;
    tab.autosave->file_ = saved.file;
    tab.autosave->foundBytes_ = std::move(currentGame);
    return tab;
}

Result<Autosave::Restored> Autosave::read(const TabState& state, const Folders& folders,
                                          const Opening::Watch& watch) const {
    const AutosaveFile kept = file();
    if (kept.path.isEmpty()) {
        return Opening::file(state.source.value(), watch).map([](Opened opened) {
            opened.remarks.clear();  // They were made when it was first opened.
            return Restored{std::move(opened)};
        });
    }
    Result<std::string> bytes = foundBytes_ ? *foundBytes_ : Files::read(kept.path);
    if (!bytes) return tl::unexpected(bytes.error());
    const Source own{.path = kept.path,
                     .defaults = {.winRule = state.assumedRule.value_or(WinRule::Freestyle)}};
    Result<Opened> opened = Opening::bytes(std::move(*bytes), own, watch);
    if (watch.stop.stop_requested()) return tl::unexpected(QString());
    if (!opened || opened->games.format() != formats::Format::Sgf)
        return tl::unexpected(Files::setAside(kept.path));

    // Version 0.2.0 gave a digest only to current.sgf.
    const bool hasState =
        opened->origin.source->fingerprint == kept.digest || (kept.digest.isEmpty() && !foundBytes_);
    Restored restored{std::move(*opened), hasState};
    Document::Origin& origin = restored.opened.origin;
    origin = {};
    const std::optional<KeptRecord::Changes> changes = KeptRecord::takeChanges(restored.opened.record);
    if (changes) {
        // The file that they apply to may be on a drive that is unplugged, so they wait for it.
        const QString base =
            changes->copy.isEmpty() ? changes->source->path : folders.data + '/' + changes->copy;
        if (const Result<> isThere = Files::checkReadable(base); !isThere)
            return tl::unexpected(isThere.error());
        restored.copy = KeptRecord::applyChanges(restored.opened, *changes, folders, watch);
    }
    const bool isWhole = !changes || origin.isUnsaved;
    if (hasState && isWhole) origin = {.source = state.source, .isUnsaved = state.isUnsaved};
    const GameTree& tree = restored.opened.record.tree;
    origin.isEdited = hasState ? state.isEdited : tree.size() > 1 || tree.hasNotes(NodeId::Root);
    return restored;
}

QString Autosave::pathFor(const TabSnapshot& tab, Role role, const Folders& folders) const {
    const TabState& state = tab.state;
    const bool isAsInSource = state.source && !state.isUnsaved;
    // A saved game is worth a place among the earlier games. A saved library would only fill the disk.
    const bool isLarge = tab.record ? tab.record->tree.size() > KeptRecord::mostNodes : !file_.copy.isEmpty();
    const bool isNeeded =
        role == Role::Closed ? state.isEdited && !(isLarge && isAsInSource) : state.isEdited || !isAsInSource;
    if (!isNeeded || (!tab.record && file_.path.isEmpty())) return {};
    if (role == Role::CurrentGame) return folders.currentGame();
    const QString folder = state.isEdited ? folders.history() : folders.data + "/open";
    return QFileInfo(file_.path).path() == folder ? file_.path : History::newPath(folder);
}

Result<std::string> Autosave::sgfOf(const TabSnapshot& tab, const Folders& folders) {
    if (!tab.record) return foundBytes_ ? *foundBytes_ : Files::read(file_.path);
    if (tab.record->tree.size() <= KeptRecord::mostNodes) {
        copy_.reset();
        return formats::writeSgf(*tab.record);
    }
    if (copy_) {
        if (auto changes = KeptRecord::changesToSgf(*tab.record, *copy_, tab.state.source))
            return std::move(*changes);
    }
    KeptRecord::Copy copy{History::newPath(folders.data + "/copies"), *tab.record};
    return Files::writeOwn(copy.path, formats::writeSgf(copy.record)).map([&] {
        copy_ = std::move(copy);
        return KeptRecord::changesToSgf(*tab.record, *copy_, tab.state.source).value();
    });
}

Result<> Autosave::write(const TabSnapshot& tab, Role role, const Folders& folders) {
    const QString path = pathFor(tab, role, folders);
    if (path.isEmpty()) {
        copy_.reset();
        moveTo({}, folders);
        return {};
    }
    const std::pair contents(tab.version, tab.state.source);
    if (path == file_.path && (!tab.record || written_ == contents)) return {};
    const Result<std::string> sgf = sgfOf(tab, folders);
    if (!sgf) return tl::unexpected(sgf.error());
    return Files::writeOwn(path, *sgf).map([&] {
        written_ = contents;
        // Bytes that were only moved are no more their state's than they were before.
        moveTo(tab.record ? AutosaveFile{path, fingerprintOf(*sgf), copy_ ? copy_->path : QString()}
                          : AutosaveFile{path, file_.digest, file_.copy},
               folders);
    });
}

void Autosave::moveTo(const AutosaveFile& now, const Folders& folders) {
    if (file_.path != now.path && file_.path != folders.currentGame()) outdated_ << file_.path;
    if (file_.copy != now.copy) outdated_ << file_.copy;
    const std::scoped_lock lock(mutex_);
    file_ = now;
}

void Autosave::removeOutdated(const SavedWindow& window) {
    for (const QString& path : std::exchange(outdated_, {})) {
        // After a kill in the middle of a switch, two tabs may rest on one copy.
        const auto restsOnIt = [&](const SavedTab& tab) { return tab.file.copy == path; };
        if (!path.isEmpty() && std::ranges::none_of(window.tabs, restsOnIt)) QFile::remove(path);
    }
}

void Autosave::setCopy(KeptRecord::Copy copy) {
    const std::scoped_lock lock(mutex_);
    file_.copy = copy.path;
    copy_ = std::move(copy);
}

AutosaveFile Autosave::file() const {
    const std::scoped_lock lock(mutex_);
    return file_;
}

}  // namespace gomoku
