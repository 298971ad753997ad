#pragma once

#include <QJsonObject>

#include "app/control/storage/autosave.h"

/// The JSON of a window's state file, as docs/storage.md describes it. Every released version's is
/// read.
namespace gomoku::session_json {

[[nodiscard]] QJsonObject write(const std::vector<SavedTab>& tabs, const Folders& folders);
[[nodiscard]] std::vector<SavedTab> readTabs(const QJsonObject& json, const Folders& folders);

[[nodiscard]] QJsonObject write(const Source& source);
[[nodiscard]] std::optional<Source> readSource(const QJsonValue& json);

/// The file that `name` stands for in the data folder. Such files are removed one day, so it is
/// empty unless it is a name that we could have given.
[[nodiscard]] QString ownPath(const QJsonValue& name, const Folders& folders);

}  // namespace gomoku::session_json
