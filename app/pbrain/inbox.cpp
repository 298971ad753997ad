#include "app/pbrain/inbox.h"

#include <istream>

#include "core/protocol/wire.h"

namespace gomoku::pbrain {
namespace {

constexpr std::size_t longestLine = 4096;

}  // namespace

std::optional<std::string> readLine(std::istream& input) {
    std::string line;
    for (char letter = 0; input.get(letter);) {
        if (letter == '\r' || letter == '\n') return line;
        if (line.size() < longestLine) line += letter;
    }
    return line.empty() ? std::nullopt : std::optional(line);
}

void Inbox::fillFrom(std::istream& input) {
    try {
        readAll(input);
    } catch (...) {
        close();
        throw;
    }
    close();
}

void Inbox::readAll(std::istream& input) {
    while (const auto line = readLine(input)) {
        const std::string keyword = protocol::splitLine(*line).keyword;
        if (keyword == "END") return;
        if (keyword == "YXSTOP" || keyword == "STOP") {
            stop_.request_stop();
            stop_ = {};
        }
        const std::scoped_lock lock(mutex_);
        items_.push_back({*line, stop_.get_token()});
        arrival_.request_stop();
        arrived_.notify_one();
    }
}

void Inbox::close() {
    stop_.request_stop();
    const std::scoped_lock lock(mutex_);
    closed_ = true;
    arrival_.request_stop();
    arrived_.notify_one();
}

std::stop_token Inbox::nextArrival() {
    const std::scoped_lock lock(mutex_);
    if (items_.empty() && !closed_) arrival_ = {};
    return arrival_.get_token();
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
