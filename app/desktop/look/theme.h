#pragma once

#include <QColor>
#include <QIcon>

#include "app/control/base/settings.h"
#include "core/rules/colour.h"

namespace gomoku {

/// Gives the whole application its palette and style sheet. From Qt 6.5 on, `Theme::System` follows
/// the system when that changes.
void applyTheme(Theme theme);

/// The border colours of the current theme, for which QPalette has no role.
struct EdgeColours {
    QColor plain;
    QColor problem;
};
[[nodiscard]] EdgeColours edgeColours();

/// One of resources/icons, drawn in the text colour of whichever theme is current.
[[nodiscard]] QIcon lineIcon(const QString& name);
[[nodiscard]] QIcon stoneIcon(Colour colour);
[[nodiscard]] QIcon applicationIcon();

}  // namespace gomoku
