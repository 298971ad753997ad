#pragma once

#include <variant>

#include <QCoreApplication>

#include "app/control/base/result.h"
#include "app/control/documents/source.h"

namespace gomoku {

/// Writing a record to a user's file. It blocks, and any thread may do it.
struct Saving {
    Q_DECLARE_TR_FUNCTIONS(Saving)

public:
    QString path;
    formats::FileType type;
    Record record;

    /// The file whose other games go with the record. It must be as it was when the record was read.
    std::optional<Source> amongGamesOf;
    /// For a library's text.
    QString olderEncoding;
    bool acceptsLosses = false;

    struct Written {
        /// Nothing if the format is one that a record can only be exported to.
        std::optional<Source> source;
        bool holdsEveryNode = true;
    };
    /// In each of these two cases nothing has been written.
    struct WouldLose {
        QString explanation;
    };
    struct SourceChanged {};
    using Outcome = std::variant<Written, WouldLose, SourceChanged>;

    [[nodiscard]] Result<Outcome> run() const;

private:
    [[nodiscard]] Result<Outcome> runAmong(const Source& source) const;
    [[nodiscard]] Result<Outcome> runWith(std::span<const Record> records) const;
    [[nodiscard]] Result<Outcome> write(std::string bytes, int index, int gameCount,
                                        bool holdsEveryNode) const;
};

}  // namespace gomoku
