#pragma once

#include <functional>

#include <QCoreApplication>

#include "app/cli/output_file.h"
#include "app/control/base/files.h"

namespace gomoku::cli {

/// The commands that read records and need no engine. Each gives its exit status.
class RecordCommands {
    Q_DECLARE_TR_FUNCTIONS(RecordCommands)

public:
    RecordCommands(const Console& console, Input input)
        : console_(console), input_(std::move(input)) {}

    [[nodiscard]] int judge() const;
    [[nodiscard]] int forbidden() const;
    [[nodiscard]] int show() const;
    [[nodiscard]] int convert(const Output& output) const;

    /// Takes a game's index in the catalogue, the game, and the position that its main line's
    /// stones lead to.
    using GameUser = std::function<Result<>(std::size_t, const Record&, const Position&)>;

    /// A game with an impossible move, or one that `use` refuses, is reported as bad input, and the
    /// others go on.
    [[nodiscard]] int forEachGame(const InputGames& games, const GameUser& use) const;
    [[nodiscard]] int forEachPosition(const std::function<Result<>(const Position&)>& use) const;

private:
    void showText(const Record& record) const;

    const Console& console_;
    Input input_;
};

}  // namespace gomoku::cli
