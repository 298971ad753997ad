#include "app/control/base/worker.h"

#include <future>

#include <QCoreApplication>

#include "app/control/base/failures.h"

namespace gomoku {

Worker::Worker(WithoutThread withoutThread) : withoutThread_(withoutThread) {}

Worker::~Worker() {
    cancel();
}

void Worker::launch(std::function<Task(const Job&)> run, std::function<void(const QString&)> fail) {
    const Job job = nextJob();
    const auto end = [this, job](Task deliver) {
        job.report([this, deliver = std::move(deliver)] {
            busy_ = false;
            deliver();
        });
    };
    const auto endWithException = [end, fail = std::move(fail)] {
        end([fail, error = std::current_exception()] { fail(Failures::describe(error)); });
    };
    try {
        startThread();
    } catch (const std::exception&) {
        if (withoutThread_ == WithoutThread::Fail) {
            endWithException();
            return;
        }
    }
    post([run = std::move(run), job, end, endWithException] {
        try {
            end(run(job));
        } catch (const std::exception&) {
            endWithException();
        }
    });
}

void Worker::startThread() {
    if (!thread_.joinable())
        thread_ = std::jthread([this](const std::stop_token& stop) { serve(stop); });
}

void Worker::post(Task task) {
    if (!thread_.joinable()) {
        task();  // No job is ahead of it.
        return;
    }
    const std::scoped_lock lock(mutex_);
    tasks_.push_back(std::move(task));
    taskAdded_.notify_one();
}

/// Tasks that are waiting are still done after `stop`.
void Worker::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (taskAdded_.wait(lock, stop, [this] { return !tasks_.empty(); })) {
        Task task = std::move(tasks_.front());
        tasks_.pop_front();
        lock.unlock();
        task();
        task = nullptr;  // What it holds may take long to destroy.
        lock.lock();
    }
}

Worker::Job Worker::nextJob() {
    cancel();
    cancel_ = {};
    stop_ = {};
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
    cancel_.request_stop();
    stop_.request_stop();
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
