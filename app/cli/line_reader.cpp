#include "app/cli/line_reader.h"

#include <chrono>
#include <condition_variable>
#include <istream>
#include <mutex>
#include <utility>

#include <QAbstractEventDispatcher>
#include <QCoreApplication>

namespace gomoku::cli {

/// Shared with the reading thread, which may outlive the LineReader.
struct LineReader::PendingRead {
    std::mutex mutex;
    std::condition_variable finished;
    bool isDone = false;
    bool isAbandoned = false;
    std::optional<std::string> line;  ///< Nothing at the end of the input.
};

LineReader::~LineReader() {
    if (!pending_) return;
    std::unique_lock lock(pending_->mutex);
    pending_->isAbandoned = true;
    const bool isDone = pending_->finished.wait_for(lock, std::chrono::milliseconds(200),
                                                    [this] { return pending_->isDone; });
    lock.unlock();
    isDone ? thread_.join() : thread_.detach();
}

void LineReader::startRead() {
    const auto pending = std::make_shared<PendingRead>();
    thread_ = std::thread([pending, &in = in_] {
        std::string line;
        const bool hasLine = !std::getline(in, line).fail();
        const std::lock_guard lock(pending->mutex);
        if (hasLine) pending->line = std::move(line);
        pending->isDone = true;
        pending->finished.notify_one();
        if (!pending->isAbandoned) QCoreApplication::eventDispatcher()->wakeUp();
    });
    pending_ = pending;
}

std::optional<std::string> LineReader::take() {
    if (hasEnded_) return std::nullopt;
    if (!pending_) startRead();
    std::unique_lock lock(pending_->mutex);
    if (!pending_->isDone) return std::nullopt;
    std::optional<std::string> line = std::move(pending_->line);
    lock.unlock();
    thread_.join();
    pending_.reset();
    hasEnded_ = !line;
    return line;
}

}  // namespace gomoku::cli
