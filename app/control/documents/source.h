#pragma once

#include <optional>

#include <QJsonObject>

#include "app/control/base/files.h"
#include "core/formats/read.h"

namespace gomoku {

/// The user's file that the game on the board came from, or was last saved to.
struct Source {
    QString path;
    QString encoding;  ///< Empty unless the user chose one.
    int index = 0;     ///< Of the game in the file.
    int gameCount = 1;
    bool isSgf = false;
    /// How the command line filled in or overrode the file's rules.
    Rules defaults;
    std::optional<WinRule> winRule;

    [[nodiscard]] formats::ReadOptions readOptions() const {
        return {defaults, winRule, encoding.toStdString()};
    }

    /// All the file's games as SGF, with `sgf` in place of this one. Any thread may call this.
    [[nodiscard]] Result<std::string> allGamesWith(const std::string& sgf) const;

    [[nodiscard]] QJsonObject toJson() const;
    [[nodiscard]] static std::optional<Source> ofJson(const QJsonValue& json);
};

}  // namespace gomoku
