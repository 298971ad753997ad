#include "app/pbrain/inbox.h"

#include <istream>

#include "core/protocol/wire.h"

namespace gomoku::pbrain {
namespace {

constexpr std::size_t longestLine = 4096;

/// A line ends with CR, LF or both. What is beyond any real line's length is dropped.
std::optional<std::string> readLine(std::istream& input) {
    std::string line;
    for (char letter = 0; input.get(letter);) {
        if (letter == '\r' || letter == '\n') return line;
        if (line.size() < longestLine) line += letter;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

}  // namespace

void Inbox::fillFrom(std::istream& input) {
    std::stop_source stop;
    while (const auto line = readLine(input)) {
        const std::string keyword = protocol::splitLine(*line).keyword;
        if (keyword == "END") break;
        if (keyword == "YXSTOP" || keyword == "STOP") {
            stop.request_stop();
            stop = {};
        }
        const std::scoped_lock lock(mutex_);
        items_.push_back({*line, stop.get_token()});
        arrived_.notify_one();
    }
    stop.request_stop();
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    arrived_.notify_one();
}

std::optional<Inbox::Item> Inbox::take() {
    std::unique_lock lock(mutex_);
    arrived_.wait(lock, [&] { return closed_ || !items_.empty(); });
    if (items_.empty()) return std::nullopt;
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
}

}  // namespace gomoku::pbrain
