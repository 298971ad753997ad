#pragma once

#include <chrono>
#include <cstddef>

namespace gomoku::web {

/// What one end bears from the other. A connection that passes a limit is closed, and no other is
/// affected.
struct Limits {
    std::size_t messageBytes = 1024;
    std::size_t headerBytes = 8192;
    /// Sent, but not yet taken by the other end.
    std::size_t queuedBytes = 1 << 20;

    /// Over time, and at once.
    int messagesPerSecond = 20;
    int messageBurst = 60;

    /// Further ones wait to be accepted.
    int connectionsPerSecond = 200;

    /// Connections that have not been admitted. The oldest gives way to a new one, so that silent
    /// ones cannot keep anybody out.
    std::size_t pendingConnections = 64;
    std::chrono::milliseconds timeToBeAdmitted{10'000};

    /// Without a word, or the answer to a ping that is sent half-way through.
    std::chrono::milliseconds idleTime{20'000};
};

}  // namespace gomoku::web
