#pragma once

#include <functional>

namespace gomoku::engine {

/// Calls `work(0)` on this thread and `work(1)` to `work(threads - 1)` on threads of their own, and
/// waits for all of them. A thread that the system will not start is left out, so `work(0)` must be
/// able to do the whole job.
///
/// If any of them throws, `onFailure` is called once, on its thread, to make the others return. The
/// exception is then thrown from here. `onFailure` itself must not throw.
void runInParallel(int threads, const std::function<void(int index)>& work,
                   const std::function<void()>& onFailure = {});

}  // namespace gomoku::engine
