#pragma once

#include <QCoreApplication>

#include "app/cli/console.h"
#include "app/control/base/result.h"
#include "core/formats/catalogue.h"

namespace gomoku::cli {

/// What every command that reads games is given.
struct Input {
    QString path;
    formats::ReadOptions options;
    std::optional<int> game;  ///< Only this one, counting from 1.
    bool json = false;

    /// With no file, and only the settings that apply to every one.
    [[nodiscard]] static Input usual();
};

/// The games of a command's input that it is to work on.
class InputGames {
    Q_DECLARE_TR_FUNCTIONS(InputGames)

public:
    /// Says on standard error which encoding was used, what was doubtful, and which games were
    /// skipped.
    [[nodiscard]] static Result<InputGames> open(const Console& console, const Input& input);

    /// Says that the file at `path` states no rule, and is taken to have `rules`.
    [[nodiscard]] static QString assumption(const QString& path, const Rules& rules);

    [[nodiscard]] const formats::Catalogue& catalogue() const { return catalogue_; }

    /// In the catalogue. Never empty.
    [[nodiscard]] const std::vector<std::size_t>& indices() const { return indices_; }
    [[nodiscard]] std::vector<Record> records() const;

    /// The exit status so far, which tells whether any was skipped.
    [[nodiscard]] int status() const { return status_; }

private:
    explicit InputGames(formats::Catalogue catalogue) : catalogue_(std::move(catalogue)) {}

    formats::Catalogue catalogue_;
    std::vector<std::size_t> indices_;
    int status_ = 0;
};

}  // namespace gomoku::cli
