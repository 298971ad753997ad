#pragma once

#include "app/cli/output_file.h"

namespace gomoku::cli {

/// One library from the games and trees of many files.
struct MergeCommand {
    Q_DECLARE_TR_FUNCTIONS(MergeCommand)
public:
    /// `reading` says how each of `paths` is read. Gives the exit status.
    [[nodiscard]] static int run(const Console& console, const Input& reading,
                                 const QStringList& paths, const Output& output);
};

}  // namespace gomoku::cli
