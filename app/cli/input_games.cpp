#include "app/cli/input_games.h"

#include "app/control/base/files.h"
#include "app/control/base/settings.h"
#include "app/control/documents/error_words.h"
#include "app/control/documents/source.h"
#include "app/control/play/words.h"

namespace gomoku::cli {

Input Input::fromSettings() {
    return {
        .options = {.olderEncoding =
                        Settings::olderEncodingIn(Folders::standard().settings()).toStdString()}};
}

Result<InputGames> InputGames::open(const Console& console, const Input& input) {
    const QString name = Files::nameOf(input.path);
    Result<std::string> bytes = Files::read(input.path);
    if (!bytes) return tl::unexpected(bytes.error());
    if (looksLikeUtf8Instead(*bytes, input.options.encoding)) {
        console.log(Cli::tr("%1 looks like UTF-8, but is read as %2, which --encoding names.")
                        .arg(name, toQString(input.options.encoding)));
    }
    formats::ReadOptions options = input.options;
    options.progress = [&console, task = Cli::tr("Reading %1").arg(Files::shortNameOf(input.path))](
                           double fraction) { console.showProgress(task, fraction); };
    const auto catalogue = formats::Catalogue::read(std::move(*bytes), options);
    if (!catalogue) return tl::unexpected(ErrorWords::readError(catalogue.error(), name));

    if (catalogue->encoding().isWorthSaying()) {
        console.log(Cli::tr("%1 To choose another encoding, use --encoding.")
                        .arg(ErrorWords::encodingNote(catalogue->encoding(), name)));
    }
    const auto isWanted = [&](int number) { return !input.game || input.game == number; };
    for (const formats::ReadWarning& warning : catalogue->warnings()) {
        if (warning.game == 0 || isWanted(warning.game))
            console.log(ErrorWords::readWarning(warning, name));
    }
    InputGames games(input.path, *catalogue);
    for (const formats::SkippedGame& skipped : catalogue->skipped()) {
        if (input.game == skipped.number)
            return tl::unexpected(ErrorWords::skippedGame(skipped, name));
        if (!input.game) games.status_ = console.fail(ErrorWords::skippedGame(skipped, name));
    }
    for (std::size_t index = 0; index < catalogue->size(); ++index) {
        if (isWanted(catalogue->entry(index).number)) games.indices_.push_back(index);
    }
    if (games.indices_.empty())
        return tl::unexpected(
            Cli::tr("%1 has no game %2.").arg(name, QString::number(input.game.value_or(0))));
    return games;
}

std::vector<Record> InputGames::records() const {
    std::vector<Record> all;
    all.reserve(indices_.size());
    for (const std::size_t index : indices_) all.push_back(catalogue_.record(index));
    return all;
}

int InputGames::forEach(const Console& console, const Visitor& visit) const {
    int status = status_;
    bool hasLoggedRule = false;
    for (const std::size_t index : indices_) {
        if (console.hasFailed()) break;
        const Record record = catalogue_.record(index);
        if (record.isRuleAssumed && !std::exchange(hasLoggedRule, true))
            logAssumedRule(console, path_, record.rules);
        std::vector<NodeId> stones = record.tree.mainLine();
        std::erase_if(stones, [&](NodeId id) { return record.tree.action(id).isEnding(); });
        const Replay end = replay(record, stones);
        const Result<> visited = end.firstIllegal
                                     ? tl::unexpected(Words::illegalMove(*end.firstIllegal))
                                     : visit(index, record, end.position);
        if (visited) continue;
        const QString number = QString::number(catalogue_.entry(index).number);
        status = console.fail(
            Cli::tr("%1, game %2: %3").arg(Files::nameOf(path_), number, visited.error()));
    }
    return status;
}

int forEachPosition(const Console& console, const Input& input,
                    const std::function<Result<>(const Position&)>& visit) {
    const Result<InputGames> games = InputGames::open(console, input);
    if (!games) return console.fail(games.error());
    return games->forEach(console, [&](std::size_t /*index*/, const Record& /*record*/,
                                       const Position& end) { return visit(end); });
}

void logAssumedRule(const Console& console, const QString& path, const Rules& rules) {
    console.log(Cli::tr("%1: no rule is stated, so %2 is assumed. To choose another, use --rule.")
                    .arg(Files::nameOf(path), Words::winRule(rules.winRule)));
}

}  // namespace gomoku::cli
