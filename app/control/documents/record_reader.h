#pragma once

#include "app/control/base/worker.h"
#include "app/control/documents/load_job.h"

namespace gomoku {

/// Reads records off the GUI thread, with progress. A new reading cancels the one under way.
class RecordReader : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

    /// `read(watch)` runs on the other thread, and gives the `Result` that `done` is called with.
    template <typename Read, typename Done>
    void start(Read read, Done done) {
        const auto work = [this, read = std::move(read)](const Worker::Job& job) {
            const auto progress = [&](double share) {
                job.report([this, share] { emit progressed(share); });
            };
            return read(LoadJob::Watch{job.stop, progress});
        };
        worker_.start(work, [this, done = std::move(done)](auto&& result) {
            emit busyChanged(false);
            done(std::forward<decltype(result)>(result));
        });
        emit busyChanged(true);
    }

    void cancel() {
        if (!isBusy()) return;
        worker_.cancel();
        emit busyChanged(false);
    }

    /// Blocks until the reading has ended and `done` has been called.
    void finish() { worker_.finish(); }

signals:
    void busyChanged(bool isBusy);
    /// `share` is from 0 to 1.
    void progressed(double share);

private:
    Worker worker_{Worker::WithoutThread::RunHere};
};

}  // namespace gomoku
