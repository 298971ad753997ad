#pragma once

#include <functional>

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/control/base/files.h"
#include "core/formats/read.h"

namespace gomoku::cli {

/// What every command that reads games is given.
struct Input {
    QString path;
    formats::ReadOptions options;
    std::optional<int> game;  ///< Only this one, counting from 1.
    bool json = false;
};

/// The commands that read records and need no engine. Each gives its exit status.
class RecordCommands {
    Q_DECLARE_TR_FUNCTIONS(RecordCommands)

public:
    RecordCommands(const Console& console, Input input) : console_(console), input_(std::move(input)) {}

    [[nodiscard]] int judge() const;
    [[nodiscard]] int forbidden() const;
    [[nodiscard]] int show() const;
    [[nodiscard]] int convert(const QString& output) const;

    /// Calls `use` with each game, and the position that the stones of its main line lead to. A game with an
    /// impossible move, or one that `use` refuses, is reported as bad input, and the others go on.
    [[nodiscard]] int forEachGame(const std::function<Result<>(const Record&, const Position&)>& use) const;
    [[nodiscard]] int forEachPosition(const std::function<Result<>(const Position&)>& use) const;

private:
    [[nodiscard]] Result<std::vector<Record>> read() const;
    void showText(const Record& record) const;

    const Console& console_;
    Input input_;
};

}  // namespace gomoku::cli
