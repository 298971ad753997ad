#pragma once

#include <QJsonObject>

#include "core/rules/rules.h"

namespace gomoku {

[[nodiscard]] QJsonObject rulesToJson(const Rules& rules);

/// What is missing is as usual, and rules that cannot be played give the usual ones.
[[nodiscard]] Rules rulesOfJson(const QJsonObject& json);

}  // namespace gomoku
