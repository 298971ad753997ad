#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "core/web/limits.h"

namespace gomoku::web {

/// One WebSocket connection to a server, on a thread of its own. No call waits for the network.
class Client {
public:
    struct Setup {
        std::string address;  ///< In numbers.
        std::uint16_t port = 0;
        std::string socketPath;
        Limits limits;

        /// These are called on the client's thread. A connection that cannot be made counts as
        /// closed.
        std::function<void(std::string)> onMessage;
        std::function<void()> onClosed;
    };

    explicit Client(Setup setup);

    /// What has been sent gets a tenth of a second to leave.
    ~Client();

    /// Sends `message`, or queues it if the connection is not open yet.
    void send(std::string message);

private:
    class Impl;

    std::unique_ptr<Impl> impl_;
};

}  // namespace gomoku::web
