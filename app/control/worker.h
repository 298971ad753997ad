#pragma once

#include <cstdint>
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
    explicit Worker(QObject* parent = nullptr);

    /// Cancels the job and waits for it to notice.
    ~Worker() override;

    /// Cancels any earlier job. `work(stop_token)` runs on the worker's thread and `done(result)` on this
    /// one.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        cancel();
        busy_ = true;
        pool_.start([this, work = std::move(work), done = std::move(done), stop = stop_.get_token(),
                     ticket = ticket_] {
            auto result = std::make_shared<decltype(work(stop))>(work(stop));
            const auto deliver = [this, done, result, ticket] {
                if (ticket != ticket_) return;
                busy_ = false;
                done(std::move(*result));
            };
            QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
        });
    }

    /// From `start` until the result is delivered or the job is cancelled.
    [[nodiscard]] bool isBusy() const { return busy_; }

    /// Asks the job to stop, and drops its result.
    void cancel();

    /// Asks the job to stop, and still delivers its result.
    void hurry() { stop_.request_stop(); }

    /// Blocks until the job has ended. Its result is then queued, but not yet delivered.
    void wait() { pool_.waitForDone(); }

    /// Blocks until the job has ended, and delivers its result.
    void finish();

private:
    QThreadPool pool_;
    std::stop_source stop_;
    std::uint64_t ticket_ = 0;
    bool busy_ = false;
};

}  // namespace gomoku
