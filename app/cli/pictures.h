#pragma once

#include <span>

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/control/base/result.h"
#include "core/game/record.h"

namespace gomoku::cli {

/// Games as the bytes of a PNG, an SVG or a PDF.
struct Pictures {
    Q_DECLARE_TR_FUNCTIONS(Pictures)

public:
    /// Such a file needs fonts.
    [[nodiscard]] static bool isNameOfOne(const QString& name);

    /// Why `count` games are too many for the file `name`, if they are.
    [[nodiscard]] static Result<> checkCount(const QString& name, std::size_t count);

    /// A PNG or an SVG shows how the first game ends. In a PDF each game is a chapter of diagrams,
    /// or with `isPuzzleSet` a problem on a sheet.
    /// @pre `checkCount` has passed.
    [[nodiscard]] static std::string paint(const Console& console, const QString& name,
                                           std::span<const Record> games, bool isPuzzleSet);

    [[nodiscard]] static bool holdsOneGame(const QString& name) {
        return !name.endsWith(".pdf", Qt::CaseInsensitive);
    }

private:
    [[nodiscard]] static std::string pdf(const Console& console, std::span<const Record> games,
                                         bool isSheet);
};

}  // namespace gomoku::cli
