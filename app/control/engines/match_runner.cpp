#include "app/control/engines/match_runner.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRandomGenerator>

#include "app/control/storage/record_writer.h"

namespace gomoku {

void MatchRunner::start(const MatchSetup& setup, const QString& path,
                        const std::shared_ptr<EngineLog>& log) {
    const auto work = [this, setup, path, log](const Worker::Job& job) {
        QDir().mkpath(QFileInfo(path).path());
        RecordWriter file(path, {});
        RecordWriter::Outcome saved = file.append({});
        if (!saved) return saved.error().message;

        std::stop_source stop;
        const std::stop_callback forwardStop(job.stop, [&] { stop.request_stop(); });
        QDeadlineTimer nextPicture;
        const auto onAction = [&](const match::PlayedGame& game, const Position& position) {
            // The low levels move faster than a window can be painted.
            if (!nextPicture.hasExpired() && !position.isOver()) return;
            nextPicture.setRemainingTime(30);
            job.report([this, game, position] { emit moved(game, position); });
        };
        const auto onGame = [&](const match::PlayedGame& game, const match::Standing& standing) {
            saved = file.append(std::array{setup.recordOf(game)});
            if (!saved) stop.request_stop();
            job.report([this, game, standing] { emit gameEnded(game, standing); });
        };
        match::MatchPlan plan = setup.plan(log);
        plan.seed = QRandomGenerator::global()->generate64();
        match::playMatch(plan, {onGame, onAction}, stop.get_token());
        return saved ? QString() : saved.error().message;
    };
    worker_.start(work, [this](const QString& problem) { emit ended(problem); });
}

}  // namespace gomoku
