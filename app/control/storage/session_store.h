#pragma once

#include <list>

#include <QTimer>

#include "app/control/base/file_lock.h"
#include "app/control/base/worker.h"
#include "app/control/storage/autosave.h"

namespace gomoku {

/// Keeps a window's tabs on disk, and brings back those of every window that is no longer open. It
/// rests on the program's own files alone, since a user's file may change or go at any time. All
/// writing is on a worker thread, soon after each change.
///
/// The first window has current.sgf and state.json. Each further one has a state file in windows/.
class SessionStore : public QObject {
    Q_OBJECT

public:
    using Tabs = std::vector<SavedTab>;

    /// `snapshot` gives the tabs as they are whenever they are about to be written.
    SessionStore(Folders folders, std::function<Tabs()> snapshot);

    /// Gives, once, the tabs that were found at the start. None has been read yet.
    [[nodiscard]] Tabs takeFound() { return std::exchange(found_, {}); }
    /// Why something that was kept cannot be used.
    [[nodiscard]] const QStringList& problems() const { return problems_; }

    /// Something has changed.
    void schedule();
    /// What was edited in it goes among the earlier games.
    void close(SavedTab tab);

    /// Blocks until all is written; false if something could not be.
    bool flush();

signals:
    void failed(const QString& message);
    /// A save has worked after one that failed.
    void recovered();

private:
    /// A further window's state file, which is ours for as long as we hold its lock.
    struct WindowFile {
        explicit WindowFile(const QString& file);
        QString path;
        FileLock lock;
    };

    [[nodiscard]] bool findTabs(const QString& statePath);
    void startJob();
    [[nodiscard]] Result<> write(const Tabs& open, const Tabs& closed) const;
    void finishJob(const Result<>& written, std::size_t closedCount);

    Folders folders_;
    std::function<Tabs()> snapshot_;
    FileLock firstWindowLock_;
    std::optional<WindowFile> ownFile_;  ///< Nothing in the first window.
    /// Those of closed windows, until our own state has their tabs.
    std::list<WindowFile> takenOver_;
    Tabs found_;
    QStringList problems_;

    Tabs closed_;
    bool isDirty_ = false;
    bool isFailing_ = false;
    QTimer timer_;
    Worker worker_{Worker::WithoutThread::RunHere};
};

}  // namespace gomoku
