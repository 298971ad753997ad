#pragma once

#include <QStringList>

#include "app/cli/console.h"

namespace gomoku::cli {

/// Runs the command that `arguments` name, and returns its exit status. The first argument is the
/// program's name.
[[nodiscard]] int runCommandLine(const QStringList& arguments, const Console& console);

}  // namespace gomoku::cli
