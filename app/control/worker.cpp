#include "app/control/worker.h"

#include <future>

#include <QCoreApplication>

namespace gomoku {

Worker::Worker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1);  // An engine's process belongs to the thread that started it.
}

Worker::~Worker() {
    cancel();
    pool_.waitForDone();
}

Worker::Job Worker::nextJob() {
    cancel();
    busy_ = true;
    const auto report = [this, ticket = ticket_](std::function<void()> function) {
        const auto deliver = [this, ticket, function = std::move(function)] {
            if (ticket == ticket_) function();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    return {stop_.get_token(), cancel_.get_token(), report};
}

void Worker::cancel() {
    std::exchange(cancel_, {}).request_stop();
    std::exchange(stop_, {}).request_stop();
    ++ticket_;
    busy_ = false;
}

/// The pool's own wait would end the thread.
void Worker::wait() {
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    post([reached] { reached->set_value(); });
    done.wait();
}

void Worker::finish() {
    wait();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

}  // namespace gomoku
