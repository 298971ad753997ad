#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/control/base/result.h"
#include "app/control/documents/document.h"
#include "core/formats/catalogue.h"

namespace gomoku {

/// One game that has been read, with the others that came with it.
struct Opened {
    formats::Catalogue games;
    int index = 0;
    Record record;
    Document::Origin origin;

    /// What the user must be told: a doubtful encoding, skipped games, and doubts about this game.
    QStringList remarks;
};

/// Reading what is to become a document. These block, and any thread may call them.
struct LoadJob {
    Q_DECLARE_TR_FUNCTIONS(LoadJob)

public:
    /// Lets the caller watch and cancel a reading.
    struct Watch {
        std::stop_token stop;
        std::function<void(double)> progress;
    };

    /// Game `source.index` of a file, or its last if it has fewer.
    [[nodiscard]] static Result<Opened> file(const Source& source, const Watch& watch);

    /// The same, given what the file holds.
    [[nodiscard]] static Result<Opened> bytes(std::string bytes, Source source, const Watch& watch);

    /// Moves and positions do not state their rules, and take `defaults`.
    [[nodiscard]] static Result<Opened> pasted(const QString& text, const Rules& defaults,
                                               const Watch& watch);

    /// Another game of those that have been read, from `source` if they came from a file.
    [[nodiscard]] static Opened game(const formats::Catalogue& games, int index,
                                     std::optional<Source> source);

    /// Everything that is worth saying about `games`, which came from what messages call `name`.
    [[nodiscard]] static QStringList remarksOn(const formats::Catalogue& games,
                                               const QString& name);

private:
    [[nodiscard]] static QString pastedText() { return tr("The pasted text"); }
};

}  // namespace gomoku
