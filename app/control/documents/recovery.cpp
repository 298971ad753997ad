#include "app/control/documents/recovery.h"

#include <QFileInfo>

#include "app/control/base/failures.h"
#include "app/control/base/json_file.h"
#include "app/control/documents/history.h"

namespace gomoku {
namespace {

constexpr std::chrono::milliseconds saveDelay{100};
constexpr std::chrono::seconds retryDelay{5};
constexpr std::chrono::milliseconds patienceForLock{10};

}  // namespace

Recovery::Recovery(Folders folders, const Document& document, std::function<QJsonObject()> describe)
    : folders_(std::move(folders)),
      document_(document),
      describe_(std::move(describe)),
      lock_(folders_.lock(), patienceForLock),
      ownsCurrentGame_(!lock_.isHeldElsewhere()) {
    if (ownsCurrentGame_) findRemains();
    gamePath_ = ownsCurrentGame_ ? folders_.currentGame() : History::newPath(folders_.history());
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Recovery::startJob);
}

void Recovery::findRemains() {
    const Result<QJsonObject> state = JsonFile::read(folders_.state());
    if (state && JsonFile::isFromLaterVersion(*state)) {
        ownsCurrentGame_ = false;
        remains_.problem =
            tr("The last game was kept by a newer version of this program, and has been left "
               "as it is. Games that you play now are kept under Earlier games.");
        return;
    }
    if (state) {
        remains_.state = *state;
    } else {
        remains_.problem = state.error();
    }
    if (!QFileInfo::exists(folders_.currentGame())) {
        if (const auto source = Source::ofJson(remains_.state.value("source"))) remains_.path = source->path;
        return;
    }
    remains_.path = folders_.currentGame();
    const QString digest = fingerprintOf(Files::read(remains_.path).value_or(""));
    isStateCurrent_ = digest == remains_.state.value("gameDigest").toString();
    holdsGameToFile_ = !isStateCurrent_ || remains_.state.value("edited").toBool();
}

Result<Opened> Recovery::readRemains(const Opening::Watch& watch) const {
    const QJsonObject& state = remains_.state;
    const std::optional<Source> source = Source::ofJson(state["source"]);
    if (remains_.path != folders_.currentGame()) {
        return Opening::file(*source, watch).map([](Opened opened) {
            opened.remarks.clear();  // They were made when it was first opened.
            return opened;
        });
    }

    Result<Opened> opened = Opening::keptFile({.path = remains_.path}, watch);
    if (watch.stop.stop_requested()) return opened;
    const bool isWhole = opened && opened->origin.source && !opened->origin.isUnsaved;
    if (!opened || (isWhole && opened->games.format() != formats::Format::Sgf)) {
        return tl::unexpected(Files::setAside(remains_.path));
    }
    if (isWhole) {
        opened->origin = {};
        if (isStateCurrent_) opened->origin = {.source = source, .isUnsaved = state["unsaved"].toBool()};
    }
    const GameTree& tree = opened->record.tree;
    const bool isBlank = tree.size() == 1 && !tree.hasNotes(NodeId::Root);
    opened->origin.isEdited = isStateCurrent_ ? state["edited"].toBool() : !isBlank;
    return opened;
}

void Recovery::schedule() {
    isDirty_ = true;
    const bool isDueSoon = timer_.isActive() && timer_.intervalAsDuration() == saveDelay;
    if (!worker_.isBusy() && !isDueSoon) timer_.start(saveDelay);
}

void Recovery::fileDocument() {
    if (!document_.isEdited() || KeptRecord::isNeedless(document_)) return;
    const QString fresh = History::newPath(folders_.history());
    filings_.push_back({ownsCurrentGame_ ? fresh : gamePath_, KeptRecord(document_)});
    if (!ownsCurrentGame_) gamePath_ = fresh;
    schedule();
}

bool Recovery::flush() {
    worker_.finish();
    if (isDirty_) {
        startJob();
        worker_.finish();
    }
    return !isFailing_;
}

void Recovery::startJob() {
    timer_.stop();
    isDirty_ = false;
    Job job{.filesLastGame = holdsGameToFile_,
            .filings = {filings_.begin(), filings_.end()},
            .gamePath = gamePath_,
            .gameDigest = keptDigest_,
            .state = describe_()};
    job.state["edited"] = document_.isEdited();
    job.state["unsaved"] = document_.isUnsaved();
    if (document_.source()) job.state["source"] = document_.source()->toJson();

    // For a file that is only being browsed, its path is enough.
    const bool isOnlyInMemory = ownsCurrentGame_ && (!document_.source() || document_.isUnsaved());
    job.keepsGame = (document_.isEdited() || isOnlyInMemory) && !KeptRecord::isNeedless(document_);
    const Contents contents{document_.version(), document_.source(), document_.recordInFile().has_value()};
    if (job.keepsGame && contents != keptContents_) job.game = KeptRecord(document_);
    keptContents_ = job.keepsGame ? std::optional(contents) : std::nullopt;

    const auto work = [this, job](const std::stop_token& /*stop*/) {
        Report report{.gameDigest = job.gameDigest};
        try {
            report.result = run(job, report);
        } catch (const std::exception&) {
            // Caught here, because what has been filed by then must not be filed again.
            report.result = tl::unexpected(Failures::describe(std::current_exception()));
        }
        return report;
    };
    worker_.start(work, [this](const Report& report) { finishJob(report); });
}

/// Each step waits on the one before, so that no game is overwritten until it is safe elsewhere.
Result<> Recovery::run(const Job& job, Report& report) const {
    if (job.filesLastGame && QFileInfo::exists(folders_.currentGame())) {
        Result<> copied = Files::read(folders_.currentGame()).and_then([&](const std::string& sgf) {
            return Files::writeOwn(History::newPath(folders_.history()), sgf);
        });
        if (!copied) return copied;
    }
    report.hasFiledLastGame = job.filesLastGame;
    for (const Filing& filing : job.filings) {
        Result<> filed = Files::writeOwn(filing.path, filing.record.toSgf());
        if (!filed) return filed;
        ++report.filed;
    }
    if (job.game) {
        const std::string sgf = job.game->toSgf();
        Result<> kept = Files::writeOwn(job.gamePath, sgf);
        if (!kept) return kept;
        report.gameDigest = fingerprintOf(sgf);
    }
    if (!job.keepsGame) QFile::remove(job.gamePath);
    if (!ownsCurrentGame_) return {};
    QJsonObject state = job.state;
    state["gameDigest"] = report.gameDigest;
    return JsonFile::write(folders_.state(), state);
}

void Recovery::finishJob(const Report& report) {
    if (report.hasFiledLastGame) holdsGameToFile_ = false;
    filings_.erase(filings_.begin(), filings_.begin() + static_cast<std::ptrdiff_t>(report.filed));
    keptDigest_ = report.gameDigest;

    const bool wasFailing = isFailing_;
    isFailing_ = !report.result;
    if (isFailing_) {
        keptContents_.reset();
        isDirty_ = true;
        timer_.start(retryDelay);
        if (!wasFailing) emit failed(report.result.error());
        return;
    }
    if (wasFailing) emit recovered();
    if (isDirty_) schedule();
}

}  // namespace gomoku
