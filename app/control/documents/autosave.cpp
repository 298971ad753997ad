#include "app/control/documents/autosave.h"

#include <QDir>
#include <QFile>

#include "app/control/base/json_file.h"
#include "app/control/documents/history.h"
#include "core/formats/write.h"

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds saveDelay{100};
constexpr std::chrono::seconds retryDelay{5};

}  // namespace

Autosave::Autosave(Folders folders, std::function<Snapshot()> takeSnapshot, QObject* parent)
    : QObject(parent),
      folders_(std::move(folders)),
      takeSnapshot_(std::move(takeSnapshot)),
      lock_(folders_.lock()) {
    QDir().mkpath(folders_.data);
    lock_.setStaleLockTime(0);  // A lock is stale when its process is gone, however young or old it is.
    // If no lock can be made at all, as on a full disk, no other window has one either.
    ownsCurrentGame_ = lock_.tryLock() || lock_.error() != QLockFile::LockFailedError;
    gamePath_ = ownsCurrentGame_ ? folders_.currentGame() : History::newPath(folders_.history());
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Autosave::startJob);
}

void Autosave::schedule() {
    dirty_ = true;
    if (!worker_.isBusy() && (!timer_.isActive() || timer_.intervalAsDuration() != saveDelay))
        timer_.start(saveDelay);
}

void Autosave::file(Record record) {
    const QString fresh = History::newPath(folders_.history());
    filings_.push_back({ownsCurrentGame_ ? fresh : std::exchange(gamePath_, fresh), std::move(record)});
    schedule();
}

bool Autosave::flush() {
    worker_.finish();
    if (dirty_) {
        startJob();
        worker_.finish();
    }
    return !failing_;
}

void Autosave::startJob() {
    timer_.stop();
    dirty_ = false;
    job_ = std::make_unique<Job>(
        Job{slotHoldsOtherGame_, {filings_.begin(), filings_.end()}, takeSnapshot_(), gamePath_});
    Snapshot& snapshot = job_->snapshot;
    snapshot.state.gameDigest = savedDigest_;
    job_->writeGame =
        snapshot.record && snapshot.revision != savedRevision_ && (ownsCurrentGame_ || snapshot.state.edited);
    worker_.start([this, job = job_.get()](const std::stop_token& /*stop*/) { return run(*job); },
                  [this](const Report& report) { finishJob(report); });
}

/// Each step waits on the one before, so that no game is overwritten until it is safe elsewhere.
Autosave::Report Autosave::run(const Job& job) const {
    Report report{.gameDigest = job.snapshot.state.gameDigest};
    const auto succeeds = [&](const Result<>& result) {
        if (!result) report.error = result.error();
        return result.has_value();
    };
    if (job.fileSlot && QFile::exists(folders_.currentGame())) {
        const auto copy = [&](const std::string& sgf) {
            return Files::writeOwn(History::newPath(folders_.history()), sgf);
        };
        if (!succeeds(Files::read(folders_.currentGame()).and_then(copy))) return report;
    }
    report.slotFiled = job.fileSlot;
    for (const Filing& filing : job.filings) {
        if (!succeeds(Files::writeOwn(filing.path, formats::writeSgf(filing.record)))) return report;
        ++report.filed;
    }
    if (job.writeGame) {
        const std::string sgf = formats::writeSgf(*job.snapshot.record);
        if (!succeeds(Files::writeOwn(job.gamePath, sgf))) return report;
        report.gameDigest = SessionState::digestOf(sgf);
    }
    if (!ownsCurrentGame_) return report;
    if (!job.snapshot.record) QFile::remove(job.gamePath);
    SessionState state = job.snapshot.state;
    state.gameDigest = report.gameDigest;
    succeeds(JsonFile::write(folders_.state(), state.toJson()));
    return report;
}

void Autosave::finishJob(const Report& report) {
    if (report.slotFiled) slotHoldsOtherGame_ = false;
    filings_.erase(filings_.begin(), filings_.begin() + static_cast<std::ptrdiff_t>(report.filed));
    savedDigest_ = report.gameDigest;
    const bool worked = report.error.isEmpty();
    savedRevision_ = worked && job_->snapshot.record ? std::optional(job_->snapshot.revision) : std::nullopt;
    job_.reset();

    const bool wasFailing = std::exchange(failing_, !worked);
    if (!worked) {
        dirty_ = true;
        timer_.start(retryDelay);
        if (!wasFailing) emit failed(report.error);
        return;
    }
    if (wasFailing) emit recovered();
    if (dirty_) schedule();
}

}  // namespace gomoku
