#pragma once

#include <condition_variable>
#include <deque>
#include <iosfwd>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

namespace gomoku::pbrain {

/// Carries the host's lines from the thread that reads them to the thread that thinks, in order.
/// A stop, END or the end of input also reaches the lines before it, at once.
class Inbox {
public:
    struct Item {
        std::string line;
        std::stop_token stop;
    };

    /// Reads until END or the end of `input`.
    void fillFrom(std::istream& input);

    /// Waits for the next line; nothing once there will be no more.
    [[nodiscard]] std::optional<Item> take();

private:
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::deque<Item> items_;
    bool closed_ = false;
};

}  // namespace gomoku::pbrain
