#pragma once

#include <QCoreApplication>

#include "app/cli/input_games.h"
#include "core/database/findings.h"

namespace gomoku::cli {

/// The commands about game databases. Each gives its exit status.
class DatabaseCommands {
    Q_DECLARE_TR_FUNCTIONS(DatabaseCommands)

public:
    /// `input` has the options for reading, and for `explore` the positions.
    DatabaseCommands(const Console& console, Input input)
        : console_(console), input_(std::move(input)) {}

    [[nodiscard]] int import(const QString& database, const QStringList& files,
                             bool listsDuplicates) const;
    [[nodiscard]] int explore(const QString& source) const;

private:
    void printText(const Findings& findings) const;

    const Console& console_;
    Input input_;
};

}  // namespace gomoku::cli
