#include <climits>

#include <QJsonObject>

#include "app/cli/commands.h"
#include "app/cli/journal.h"
#include "app/control/game_options.h"
#include "app/control/play/words.h"
#include "core/engine/margins.h"
#include "core/match/match.h"

namespace gomoku::cli {
namespace {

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
                                       {"seed", QString::number(plan.seed)},
                                       {"margins", marginsJson({})}});
    if (!results) return tl::unexpected(results.error());
    match::Tuner tuner(plan);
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

int runTune(const Console& console, const TuneOptions& options, bool json) {
    if (!engine::canPlay(options.plan.rules))
        return GameOptions::wrongUsage(Words::computerCannotPlay());
    if (options.plan.rules.opening != OpeningRule::Free) {
        return GameOptions::wrongUsage(
            Cli::tr("Tuning starts from balanced openings, so --opening cannot be used."));
    }
    Journal journal(toQString(options.journal));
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
