#pragma once

#include <algorithm>

#include <QThread>

namespace gomoku {

/// How many threads a job should use, with `spared` cores left free. More than eight gain little.
[[nodiscard]] inline int usefulThreads(int spared = 0) {
    return std::clamp(QThread::idealThreadCount() - spared, 1, 8);
}

/// For a search that may go on for long.
[[nodiscard]] inline int threadsBesideWindow() {
    return usefulThreads(1);
}

}  // namespace gomoku
