#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

#include <QObject>
#include <QThreadPool>

namespace gomoku {

/// Runs one job at a time on a thread of its own, and hands the result to the thread that it lives on.
///
/// A result may already be queued when its job is cancelled, so each job has a ticket, which is
/// compared on delivery.
class Worker : public QObject {
    Q_OBJECT

public:
    /// A job's link to its worker. Most jobs need only the stop token that it converts to.
    struct Job {
        std::stop_token stop;       ///< The job is hurried or cancelled.
        std::stop_token cancelled;  ///< Nobody wants its result.
        /// Runs a function on the worker's own thread, unless the job has been cancelled by then.
        std::function<void(std::function<void()>)> report;

        operator const std::stop_token&() const { return stop; }
    };

    explicit Worker(QObject* parent = nullptr);

    /// Cancels the job and waits for it to notice.
    ~Worker() override;

    /// Cancels any earlier job. `work(job)` runs on the other thread and `done(result)` on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        pool_.start([this, work = std::move(work), done = std::move(done), job = nextJob()] {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            job.report([this, done, result] {
                busy_ = false;
                done(std::move(*result));
            });
        });
    }

    /// Runs `chore` after the jobs started so far, whatever is cancelled. They all share one thread.
    void post(const std::function<void()>& chore) { pool_.start(chore); }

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

private:
    [[nodiscard]] Job nextJob();

    QThreadPool pool_;
    std::stop_source stop_;
    std::stop_source cancel_;
    std::uint64_t ticket_ = 0;
    bool busy_ = false;
};

}  // namespace gomoku
