#pragma once

#include <condition_variable>
#include <deque>
#include <iosfwd>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

namespace gomoku::pbrain {

/// The next line, which ends with CR or LF. What is beyond any real line's length is dropped.
[[nodiscard]] std::optional<std::string> readLine(std::istream& input);

/// Carries the host's lines from the thread that reads them to the thread that thinks, in order.
/// A stop, END or the end of input also reaches the lines before it, at once.
class Inbox {
public:
    struct Item {
        std::string line;
        std::stop_token stop;
    };

    /// Reads until END or the end of `input`. However it ends, there will be no more lines.
    void fillFrom(std::istream& input);

    /// Waits for the next line; nothing once there will be no more.
    [[nodiscard]] std::optional<Item> take();

    /// A token that is stopped as soon as `take` would not have to wait.
    [[nodiscard]] std::stop_token nextArrival();

private:
    void readAll(std::istream& input);
    void close();

    std::stop_source stop_;  ///< Only the reading thread touches it.
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::stop_source arrival_;
    std::deque<Item> items_;
    bool closed_ = false;
};

}  // namespace gomoku::pbrain
