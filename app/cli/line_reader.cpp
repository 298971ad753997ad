#include "app/cli/line_reader.h"

#include <condition_variable>
#include <istream>
#include <mutex>

#include <QAbstractEventDispatcher>
#include <QCoreApplication>

namespace gomoku::cli {

struct LineReader::Reading {
    std::mutex mutex;
    std::condition_variable finished;
    bool isDone = false;
    bool isAbandoned = false;
    std::optional<std::string> line;  ///< Nothing at the end of the input.
};

LineReader::~LineReader() {
    if (!reading_) return;
    std::unique_lock lock(reading_->mutex);
    reading_->isAbandoned = true;
    const bool isDone = reading_->finished.wait_for(lock, std::chrono::milliseconds(200),
                                                    [this] { return reading_->isDone; });
    lock.unlock();
    isDone ? thread_.join() : thread_.detach();
}

void LineReader::begin() {
    const auto reading = std::make_shared<Reading>();
    thread_ = std::thread([reading, &in = in_] {
        std::string line;
        const bool hasLine = !std::getline(in, line).fail();
        const std::lock_guard lock(reading->mutex);
        if (hasLine) reading->line = std::move(line);
        reading->isDone = true;
        reading->finished.notify_one();
        if (!reading->isAbandoned) QCoreApplication::eventDispatcher()->wakeUp();
    });
    reading_ = reading;
}

std::optional<std::string> LineReader::take() {
    if (hasEnded_) return std::nullopt;
    if (!reading_) begin();
    std::unique_lock lock(reading_->mutex);
    if (!reading_->isDone) return std::nullopt;
    std::optional<std::string> line = std::move(reading_->line);
    lock.unlock();
    thread_.join();
    reading_.reset();
    hasEnded_ = !line;
    return line;
}

}  // namespace gomoku::cli
