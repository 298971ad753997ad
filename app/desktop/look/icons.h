#pragma once

#include <QIcon>

#include "core/rules/colour.h"

namespace gomoku {

/// One of resources/icons, drawn in the text colour of whichever theme is current.
[[nodiscard]] QIcon lineIcon(const QString& name);
[[nodiscard]] QIcon stoneIcon(Colour colour);
[[nodiscard]] QIcon applicationIcon();

}  // namespace gomoku
