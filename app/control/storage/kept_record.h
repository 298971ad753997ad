#pragma once

#include "app/control/base/files.h"
#include "app/control/documents/load_job.h"
#include "core/game/record_changes.h"

namespace gomoku {

/// A record as it is kept in our own folder. A game is kept whole. A large record is copied there
/// once, and from then on only its changes are written: an SGF of the lines that were touched, with
/// a property that names the copy and says where in its tree they belong. These block, and any
/// thread may call them.
struct KeptRecord {
    Q_DECLARE_TR_FUNCTIONS(KeptRecord)

public:
    /// Up to here a whole record is about 100 kB, and can be written after every edit.
    static constexpr std::size_t mostNodes = 10'000;

    /// What the changes apply to.
    struct Copy {
        QString path;
        Record record;
    };

    /// `record` as its changes to `copy`; nothing if there are so many that a new copy is due.
    [[nodiscard]] static std::optional<std::string> changesToSgf(
        const Record& record, const Copy& copy, const std::optional<Source>& source);

    struct Changes {
        RecordChanges changes;
        /// In the data folder. Version 0.2.0 made no copy, and its changes apply to `source`.
        QString copy;
        std::optional<Source> source;
    };

    /// Takes the property out of a record that was kept as changes, and gives what it says.
    [[nodiscard]] static std::optional<Changes> takeChanges(Record& record);

    /// Puts the whole record in the place of the lines in `kept`, and gives our copy if there is
    /// one. Without what they apply to the lines stay as they are, with a remark that says so.
    static std::optional<Copy> applyChanges(Opened& kept, const Changes& changes,
                                            const Folders& folders, const LoadJob::Watch& watch);
};

}  // namespace gomoku
