#pragma once

#include <mutex>

#include "app/control/storage/kept_record.h"
#include "app/control/storage/saved_tab.h"

namespace gomoku {

class Autosave;

/// A tab at one moment, as another thread may hold it.
struct TabSnapshot {
    TabState state;
    std::shared_ptr<Autosave> autosave;
    /// Nothing until the tab has been read.
    std::optional<Record> record;
    Document::Version version{};
};

/// One tab's record in the program's own folder. Which file that is follows from what the tab is just now:
/// current.sgf for the first window's front tab, one among the earlier games once it has been edited, one in
/// open/ if only memory has it, and none while it is as its own file has it.
///
/// Only the store's thread writes. `path` and `read` may be called from any.
class Autosave {
public:
    enum class Role : std::uint8_t { CurrentGame, Open, Closed };

    /// A tab from an earlier run. current.sgf comes with its bytes, as it may be replaced before they are
    /// read.
    [[nodiscard]] static TabSnapshot find(const SavedTab& saved, std::optional<std::string> currentGame);

    struct Restored {
        Opened opened;
        /// Whether the tab's state belongs to this record, rather than to one from just before.
        bool hasState = true;
        std::optional<KeptRecord::Copy> copy;
    };
    /// Reads such a tab. A damaged file of ours is set aside. Any other failure leaves all as it is.
    [[nodiscard]] Result<Restored> read(const TabState& state, const Folders& folders,
                                        const Opening::Watch& watch) const;

    /// Does nothing if it is on disk already.
    [[nodiscard]] Result<> write(const TabSnapshot& tab, Role role, const Folders& folders);
    /// Removes the files that it has moved out of, now that `window` is on disk.
    void removeOutdated(const SavedWindow& window);
    void setCopy(KeptRecord::Copy copy);

    [[nodiscard]] AutosaveFile file() const;
    [[nodiscard]] QString path() const { return file().path; }

private:
    [[nodiscard]] QString pathFor(const TabSnapshot& tab, Role role, const Folders& folders) const;
    [[nodiscard]] Result<std::string> sgfOf(const TabSnapshot& tab, const Folders& folders);
    void moveTo(const AutosaveFile& now, const Folders& folders);

    mutable std::mutex mutex_;  ///< For `file_`.
    AutosaveFile file_;
    std::optional<std::string> foundBytes_;
    std::optional<KeptRecord::Copy> copy_;
    /// What the file has. A file of changes also names its source.
    std::optional<std::pair<Document::Version, std::optional<Source>>> written_;
    QStringList outdated_;
};

}  // namespace gomoku
