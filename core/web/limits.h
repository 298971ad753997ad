#pragma once

#include <chrono>
#include <cstddef>

namespace gomoku::web {

/// Limits on what the other end of a connection may do. A connection that passes one is closed, and
/// no other is affected.
struct Limits {
    std::size_t messageBytes = 1024;
    std::size_t headerBytes = 8192;
    /// Bytes that have been sent, but that the other end has not yet taken.
    std::size_t queuedBytes = 1 << 20;

    /// The average rate of incoming messages, and how many may come at once.
    int messagesPerSecond = 20;
    int messageBurst = 60;

    /// Connections beyond this rate wait to be accepted.
    int connectionsPerSecond = 200;

    /// Connections that have not been admitted yet. A new one replaces the oldest, so that silent
    /// ones cannot keep anybody out.
    std::size_t pendingConnections = 64;
    std::chrono::milliseconds timeToBeAdmitted{10'000};

    /// How long the other end may be silent. A ping is sent half-way through.
    std::chrono::milliseconds idleTime{20'000};
};

}  // namespace gomoku::web
