#include "app/control/documents/record_reader.h"

#include <utility>

namespace gomoku {

void RecordReader::start(const Read& read, const std::function<void(Result<Opened>)>& done) {
    const auto work = [this, read](const Worker::Job& job) {
        const auto progress = [&](double share) { job.report([this, share] { emit progressed(share); }); };
        return read({job.stop, progress});
    };
    worker_.start(work, [this, done](Result<Opened> opened) {
        emit busyChanged(false);
        done(std::move(opened));
    });
    emit busyChanged(true);
}

void RecordReader::cancel() {
    if (!isBusy()) return;
    worker_.cancel();
    emit busyChanged(false);
}

}  // namespace gomoku
