#pragma once

#include <deque>
#include <functional>

#include <QObject>
#include <QTimer>

#include "app/control/base/file_lock.h"
#include "app/control/base/files.h"
#include "app/control/base/worker.h"
#include "app/control/documents/kept_record.h"
#include "app/control/documents/opening.h"

namespace gomoku {

/// Keeps the open document on disk, brings it back at the next start, and files the documents that it
/// replaces among the earlier games. All writing is on a worker thread.
///
/// The first window owns current.sgf and state.json. Further windows save straight into the earlier games.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// `document` must outlive it. `describe` gives whatever else belongs in state.json.
    Recovery(Folders folders, const Document& document, std::function<QJsonObject()> describe);

    /// What the last run left, as it was found at the start.
    struct Remains {
        QJsonObject state;
        /// The file to read the document from; empty if there is none.
        QString path;
        /// Why some of it cannot be used, if that is so.
        QString problem;
    };
    [[nodiscard]] const Remains& remains() const { return remains_; }

    /// Reads the document that the last run left. Any thread may call this.
    /// @pre `!remains().path.isEmpty()`
    [[nodiscard]] Result<Opened> readRemains(const Opening::Watch& watch) const;

    /// Whether the state that was left is that of the game that was left. A kill may come between the two.
    [[nodiscard]] bool isStateCurrent() const { return isStateCurrent_; }

    /// That document is about to be taken up. Otherwise it is filed before anything is written over it.
    void noteResumed() { holdsGameToFile_ = false; }

    /// Something has changed. It is on disk soon after.
    void schedule();

    /// Call this just before the document gives way to another.
    void fileDocument();

    /// Blocks until all is written; false if something could not be.
    bool flush();

signals:
    void failed(const QString& message);
    /// A save has worked after one that failed.
    void recovered();

private:
    struct Filing {
        QString path;
        KeptRecord record;
    };
    /// Tells apart all that makes the kept record different.
    using Contents = std::tuple<Document::Version, std::optional<Source>, bool>;
    struct Job {
        bool filesLastGame = false;
        std::vector<Filing> filings;
        QString gamePath;
        bool keepsGame = false;
        std::optional<KeptRecord> game;  ///< Nothing if it is on disk already.
        QString gameDigest;
        QJsonObject state;
    };
    struct Report {
        bool hasFiledLastGame = false;
        std::size_t filed = 0;
        QString gameDigest;
        Result<> result;
    };

    void findRemains();
    void startJob();
    [[nodiscard]] Result<> run(const Job& job, Report& report) const;
    void finishJob(const Report& report);

    Folders folders_;
    const Document& document_;
    std::function<QJsonObject()> describe_;
    FileLock lock_;
    bool ownsCurrentGame_;
    Remains remains_;
    bool isStateCurrent_ = true;
    bool holdsGameToFile_ = false;

    QString gamePath_;
    std::deque<Filing> filings_;
    std::optional<Contents> keptContents_;
    QString keptDigest_;
    bool isDirty_ = false;
    bool isFailing_ = false;
    QTimer timer_;
    Worker worker_{Worker::WithoutThread::RunHere};
};

}  // namespace gomoku
