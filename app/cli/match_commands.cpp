#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <optional>
#include <set>
#include <stop_token>
#include <vector>

#include <QCryptographicHash>
#include <QFile>

#include "app/cli/commands.h"
#include "app/cli/journal.h"
#include "app/control/base/files.h"
#include "app/control/documents/error_words.h"
#include "app/control/engines/match_setup.h"
#include "app/control/game_options.h"
#include "app/control/play/words.h"
#include "core/engine/bench.h"
#include "core/engine/margins.h"
#include "core/formats/read.h"
#include "core/match/match.h"

namespace gomoku::cli {
namespace {

using std::chrono::milliseconds;

double toTenths(double value) {
    return std::round(value * 10) / 10;
}

QString digestOf(const std::vector<match::Opening>& openings) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const match::Opening& opening : openings)
        hash.addData(QByteArray::fromStdString(toText(opening) + '\n'));
    return QString::fromLatin1(hash.result().toHex());
}

/// Tells one build of a player from another.
QString buildOf(const Player& player) {
    if (!player.engine) return QString::number(engine::fingerprintOf(*player.level));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (QFile program(player.engine->path); program.open(QIODevice::ReadOnly))
        hash.addData(&program);
    return QString::fromLatin1(hash.result().toHex());
}

template <typename ValueOf>
QJsonArray forBothSeats(const ValueOf& valueOf) {
    return {valueOf(Seat::First), valueOf(Seat::Second)};
}

/// All that must be the same for a match to be resumed. The number of games may change.
QJsonObject journalSettings(const MatchSetup& setup, const match::MatchPlan& plan) {
    const auto playerName = [&](Seat seat) {
        const Player& player = setup.players[seat];
        return player.engine ? player.engine->path : QString::number(*player.level);
    };
    const auto time = [&](Seat seat) { return static_cast<qint64>(setup.moveTime[seat].count()); };
    const auto threads = [&](Seat seat) { return setup.threads[seat].value_or(0); };
    return {
        {"command", "match"},
        {"A", playerName(Seat::First)},
        {"B", playerName(Seat::Second)},
        {"rule", jsonName(plan.rules.winRule)},
        {"size", jsonName(plan.rules.size)},
        {"opening", jsonName(plan.rules.opening)},
        {"openings", digestOf(plan.openings)},
        {"time", forBothSeats(time)},
        {"threads", forBothSeats(threads)},
        {"seed", QString::number(plan.seed)},
        {"sprt", plan.sprt ? QJsonArray{plan.sprt->lowerElo, plan.sprt->upperElo} : QJsonArray{}}};
}

/// As much of a game as the match's score and statistics need.
QJsonObject journalResult(const match::PlayedGame& game) {
    const bool isFirstsWin = game.winner == game.colourOf[Seat::First];
    QJsonObject result{
        {"game", game.index + 1},
        {"winner", game.winner ? (isFirstsWin ? "A" : "B") : "draw"},
        {"ms", forBothSeats([&](Seat seat) { return game.time[seat].total.count(); })},
        {"moves", forBothSeats([&](Seat seat) { return game.time[seat].moves; })}};
    if (game.fault)
        result["forfeit"] = game.fault->kind == match::Fault::Kind::OutOfTime ? "time" : "fault";
    return result;
}

/// The inverse of `journalResult`. Nothing if `result` is damaged.
std::optional<match::PlayedGame> gameOfJournal(const QJsonObject& result) {
    const int number = result["game"].toInt();
    const QString winner = result["winner"].toString();
    if (number < 1 || (winner != "A" && winner != "B" && winner != "draw")) return std::nullopt;
    // The score depends on which player won and not on the colours, so any will do.
    match::PlayedGame game{.index = number - 1, .colourOf = {{Colour::Black, Colour::White}}};
    if (winner != "draw") game.winner = game.colourOf[winner == "A" ? Seat::First : Seat::Second];
    if (result.contains("forfeit")) {
        using Kind = match::Fault::Kind;
        game.fault = match::Fault{result["forfeit"] == "time" ? Kind::OutOfTime : Kind::Crashed};
    }
    for (const Seat seat : seats) {
        const auto index = static_cast<qsizetype>(seat);
        const int moves = result["moves"][index].toInt(-1);
        if (moves < 0 || moves > 2 * maxSide * maxSide) return std::nullopt;
        game.time[seat] = {
            std::chrono::duration<double, std::milli>(result["ms"][index].toDouble()), moves};
    }
    return game;
}

Result<MatchSetup> matchSetupOf(const Rules& rules, const MatchOptions& options) {
    const int secondTime = options.secondMilliseconds.value_or(options.milliseconds);
    MatchSetup made{.rules = rules,
                    .moveTime = {{milliseconds(options.milliseconds), milliseconds(secondTime)}},
                    .tolerance = milliseconds(options.toleranceMilliseconds),
                    .games = options.games,
                    .threads = {{options.threads,
                                 options.secondThreads ? options.secondThreads : options.threads}}};
    for (const Seat seat : seats) {
        const QString& name = options.players[seat];
        made.players[seat] = Player::ofOption(name).value_or(Player{});
        if (made.players[seat].isPerson()) {
            return tl::unexpected(
                Cli::tr("“%1” is neither a level from 1 to 8 nor a program that can be run.")
                    .arg(name));
        }
    }
    // Two builds of one engine must be told apart in the results and the saved games.
    if (const QString name = made.nameOf(Seat::First); name == made.nameOf(Seat::Second)) {
        for (const Seat seat : seats) {
            if (auto& program = made.players[seat].engine)
                program->label = name + (seat == Seat::First ? " A" : " B");
        }
    }
    return made;
}

Result<match::MatchPlan> matchPlanOf(const MatchSetup& setup, const MatchOptions& options) {
    match::MatchPlan plan = setup.plan();
    plan.parallel = options.parallel;
    plan.seed = options.seed;
    if (!options.sprt.empty()) plan.sprt = {options.sprt[0], options.sprt[1]};
    if (options.openings.isEmpty()) return plan;
    const QString& path = options.openings;
    const auto bytes = Files::read(path);
    if (!bytes) return tl::unexpected(bytes.error());
    const auto openings = formats::readOpenings(*bytes, setup.rules);
    if (!openings)
        return tl::unexpected(ErrorWords::readError(openings.error(), Files::nameOf(path)));
    plan.openings = *openings;
    return plan;
}

/// Adds the games that `journal` holds to `plan`, so that they are not played again.
Result<> resumeMatch(Journal& journal, const MatchSetup& setup, match::MatchPlan& plan) {
    const QJsonArray builds = forBothSeats([&](Seat seat) { return buildOf(setup.players[seat]); });
    const auto results = journal.open(journalSettings(setup, plan), {{"builds", builds}});
    if (!results) return tl::unexpected(results.error());
    // A finished match may still show its score. Release 0.2.0 did not note the builds.
    const bool goesOn = std::ssize(*results) < plan.games && journal.fact("builds").isArray();
    for (const Seat seat : seats) {
        const auto index = static_cast<qsizetype>(seat);
        if (goesOn && journal.fact("builds")[index] != builds[index]) {
            return tl::unexpected(
                Cli::tr(
                    "%1 was begun with another build of %2. Put that back, or begin a new file.")
                    .arg(journal.name(), setup.nameOf(seat)));
        }
    }
    std::set<int> indices;
    for (const QJsonObject& result : *results) {
        const std::optional<match::PlayedGame> game = gameOfJournal(result);
        if (!game || indices.contains(game->index))
            return tl::unexpected(journal.damagedResult(indices.size()));
        indices.insert(game->index);
        plan.earlier.push_back(*game);
    }
    return {};
}

QString progressLine(const match::MatchPlan& plan, const match::Standing& standing) {
    QString line = QString("%1/%2  %3")
                       .arg(standing.played)
                       .arg(plan.games)
                       .arg(MatchSetup::scoreLine(standing.tally));
    if (plan.sprt) {
        line += "  " + Cli::tr("SPRT: %1, verdict at ±%2")
                           .arg(plan.sprt->logLikelihoodRatio(standing.tally), 0, 'f', 2)
                           .arg(match::Sprt::decisiveRatio(), 0, 'f', 2);
    }
    return line;
}

QJsonObject matchJson(const match::Standing& standing) {
    const match::Tally& tally = standing.tally;
    const std::array<QJsonValue, 3> verdicts{QJsonValue(), "lower", "upper"};
    const auto meanTime = [&](Seat seat) {
        return toTenths(standing.time[seat].meanMilliseconds());
    };
    return {{"wins", tally.wins},
            {"losses", tally.losses},
            {"draws", tally.draws},
            {"elo", toTenths(tally.elo())},
            {"margin", toTenths(tally.margin())},
            {"mean_ms", forBothSeats(meanTime)},
            {"time_forfeits", forBothSeats([&](Seat seat) { return standing.timeForfeits[seat]; })},
            {"faults", forBothSeats([&](Seat seat) { return standing.otherFaults[seat]; })},
            {"sprt", verdicts.at(static_cast<std::size_t>(standing.verdict))}};
}

void printMatch(const Console& console, const MatchSetup& setup, const match::Standing& standing,
                const MatchOptions& options) {
    using Verdict = match::Sprt::Verdict;
    for (const QString& line : setup.resultLines(standing)) console.print(line);
    if (options.sprt.empty()) return;
    console.print(standing.verdict == Verdict::Undecided
                      ? Cli::tr("SPRT: no verdict yet.")
                      : Cli::tr("SPRT: the games favour an Elo difference of %1.")
                            .arg(options.sprt[standing.verdict == Verdict::Upper ? 1 : 0]));
}

QString marginText(float value) {
    return QString::number(value, 'g', 4);
}

QJsonObject marginsJson(const engine::Margins& margins) {
    QJsonObject json;
    for (const engine::TunableMargin& margin : engine::tunableMargins)
        json[toQString(margin.name)] = marginText(margins.*margin.value).toDouble();
    return json;
}

/// A tuner that has replayed the steps which `journal` holds.
Result<match::Tuner> resumeTuning(Journal& journal, const match::TuningPlan& plan) {
    const auto results = journal.open({{"command", "tune"},
                                       {"rule", jsonName(plan.rules.winRule)},
                                       {"size", jsonName(plan.rules.size)},
                                       {"steps", plan.steps},
                                       {"pairs", plan.pairs},
                                       {"nodes", QString::number(plan.nodes)},
                                       {"seed", QString::number(plan.seed)}},
                                      {{"margins", marginsJson({})}});
    if (!results) return tl::unexpected(results.error());
    // It goes on with the margins that it began with. A later build may have changed or added some.
    engine::Margins start;
    std::vector<engine::TunableMargin> moving;
    for (const engine::TunableMargin& margin : engine::tunableMargins) {
        const QJsonValue stored = journal.fact("margins")[toQString(margin.name)];
        if (!stored.isDouble()) continue;
        start.*margin.value =
            std::clamp(static_cast<float>(stored.toDouble()), margin.least, margin.most);
        moving.push_back(margin);
    }
    match::Tuner tuner(plan, start, moving);
    for (const QJsonObject& result : *results) {
        const int lead = result["lead"].toInt(INT_MAX);
        const bool isPossible = lead >= -2 * plan.pairs && lead <= 2 * plan.pairs;
        if (!isPossible || result["step"] != tuner.stepsDone() + 1 || tuner.isFinished())
            return tl::unexpected(journal.damagedResult(tuner.stepsDone()));
        tuner.advance(lead);
    }
    return tuner;
}

}  // namespace

int runMatch(const Console& console, const Rules& rules, const MatchOptions& options,
             const Output& output, bool json) {
    if (!engine::canPlay(rules)) return GameOptions::wrongUsage(Words::computerCannotPlay());
    if (!options.sprt.empty() && options.sprt[0] >= options.sprt[1])
        return GameOptions::wrongUsage(Cli::tr("--sprt takes the lower Elo difference first."));
    if (rules.opening != OpeningRule::Free && !options.openings.isEmpty()) {
        return GameOptions::wrongUsage(Cli::tr(
            "Under an opening rule the entrants make their own openings, so --openings cannot "
            "be used."));
    }
    const auto setup = matchSetupOf(rules, options);
    auto plan = setup.and_then([&](const MatchSetup& made) { return matchPlanOf(made, options); });
    if (!plan) return console.fail(plan.error());

    OutputFile file(console, output);
    Result<> saved = file.append({});
    std::optional<Journal> journal;
    if (saved && !options.journal.isEmpty()) {
        journal.emplace(options.journal);
        saved = resumeMatch(*journal, *setup, *plan);
    }
    if (!saved) return console.fail(saved.error());
    std::stop_source stop;
    const auto onGame = [&](const match::PlayedGame& game, const match::Standing& standing) {
        if (game.fault) console.log(setup->forfeitLine(game));
        console.log(progressLine(*plan, standing));
        if (saved) saved = file.append(std::array{setup->recordOf(game)});
        if (saved && journal) saved = journal->add(journalResult(game));
        if (!saved) stop.request_stop();
    };
    const match::Standing standing = match::playMatch(*plan, {.onGame = onGame}, stop.get_token());
    json ? console.print(matchJson(standing)) : printMatch(console, *setup, standing, options);
    return saved ? 0 : console.fail(saved.error());
}

int runTune(const Console& console, const TuneOptions& options, bool json) {
    if (!engine::canPlay(options.plan.rules))
        return GameOptions::wrongUsage(Words::computerCannotPlay());
    if (options.plan.rules.opening != OpeningRule::Free) {
        return GameOptions::wrongUsage(
            Cli::tr("Tuning starts from balanced openings, so --opening cannot be used."));
    }
    Journal journal(options.journal);
    Result<match::Tuner> tuner = resumeTuning(journal, options.plan);
    if (!tuner) return console.fail(tuner.error());
    while (!tuner->isFinished()) {
        match::MatchPlan games = tuner->nextMatch();
        games.parallel = options.parallel;
        const match::Tally tally = match::playMatch(games).tally;
        const int lead = tally.wins - tally.losses;
        tuner->advance(lead);
        const Result<> saved = journal.add({{"step", tuner->stepsDone()}, {"lead", lead}});
        if (!saved) return console.fail(saved.error());
        console.log(QString("%1/%2").arg(tuner->stepsDone()).arg(options.plan.steps));
    }
    const engine::Margins margins = tuner->margins();
    if (json) {
        console.print({{"steps", tuner->stepsDone()}, {"margins", marginsJson(margins)}});
        return 0;
    }
    for (const engine::TunableMargin& margin : engine::tunableMargins)
        console.print(toQString(margin.name) + " = " + marginText(margins.*margin.value));
    return 0;
}

}  // namespace gomoku::cli
