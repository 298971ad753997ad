#pragma once

#include <deque>
#include <functional>
#include <memory>

#include <QLockFile>
#include <QObject>
#include <QTimer>

#include "app/control/base/files.h"
#include "app/control/base/worker.h"
#include "app/control/session_state.h"

namespace gomoku {

/// Keeps the game on the board, and the games it replaces, on disk. All writing is on a worker thread.
///
/// The first window owns current.sgf and the state file. Further windows save straight into the history.
class Autosave : public QObject {
    Q_OBJECT

public:
    struct Snapshot {
        /// Nothing for a file that is only being browsed: its path is enough.
        std::optional<Record> record;
        std::uint64_t revision = 0;
        SessionState state;
    };

    /// `takeSnapshot` is called whenever a save is about to start.
    Autosave(Folders folders, std::function<Snapshot()> takeSnapshot, QObject* parent = nullptr);

    [[nodiscard]] bool ownsCurrentGame() const { return ownsCurrentGame_; }

    /// Something has changed. It is on disk soon after.
    void schedule();

    /// Puts a game that is leaving the board in the history.
    void file(Record record);

    /// Says whether current.sgf holds a game that is not the one on the board, and must be filed, not
    /// overwritten.
    void setSlotHoldsOtherGame(bool holds) { slotHoldsOtherGame_ = holds; }

    /// Blocks until all is written; false if something could not be.
    bool flush();

signals:
    void failed(const QString& message);
    /// A save has worked after one that failed.
    void recovered();

private:
    struct Filing {
        QString path;
        Record record;
    };
    struct Job {
        bool fileSlot = false;
        std::vector<Filing> filings;
        Snapshot snapshot;
        QString gamePath;
        bool writeGame = false;
    };
    struct Report {
        bool slotFiled = false;
        std::size_t filed = 0;
        QString gameDigest;
        QString error;
    };

    void startJob();
    [[nodiscard]] Report run(const Job& job) const;
    void finishJob(const Report& report);

    Folders folders_;
    std::function<Snapshot()> takeSnapshot_;
    QLockFile lock_;
    bool ownsCurrentGame_ = false;
    bool slotHoldsOtherGame_ = false;
    QString gamePath_;
    std::deque<Filing> filings_;
    std::optional<std::uint64_t> savedRevision_;
    QString savedDigest_;
    bool dirty_ = false;
    bool failing_ = false;
    QTimer timer_;
    /// Held here, and only lent to the worker, because a tree's copies must end on the thread that writes it.
    std::unique_ptr<Job> job_;
    Worker worker_;
};

}  // namespace gomoku
