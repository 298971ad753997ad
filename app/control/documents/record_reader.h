#pragma once

#include <functional>

#include <QObject>

#include "app/control/base/worker.h"
#include "app/control/documents/opening.h"

namespace gomoku {

/// Reads records off the GUI thread, with progress. A new reading cancels the one under way.
class RecordReader : public QObject {
    Q_OBJECT

public:
    using Read = std::function<Result<Opened>(const Opening::Watch&)>;

    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

    /// `read` runs on the other thread.
    void start(const Read& read, const std::function<void(Result<Opened>)>& done);
    void cancel();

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
