#include "app/control/documents/record_reader.h"

#include <utility>

namespace gomoku {

void RecordReader::start(const Read& read, const formats::ReadOptions& options,
                         const std::function<void(Records)>& done) {
    const auto work = [this, read, options](const Worker::Job& job) {
        formats::ReadOptions watched = options;
        watched.stop = job.stop;
        watched.progress = [&](double share) { job.report([this, share] { emit progressed(share); }); };
        return read(watched);
    };
    worker_.start(work, [this, done](Records records) {
        emit busyChanged(false);
        done(std::move(records));
    });
    emit busyChanged(true);
}

void RecordReader::cancel() {
    if (!isBusy()) return;
    worker_.cancel();
    emit busyChanged(false);
}

}  // namespace gomoku
