#include "app/control/storage/record_reader.h"

#include <utility>

namespace gomoku {

void RecordReader::start(const Read& read, formats::ReadOptions options,
                         const std::function<void(Records)>& done) {
    options.progress = [this](double share) { emit progressed(share); };
    const auto work = [read, options](const std::stop_token& stop) {
        formats::ReadOptions stoppable = options;
        stoppable.stop = stop;
        return read(stoppable);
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
