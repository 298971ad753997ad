#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <thread>

namespace gomoku::cli {

/// Reads lines from a stream without blocking the event loop, so that a network game goes on while
/// the user types. Each line is read on a thread of its own, which wakes the loop when it is done.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    /// A read from a terminal cannot be interrupted, so a thread that is still reading is detached.
    ~LineReader();

    /// The next line, if it has arrived. Otherwise nothing, and a read is started if none is
    /// running.
    [[nodiscard]] std::optional<std::string> take();
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }

private:
    struct PendingRead;

    void startRead();

    std::istream& in_;
    std::shared_ptr<PendingRead> pending_;
    std::thread thread_;
    bool hasEnded_ = false;
};

}  // namespace gomoku::cli
