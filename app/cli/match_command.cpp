#include "app/cli/match_command.h"

#include <cmath>
#include <set>

#include <QJsonArray>

#include "app/cli/match_journal.h"
#include "app/control/documents/error_words.h"
#include "app/control/game_options.h"
#include "app/control/play/words.h"
#include "core/formats/opening_list.h"

namespace gomoku::cli {
namespace {

using std::chrono::milliseconds;

double toTenths(double value) {
    return std::round(value * 10) / 10;
}

}  // namespace

Result<MatchSetup> MatchCommand::setup() const {
    const int secondTime = options_.secondMilliseconds.value_or(options_.milliseconds);
    MatchSetup made{.rules = rules_,
                    .moveTime = {{milliseconds(options_.milliseconds), milliseconds(secondTime)}},
                    .tolerance = milliseconds(options_.toleranceMilliseconds),
                    .games = options_.games,
                    .threads = {{options_.threads, options_.secondThreads ? options_.secondThreads
                                                                          : options_.threads}}};
    for (const Seat seat : seats) {
        const QString name = toQString(options_.entrants[seat]);
        made.entrants[seat] = Player::ofOption(name).value_or(Player{});
        if (made.entrants[seat].isPerson()) {
            return tl::unexpected(
                tr("“%1” is neither a level from 1 to 8 nor a program that can be run.").arg(name));
        }
    }
    // Two builds of one engine must be told apart in the results and the saved games.
    if (const QString name = made.nameOf(Seat::First); name == made.nameOf(Seat::Second)) {
        for (const Seat seat : seats) {
            if (auto& program = made.entrants[seat].engine)
                program->label = name + (seat == Seat::First ? " A" : " B");
        }
    }
    return made;
}

Result<match::MatchPlan> MatchCommand::plan(const MatchSetup& setup) const {
    match::MatchPlan plan = setup.plan();
    plan.parallel = options_.parallel;
    plan.seed = options_.seed;
    if (!options_.sprt.empty()) plan.sprt = {options_.sprt[0], options_.sprt[1]};
    if (options_.openings.empty()) return plan;
    const QString path = toQString(options_.openings);
    const auto bytes = Files::read(path);
    if (!bytes) return tl::unexpected(bytes.error());
    const auto openings = formats::readOpenings(*bytes, rules_);
    if (!openings)
        return tl::unexpected(ErrorWords::readError(openings.error(), Files::nameOf(path)));
    plan.openings = *openings;
    return plan;
}

Result<> MatchCommand::resume(Journal& journal, const MatchSetup& setup, match::MatchPlan& plan) {
    const auto results = journal.open(journalSettings(setup, plan));
    if (!results) return tl::unexpected(results.error());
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

int MatchCommand::run() const {
    if (!engine::canPlay(rules_)) return GameOptions::wrongUsage(Words::computerCannotPlay());
    if (!options_.sprt.empty() && options_.sprt[0] >= options_.sprt[1]) {
        return GameOptions::wrongUsage(tr("--sprt takes the lower Elo difference first."));
    }
    if (rules_.opening != OpeningRule::Free && !options_.openings.empty()) {
        return GameOptions::wrongUsage(
            tr("Under an opening rule the entrants make their own openings, so --openings cannot "
               "be used."));
    }
    const auto matchSetup = setup();
    auto matchPlan = matchSetup.and_then([&](const MatchSetup& made) { return plan(made); });
    if (!matchPlan) return console_.fail(matchPlan.error());

    OutputFile file(console_, options_.output);
    Result<> saved = file.append({});
    std::optional<Journal> journal;
    if (saved && !options_.journal.empty()) {
        journal.emplace(toQString(options_.journal));
        saved = resume(*journal, *matchSetup, *matchPlan);
    }
    if (!saved) return console_.fail(saved.error());
    std::stop_source stop;
    const auto onGame = [&](const match::PlayedGame& game, const match::Standing& standing) {
        if (game.fault) console_.remark(matchSetup->forfeitLine(game));
        console_.remark(progressLine(*matchPlan, standing));
        if (saved) saved = file.append(std::array{matchSetup->recordOf(game)});
        if (saved && journal) saved = journal->add(journalResult(game));
        if (!saved) stop.request_stop();
    };
    const match::Standing standing =
        match::playMatch(*matchPlan, {.onGame = onGame}, stop.get_token());
    options_.json ? printJson(standing) : printText(*matchSetup, standing);
    return saved ? 0 : console_.fail(saved.error());
}

QString MatchCommand::progressLine(const match::MatchPlan& plan, const match::Standing& standing) {
    QString line = QString("%1/%2  %3")
                       .arg(standing.played)
                       .arg(plan.games)
                       .arg(MatchSetup::scoreLine(standing.tally));
    if (plan.sprt) {
        line += "  " + tr("SPRT: %1, verdict at ±%2")
                           .arg(plan.sprt->logLikelihoodRatio(standing.tally), 0, 'f', 2)
                           .arg(match::Sprt::decisiveRatio(), 0, 'f', 2);
    }
    return line;
}

void MatchCommand::printJson(const match::Standing& standing) const {
    const match::Tally& tally = standing.tally;
    const auto both = [](const auto& valueOf) {
        return QJsonArray{valueOf(Seat::First), valueOf(Seat::Second)};
    };
    const std::array<QJsonValue, 3> verdicts{QJsonValue(), "lower", "upper"};
    console_.print({{"wins", tally.wins},
                    {"losses", tally.losses},
                    {"draws", tally.draws},
                    {"elo", toTenths(tally.elo())},
                    {"margin", toTenths(tally.margin())},
                    {"mean_ms", both([&](Seat seat) {
                         return toTenths(standing.time[seat].meanMilliseconds());
                     })},
                    {"time_forfeits", both([&](Seat seat) { return standing.timeForfeits[seat]; })},
                    {"faults", both([&](Seat seat) { return standing.otherFaults[seat]; })},
                    {"sprt", verdicts.at(static_cast<std::size_t>(standing.verdict))}});
}

void MatchCommand::printText(const MatchSetup& setup, const match::Standing& standing) const {
    using Verdict = match::Sprt::Verdict;
    console_.print(tr("%1 against %2: %3")
                       .arg(setup.nameOf(Seat::First), setup.nameOf(Seat::Second),
                            MatchSetup::scoreLine(standing.tally)));
    for (const Seat seat : seats) console_.print(setup.timeLine(standing, seat));
    if (options_.sprt.empty()) return;
    console_.print(standing.verdict == Verdict::Undecided
                       ? tr("SPRT: no verdict yet.")
                       : tr("SPRT: the games favour an Elo difference of %1.")
                             .arg(options_.sprt[standing.verdict == Verdict::Upper ? 1 : 0]));
}

}  // namespace gomoku::cli
