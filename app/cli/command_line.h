#pragma once

#include <QCoreApplication>
#include <QStringList>

#include "app/cli/console.h"

namespace gomoku::cli {

struct CommandLine {
    /// Runs the command that `arguments` name, the first being the program, and gives its exit
    /// status.
    [[nodiscard]] static int run(const QStringList& arguments, const Console& console);
};

}  // namespace gomoku::cli
