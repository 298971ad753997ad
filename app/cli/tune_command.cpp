#include "app/cli/tune_command.h"

#include "app/control/game_options.h"
#include "app/control/play/words.h"

namespace gomoku::cli {
namespace {

QString marginText(float value) {
    return QString::number(value, 'g', 4);
}

QJsonObject marginsAsJson(const engine::Margins& margins) {
    QJsonObject json;
    for (const engine::TunableMargin& margin : engine::tunableMargins) {
        json[toQString(margin.name)] = marginText(margins.*margin.value).toDouble();
    }
    return json;
}

}  // namespace

Result<match::Tuner> TuneCommand::resume(Journal& journal) const {
    const match::TuningPlan& plan = options_.plan;
    const auto results = journal.open({{"command", "tune"},
                                       {"rule", toQString(toText(plan.rules.winRule))},
                                       {"size", toQString(toText(plan.rules.size))},
                                       {"steps", plan.steps},
                                       {"pairs", plan.pairs},
                                       {"nodes", QString::number(plan.nodes)},
                                       {"seed", QString::number(plan.seed)},
                                       {"margins", marginsAsJson({})}});
    if (!results) return tl::unexpected(results.error());
    match::Tuner tuner(plan);
    for (const QJsonObject& result : *results) {
        const int lead = result["lead"].toInt(INT_MAX);
        const bool isPossible = lead >= -2 * plan.pairs && lead <= 2 * plan.pairs;
        if (!isPossible || result["step"] != tuner.stepsDone() + 1 || tuner.isFinished()) {
            return tl::unexpected(journal.damagedResult(tuner.stepsDone()));
        }
        tuner.advance(lead);
    }
    return tuner;
}

int TuneCommand::run() const {
    if (!engine::canPlay(options_.plan.rules))
        return GameOptions::wrongUsage(Words::computerCannotPlay());
    if (options_.plan.rules.opening != OpeningRule::Free) {
        return GameOptions::wrongUsage(
            tr("Tuning starts from balanced openings, so --opening cannot be used."));
    }
    Journal journal(toQString(options_.journal));
    Result<match::Tuner> tuner = resume(journal);
    if (!tuner) return console_.fail(tuner.error());
    while (!tuner->isFinished()) {
        match::MatchPlan games = tuner->nextMatch();
        games.parallel = options_.parallel;
        const match::Tally tally = match::playMatch(games).tally;
        const int lead = tally.wins - tally.losses;
        tuner->advance(lead);
        const Result<> saved = journal.add({{"step", tuner->stepsDone()}, {"lead", lead}});
        if (!saved) return console_.fail(saved.error());
        console_.remark(QString("%1/%2").arg(tuner->stepsDone()).arg(options_.plan.steps));
    }
    print(*tuner);
    return 0;
}

void TuneCommand::print(const match::Tuner& tuner) const {
    if (options_.json) {
        console_.print({{"steps", tuner.stepsDone()}, {"margins", marginsAsJson(tuner.margins())}});
        return;
    }
    for (const engine::TunableMargin& margin : engine::tunableMargins) {
        console_.print(QString("%1 = %2").arg(toQString(margin.name),
                                              marginText(tuner.margins().*margin.value)));
    }
}

}  // namespace gomoku::cli
