#pragma once

#include <condition_variable>
#include <deque>
#include <iosfwd>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>

#include "core/protocol/brain.h"

namespace gomoku::pbrain {

/// The engine's main loop. It passes each line from the Gomocup manager to `brain`, and ponders
/// between lines, until END or the end of `input`. A second thread reads the lines, so that a
/// search can be stopped. If that thread cannot start, each line is answered before the next is
/// read.
void runProtocolLoop(std::istream& input, protocol::Brain& brain);

/// Carries the manager's lines, in order, from the thread that reads them to the thread that
/// searches. Each line has a stop token, through which a later STOP, YXSTOP, END or end of input
/// interrupts its search without waiting in the queue.
class CommandQueue {
public:
    struct Command {
        std::string line;
        std::stop_token stop;
    };

    /// Reads until END or the end of `input`, and then closes the queue, even if reading throws.
    void fillFrom(std::istream& input);

    /// Waits for the next line. Returns nothing once the queue is closed and empty.
    [[nodiscard]] std::optional<Command> take();

    /// A token that is stopped as soon as `take` would not have to wait. It ends pondering.
    [[nodiscard]] std::stop_token nextArrival();

private:
    void push(const std::string& line);
    void close();

    std::stop_source stop_;  ///< Only the reading thread touches it.
    std::mutex mutex_;
    std::condition_variable arrived_;
    std::stop_source arrival_;
    std::deque<Command> commands_;
    bool closed_ = false;
};

}  // namespace gomoku::pbrain
