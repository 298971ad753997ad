#pragma once

#include <mutex>

#include "app/control/play/game_setup.h"
#include "app/control/storage/kept_record.h"

namespace gomoku {

enum class TabKind : std::uint8_t {
    Game,     ///< Begun with New game, which also ends it.
    Study,    ///< Open until it is closed.
    Visit,    ///< A game from a list, which gives way to the next unless it has been edited.
    StandIn,  ///< The empty board that is on show while another tab is being read.
};

class Autosave;

/// A tab at one moment, as another thread may hold it.
struct SavedTab {
    std::shared_ptr<Autosave> autosave;
    TabKind kind = TabKind::Study;
    bool isInFront = false;
    Document::Origin origin;
    /// A tab from an earlier run has no version until it is read, and of its record only the names
    /// and the rule.
    std::optional<Document::Version> version;
    Record record;

    std::vector<int> cursor;   ///< See `Game::route`.
    std::vector<int> lineEnd;  ///< Where stepping forward would end.
    Mode mode = Mode::Study;
    PlayState play;
};

/// One tab's record in the program's own folder. Which file that is follows from what the tab is
/// just now: current.sgf for the first window's front tab, one among the earlier games once it has
/// been edited, one in open/ if only memory has it, and none while it is as its own file has it.
///
/// Only the store's thread writes. `read` and `file` may be called from any.
class Autosave {
public:
    enum class Role : std::uint8_t { CurrentGame, Open, Closed };

    struct File {
        QString path;  ///< Empty if there is none.
        /// Its fingerprint, if that is known. A kill may come between it and its state.
        QString digest;
        QString copy;  ///< If it holds only the changes to a large record: our copy of that record.
    };

    Autosave() = default;
    /// From an earlier run. current.sgf comes with its bytes, as it may be replaced before they are
    /// read.
    explicit Autosave(File file, std::optional<std::string> bytes = {})
        : file_(std::move(file)), foundBytes_(std::move(bytes)) {}

    /// Gives `tab` with its record, and any remarks. A damaged file of ours is set aside. Any other
    /// failure leaves all as it is.
    [[nodiscard]] Result<std::pair<SavedTab, QStringList>> read(SavedTab tab,
                                                                const Folders& folders,
                                                                const LoadJob::Watch& watch);

    /// Does nothing if it is on disk already.
    [[nodiscard]] Result<> write(const SavedTab& tab, Role role, const Folders& folders);
    /// Removes the files that it has moved out of, now that the state of `open` is on disk.
    void removeOutdated(const std::vector<SavedTab>& open);

    [[nodiscard]] File file() const {
        const std::scoped_lock lock(mutex_);
        return file_;
    }

private:
    [[nodiscard]] QString pathFor(const SavedTab& tab, Role role, const Folders& folders) const;
    [[nodiscard]] Result<std::string> sgfOf(const SavedTab& tab, const Folders& folders);
    void moveTo(const File& now, const Folders& folders);

    mutable std::mutex mutex_;  ///< For `file_`.
    File file_;
    std::optional<std::string> foundBytes_;
    std::optional<KeptRecord::Copy> copy_;
    /// What the file has. A file of changes also names its source.
    std::pair<std::optional<Document::Version>, std::optional<Source>> written_;
    QStringList outdated_;
};

}  // namespace gomoku
