#pragma once

#include <functional>

#include <QObject>

#include "app/control/base/files.h"
#include "app/control/base/worker.h"
#include "core/formats/read.h"

namespace gomoku {

/// Reads records off the GUI thread, with progress. A new reading cancels the one under way.
class RecordReader : public QObject {
    Q_OBJECT

public:
    using Records = Result<formats::Collection>;
    using Read = std::function<Records(const formats::ReadOptions&)>;

    [[nodiscard]] bool isBusy() const { return worker_.isBusy(); }

    /// `read` runs on the other thread, and must pass on the options that it is given.
    void start(const Read& read, const formats::ReadOptions& options,
               const std::function<void(Records)>& done);
    void cancel();

    /// Blocks until the reading has ended and `done` has been called.
    void finish() { worker_.finish(); }

signals:
    void busyChanged(bool isBusy);
    /// `share` is from 0 to 1.
    void progressed(double share);

private:
    Worker worker_;
};

}  // namespace gomoku
