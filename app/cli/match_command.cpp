#include "app/cli/match_command.h"

#include <cmath>

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QStandardPaths>

#include "app/control/error_words.h"
#include "app/control/game_options.h"
#include "app/control/process_entrant.h"
#include "app/control/words.h"
#include "core/formats/opening_list.h"

namespace gomoku::cli {
namespace {

using std::chrono::milliseconds;

double toTenths(double value) {
    return std::round(value * 10) / 10;
}

std::optional<int> levelIn(const std::string& entrant) {
    return Player::ofCode(toQString(entrant)).value_or(Player{}).level;
}

}  // namespace

Result<match::EntrantFactory> MatchCommand::entrantFor(Seat seat) const {
    const milliseconds time(seat == Seat::Second ? options_.secondMilliseconds.value_or(options_.milliseconds)
                                                 : options_.milliseconds);
    if (const auto level = levelIn(options_.entrants[seat])) {
        return [level, time](std::uint64_t seed) {
            return std::make_unique<match::LevelEntrant>(
                engine::MoveRequest{.level = *level, .time = time, .seed = seed});
        };
    }
    const QString name = toQString(options_.entrants[seat]);
    const QFileInfo file(QFileInfo::exists(name) ? name : QStandardPaths::findExecutable(name));
    if (!file.isFile() || !file.isExecutable()) {
        return tl::unexpected(
            tr("“%1” is neither a level from 1 to 8 nor a program that can be run.").arg(name));
    }
    const ProcessEntrant::Timing timing{time, milliseconds(options_.toleranceMilliseconds)};
    return [program = file.absoluteFilePath(), timing](std::uint64_t /*seed*/) {
        return std::make_unique<ProcessEntrant>(program, timing);
    };
}

Result<match::MatchPlan> MatchCommand::plan() const {
    match::MatchPlan plan{
        .rules = rules_, .games = options_.games, .parallel = options_.parallel, .seed = options_.seed};
    if (!options_.sprt.empty()) plan.sprt = {options_.sprt[0], options_.sprt[1]};
    for (const Seat seat : seats) {
        const auto factory = entrantFor(seat);
        if (!factory) return tl::unexpected(factory.error());
        plan.entrants[seat] = *factory;
    }
    if (options_.openings.empty()) return plan;
    const QString path = toQString(options_.openings);
    const auto bytes = Files::read(path);
    if (!bytes) return tl::unexpected(bytes.error());
    const auto openings = formats::readOpenings(*bytes, rules_);
    if (!openings) return tl::unexpected(ErrorWords::readError(openings.error(), Files::nameOf(path)));
    plan.openings = *openings;
    return plan;
}

int MatchCommand::run() const {
    if (!engine::canPlay(rules_)) return GameOptions::wrongUsage(Words::computerCannotPlay());
    if (!options_.sprt.empty() && options_.sprt[0] >= options_.sprt[1]) {
        return GameOptions::wrongUsage(tr("--sprt takes the lower Elo difference first."));
    }
    const auto matchPlan = plan();
    if (!matchPlan) return console_.fail(matchPlan.error());

    // Games are added to the file as they end, so an interrupted match keeps them, and so does an earlier
    // one.
    QFile output(toQString(options_.output));
    const auto failToSave = [&] {
        return console_.fail(Files::tr("%1 could not be saved: %2")
                                 .arg(Files::nameOf(output.fileName()), output.errorString()));
    };
    if (!options_.output.empty() && !output.open(QIODevice::Append)) return failToSave();
    std::stop_source stop;
    const auto onGame = [&](const match::PlayedGame& game, const match::Standing& standing) {
        reportGame(game, standing);
        if (!output.isOpen()) return;
        const std::string sgf = formats::writeSgf(recordOf(game));
        if (output.write(sgf.data(), std::ssize(sgf)) < 0 || !output.flush()) stop.request_stop();
    };
    reportEnd(match::playMatch(*matchPlan, onGame, stop.get_token()));
    return stop.stop_requested() ? failToSave() : 0;
}

std::string MatchCommand::nameOf(Seat seat) const {
    const std::string& entrant = options_.entrants[seat];
    const auto level = levelIn(entrant);
    return level ? Player{level}.recordName() : QFileInfo(toQString(entrant)).fileName().toStdString();
}

Record MatchCommand::recordOf(const match::PlayedGame& game) const {
    Record record = Record::ofMoves(rules_, game.moves);
    for (const Seat seat : seats) record.info.players[game.colourOf[seat]] = nameOf(seat);
    record.info.round = std::to_string(game.index + 1);
    record.info.result = {game.winner, {}};
    if (game.fault) {
        record.info.result->how = game.fault->kind == match::Fault::Kind::OutOfTime ? "T" : "F";
        record.tree.editNotes(record.tree.mainLine().back()).comment =
            ErrorWords::fault(*game.fault).toStdString();
    }
    return record;
}

QString MatchCommand::scoreLine(const match::Tally& tally) {
    return tr("won %1, lost %2, drawn %3: %4%, Elo %5 ± %6")
        .arg(tally.wins)
        .arg(tally.losses)
        .arg(tally.draws)
        .arg(100 * tally.score(), 0, 'f', 1)
        .arg(qRound(tally.elo()))
        .arg(qRound(tally.margin()));
}

void MatchCommand::reportGame(const match::PlayedGame& game, const match::Standing& standing) const {
    if (game.fault) {
        const Seat loser = game.winner == game.colourOf[Seat::First] ? Seat::Second : Seat::First;
        console_.remark(tr("%1 forfeits game %2. %3")
                            .arg(toQString(nameOf(loser)), QString::number(game.index + 1),
                                 ErrorWords::fault(*game.fault)));
    }
    console_.remark(
        QString("%1/%2  %3").arg(standing.played).arg(options_.games).arg(scoreLine(standing.tally)));
}

void MatchCommand::reportEnd(const match::Standing& standing) const {
    using Verdict = match::Sprt::Verdict;
    const match::Tally& tally = standing.tally;
    if (options_.json) {
        const auto both = [](const auto& valueOf) {
            return QJsonArray{valueOf(Seat::First), valueOf(Seat::Second)};
        };
        const std::array<QJsonValue, 3> verdicts{QJsonValue(), "lower", "upper"};
        console_.print(
            {{"wins", tally.wins},
             {"losses", tally.losses},
             {"draws", tally.draws},
             {"elo", toTenths(tally.elo())},
             {"margin", toTenths(tally.margin())},
             {"mean_ms", both([&](Seat seat) { return toTenths(standing.time[seat].meanMilliseconds()); })},
             {"time_forfeits", both([&](Seat seat) { return standing.timeForfeits[seat]; })},
             {"faults", both([&](Seat seat) { return standing.otherFaults[seat]; })},
             {"sprt", verdicts.at(static_cast<std::size_t>(standing.verdict))}});
        return;
    }
    console_.print(
        tr("%1 against %2: %3")
            .arg(toQString(nameOf(Seat::First)), toQString(nameOf(Seat::Second)), scoreLine(tally)));
    for (const Seat seat : seats) {
        console_.print(tr("%1: %2 ms a move; time forfeits (not scored): %3; other faults: %4")
                           .arg(toQString(nameOf(seat)),
                                QString::number(standing.time[seat].meanMilliseconds(), 'f', 1),
                                QString::number(standing.timeForfeits[seat]),
                                QString::number(standing.otherFaults[seat])));
    }
    if (options_.sprt.empty()) return;
    console_.print(standing.verdict == Verdict::Undecided
                       ? tr("SPRT: no verdict yet.")
                       : tr("SPRT: the games favour an Elo difference of %1.")
                             .arg(options_.sprt[standing.verdict == Verdict::Upper ? 1 : 0]));
}

}  // namespace gomoku::cli
