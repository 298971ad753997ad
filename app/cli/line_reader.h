#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <thread>

namespace gomoku::cli {

/// Reads lines on a thread of its own, so that the event loop can run meanwhile. Each line wakes
/// the loop.
class LineReader {
public:
    explicit LineReader(std::istream& in) : in_(in) {}
    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    /// A read from a terminal cannot be interrupted, so one that is under way is left behind.
    ~LineReader();

    /// The next line, if it has come. If not, it is read now.
    [[nodiscard]] std::optional<std::string> take();
    [[nodiscard]] bool hasEnded() const { return hasEnded_; }

private:
    struct Reading;

    void begin();

    std::istream& in_;
    std::shared_ptr<Reading> reading_;
    std::thread thread_;
    bool hasEnded_ = false;
};

}  // namespace gomoku::cli
