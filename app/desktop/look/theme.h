#pragma once

#include <QColor>

#include "app/control/base/settings.h"

namespace gomoku {

/// Gives the whole application its palette and style sheet. From Qt 6.5 on, `Theme::System` follows
/// the system when that changes.
void applyTheme(Theme theme);

/// Those of the current theme that its palette has no place for.
struct EdgeColours {
    QColor plain;
    QColor problem;
};
[[nodiscard]] EdgeColours edgeColours();

}  // namespace gomoku
