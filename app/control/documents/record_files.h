#pragma once

#include "app/control/base/files.h"
#include "core/formats/read.h"

namespace gomoku {

/// Every game of a small file. Any thread may call this.
[[nodiscard]] Result<formats::Collection> readRecordFile(const QString& path,
                                                         const formats::ReadOptions& options = {});

}  // namespace gomoku
