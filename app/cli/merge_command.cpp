#include "app/cli/merge_command.h"

#include "app/control/base/file_names.h"
#include "app/control/base/files.h"
#include "app/control/game_options.h"
#include "app/control/library/merging.h"

namespace gomoku::cli {

namespace {

/// A library is no one game, so it has no players and no opening rule.
Record emptyLibraryLike(const Record& first) {
    Record library{.rules = first.rules, .isRuleAssumed = first.isRuleAssumed};
    library.rules.opening = OpeningRule::Free;
    const bool isGame = !first.info.players[Colour::Black].empty() || first.info.result;
    if (!isGame) library.info.title = first.info.title;
    return library;
}

}  // namespace

int MergeCommand::run(const Console& console, const Input& reading, const QStringList& paths,
                      const Output& output) {
    const auto type = formats::fileTypeOfName(output.path.toStdString());
    if (!type || !ifHoldsDocuments(*type)) {
        return GameOptions::wrongUsage(tr("The output's name must end in .lib, .sgf or .sgf.gz."));
    }
    const auto isOutput = [&](const QString& path) {
        return FileNames::areSameFile(path, output.path);
    };
    Input input = reading;
    input.path = std::ranges::any_of(paths, isOutput) ? output.path : QString();
    OutputFile file(console, output, input);
    if (const Result<> isWritable = file.check(); !isWritable)
        return console.fail(isWritable.error());

    int status = 0;
    std::optional<Merging> merging;
    QString firstPath;
    for (const QString& path : paths) {
        input.path = path;
        const Result<InputGames> games = InputGames::open(console, input);
        QStringList problems;
        if (games) {
            if (!merging) firstPath = path;
            if (!merging) merging.emplace(emptyLibraryLike(games->catalogue().record(0)));
            const QString task = tr("Merging %1").arg(Files::shortNameOf(path));
            problems = merging->addGames(games->catalogue(), Files::nameOf(path),
                                         [&](double share) { console.showProgress(task, share); });
            status = std::max(status, games->status());
        } else {
            problems << games.error();
        }
        for (const QString& problem : problems) status = console.fail(problem);
    }
    if (!merging || merging->addedRecords() == 0) return status;

    if (merging->library().isRuleAssumed)
        console.remark(InputGames::assumption(firstPath, merging->library().rules));
    for (const QString& remark : merging->remarksOnRules()) console.remark(remark);
    const Result<> written = file.write(std::span(&merging->library(), 1));
    if (!written) return console.fail(written.error());
    const auto moves = static_cast<qint64>(merging->addedMoves());
    if (reading.json) {
        console.print(QJsonObject{{"records", merging->addedRecords()}, {"nodes", moves}});
    } else {
        console.print(tr("%1 has %Ln move(s).", nullptr, static_cast<int>(moves))
                          .arg(Files::nameOf(output.path)));
    }
    return status;
}

}  // namespace gomoku::cli
