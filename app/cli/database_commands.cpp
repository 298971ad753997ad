#include "app/cli/database_commands.h"

#include <QJsonArray>

#include "app/cli/record_commands.h"
#include "app/control/explorer/database_words.h"
#include "app/control/explorer/explorer_source.h"
#include "app/control/game_options.h"

namespace gomoku::cli {
namespace {

/// Gives the exit status.
int remarkOnGames(const Console& console, const ImportReport& report) {
    for (const QString& remark : report.remarks) console.remark(remark);
    for (const QString& problem : report.problems) console.remark(problem);
    return report.problems.isEmpty() ? 0 : exitBadInput;
}

QJsonArray jsonOfDuplicates(const std::vector<Duplicate>& duplicates) {
    QJsonArray list;
    for (const auto& [copy, original, players, length] : duplicates) {
        QJsonObject json{{"file", copy.name}, {"game", copy.number}, {"length", "same"}};
        if (std::is_neq(length)) json["length"] = std::is_lt(length) ? "shorter" : "longer";
        json["of"] = original.number == 0
                         ? QJsonObject{{"import", original.name}}
                         : QJsonObject{{"file", original.name}, {"game", original.number}};
        list.append(json);
    }
    return list;
}

QJsonObject jsonOfKnowledge(const Knowledge& knowledge) {
    const ResultCounts& results = knowledge.results;
    return {{"games", results.games},
            {"black_wins", results.blackWins},
            {"white_wins", results.whiteWins},
            {"draws", results.draws},
            {"comment", toQString(knowledge.comment())}};
}

QJsonObject jsonOfFindings(const Findings& findings) {
    QJsonArray moves;
    for (const KnownMove& move : findings.moves()) {
        QJsonObject json = jsonOfKnowledge(move);
        json["point"] = move.point ? toQString(toText(*move.point)) : "pass";
        json["label"] = toQString(move.label());
        moves.append(json);
    }
    QJsonObject json = jsonOfKnowledge(findings.position());
    json["moves"] = moves;
    QJsonObject rules;
    for (const auto& [rule, games] : findings.otherRules()) rules[toQString(toText(rule))] = games;
    if (!rules.isEmpty()) json["other_rules"] = rules;
    return json;
}

}  // namespace

int DatabaseCommands::import(const QString& database, const QStringList& files,
                             bool listsDuplicates) const {
    formats::ReadOptions options = input_.options;
    options.progress = [this, task = tr("Importing")](double share) {
        console_.showProgress(task, share);
    };
    const Result<ImportReport> report = Importing::run(database, files, options);
    if (!report) return console_.fail(report.error());
    const int status = remarkOnGames(console_, *report);
    if (input_.json) {
        QJsonObject json{{"added", report->added},
                         {"duplicates", report->duplicates},
                         {"skipped", report->skipped}};
        if (listsDuplicates) json["duplicate_games"] = jsonOfDuplicates(report->duplicateGames);
        console_.print(json);
        return status;
    }
    if (listsDuplicates) {
        for (const Duplicate& duplicate : report->duplicateGames)
            console_.print(plainLine(duplicate.text()));
    }
    console_.print(report->summary());
    return status;
}

int DatabaseCommands::explore(const QString& source) const {
    if (source == "-" && input_.path == "-") {
        return GameOptions::wrongUsage(tr("SOURCE and INPUT cannot both be standard input."));
    }
    formats::ReadOptions options = input_.options;
    options.gamePerLine = false;
    const ExplorerSource::Loaded loaded = ExplorerSource::ofFile(source, options);
    if (!loaded) return console_.fail(loaded.error());
    const int sourceStatus = remarkOnGames(console_, (*loaded)->report());

    const int status =
        RecordCommands(console_, input_).forEachPosition([&](const Position& position) -> Result<> {
            Findings findings(position);
            if (const auto games = (*loaded)->explore(findings); !games)
                return tl::unexpected(games.error());
            if (input_.json) {
                console_.print(jsonOfFindings(findings));
            } else {
                printText(findings);
            }
            return {};
        });
    return std::max(status, sourceStatus);
}

void DatabaseCommands::printText(const Findings& findings) const {
    const Knowledge& position = findings.position();
    if (position.results.games > 0) {
        console_.print(DatabaseWords::results(position.results));
    } else {
        console_.print(position.isInLibrary ? tr("The library has this position.")
                                            : tr("Nothing is known about this position."));
    }
    if (!findings.otherRules().empty()) console_.print(DatabaseWords::otherRules(findings));
    if (!position.comments.empty()) console_.print(plainLine(toQString(position.comment())));
    for (const KnownMove& move : findings.moves()) {
        QString line = DatabaseWords::move(move).leftJustified(4);
        if (position.results.games > 0) {
            line += QString::number(move.results.games).rightJustified(8);
            line += DatabaseWords::score(move.results, findings.key().turn()).rightJustified(6);
        }
        line += "  " + plainLine(toQString(move.label() + ' ' + move.comment())).simplified();
        console_.print(line.trimmed());
    }
}

}  // namespace gomoku::cli
