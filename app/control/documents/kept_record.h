#pragma once

#include "app/control/documents/document.h"
#include "core/game/record_changes.h"

namespace gomoku {

/// A document as it is kept in our own folder. A game is kept whole. A large record from a file is kept as
/// its changes: an SGF of the lines that were touched, with a property that names the file and says where
/// in its tree they belong. Any thread may use one.
class KeptRecord {
public:
    explicit KeptRecord(const Document& document);

    [[nodiscard]] std::string toSgf() const;

    /// Whether `document` is large, and its own file has all of it.
    [[nodiscard]] static bool isNeedless(const Document& document);

    struct Changes {
        Source base;
        RecordChanges changes;
    };

    /// Takes the property out of a record that was kept as changes, and gives what it says.
    [[nodiscard]] static std::optional<Changes> takeChanges(Record& record);

private:
    Record record_;
    std::optional<Source> base_;
    std::optional<Record> recordInBase_;
};

}  // namespace gomoku
