#pragma once

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include <QObject>

namespace gomoku {

/// Runs one job at a time on a thread of its own, and hands the result to the thread that it lives on.
///
/// A result may already be queued when its job is cancelled, so each job has a ticket, which is
/// compared on delivery. Work crosses between the threads under a standard mutex, rather than inside
/// QThreadPool or a queued signal, because ThreadSanitizer cannot see Qt's own locks.
class Worker : public QObject {
    Q_OBJECT

public:
    using Task = std::function<void()>;

    /// A job's link to its worker. Most jobs need only the stop token that it converts to.
    struct Job {
        std::stop_token stop;       ///< The job is hurried or cancelled.
        std::stop_token cancelled;  ///< Nobody wants its result.
        /// Runs a function on the worker's own thread, unless the job has been cancelled by then.
        std::function<void(Task)> report;

        operator const std::stop_token&() const { return stop; }
    };

    explicit Worker(QObject* parent = nullptr);

    /// Cancels the job and waits for it to notice.
    ~Worker() override;

    /// Cancels any earlier job. `work(job)` runs on the other thread and `done(result)` on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        post([this, work = std::move(work), done = std::move(done), job = nextJob()] {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            job.report([this, done, result] {
                busy_ = false;
                done(std::move(*result));
            });
        });
    }

    /// Runs `chore` after the jobs started so far, whatever is cancelled. They all share one thread,
    /// as an engine's process needs.
    void post(Task chore);

    /// From `start` until the result is delivered or the job is cancelled.
    [[nodiscard]] bool isBusy() const { return busy_; }

    /// Asks the job to stop, and drops its result.
    void cancel();

    /// Asks the job to stop, and still delivers its result.
    void hurry() { stop_.request_stop(); }

    /// Blocks until the job has ended. Its result is then queued, but not yet delivered.
    void wait();

    /// Blocks until the job has ended, and delivers its result.
    void finish();

protected:
    void customEvent(QEvent* event) override;

private:
    struct Report {
        std::uint64_t ticket = 0;
        Task task;
    };

    [[nodiscard]] Job nextJob();
    void serve(const std::stop_token& stop);

    std::stop_source stop_;
    std::stop_source cancel_;
    std::uint64_t ticket_ = 0;
    bool busy_ = false;

    std::mutex mutex_;  ///< For the two queues.
    std::condition_variable_any choreAdded_;
    std::deque<Task> chores_;
    std::deque<Report> reports_;
    std::jthread thread_;  ///< Last, so that it ends before the rest.
};

}  // namespace gomoku
