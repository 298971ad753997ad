#include "app/control/base/worker.h"

#include <future>

#include <QCoreApplication>

namespace gomoku {

Worker::Worker(QObject* parent) : QObject(parent) {}

Worker::~Worker() {
    cancel();
}

void Worker::post(Task chore) {
    if (!thread_.joinable()) thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
    const std::scoped_lock lock(mutex_);
    chores_.push_back(std::move(chore));
    choreAdded_.notify_one();
}

/// Chores that are waiting are still done after `stop`.
void Worker::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (choreAdded_.wait(lock, stop, [this] { return !chores_.empty(); })) {
        Task chore = std::move(chores_.front());
        chores_.pop_front();
        lock.unlock();
        std::exchange(chore, {})();
        lock.lock();
    }
}

Worker::Job Worker::nextJob() {
    cancel();
    busy_ = true;
    const auto report = [this, ticket = ticket_](Task task) {
        const std::scoped_lock lock(mutex_);
        reports_.push_back({ticket, std::move(task)});
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    };
    return {stop_.get_token(), cancel_.get_token(), report};
}

/// Each event stands for one report.
void Worker::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    const Report report = std::move(reports_.front());
    reports_.pop_front();
    lock.unlock();
    if (report.ticket == ticket_) report.task();
}

void Worker::cancel() {
    std::exchange(cancel_, {}).request_stop();
    std::exchange(stop_, {}).request_stop();
    ++ticket_;
    busy_ = false;
}

void Worker::wait() {
    if (!thread_.joinable()) return;
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    post([reached] { reached->set_value(); });
    done.wait();
}

void Worker::finish() {
    wait();
    QCoreApplication::sendPostedEvents(this, QEvent::User);
}

}  // namespace gomoku
