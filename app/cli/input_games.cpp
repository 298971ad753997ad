#include "app/cli/input_games.h"

#include "app/control/base/files.h"
#include "app/control/base/settings.h"
#include "app/control/documents/error_words.h"
#include "app/control/documents/source.h"
#include "app/control/play/words.h"

namespace gomoku::cli {

Input Input::usual() {
    return {
        .options = {.olderEncoding =
                        Settings::olderEncodingIn(Folders::standard().settings()).toStdString()}};
}

Result<InputGames> InputGames::open(const Console& console, const Input& input) {
    const QString name = Files::nameOf(input.path);
    Result<std::string> bytes = Files::read(input.path);
    if (!bytes) return tl::unexpected(bytes.error());
    if (looksLikeUtf8Instead(*bytes, input.options.encoding)) {
        console.remark(tr("%1 looks like UTF-8, but is read as %2, which --encoding names.")
                           .arg(name, toQString(input.options.encoding)));
    }
    formats::ReadOptions options = input.options;
    options.progress = [&console, task = tr("Reading %1").arg(Files::shortNameOf(input.path))](
                           double share) { console.showProgress(task, share); };
    const auto catalogue = formats::Catalogue::read(std::move(*bytes), options);
    if (!catalogue) return tl::unexpected(ErrorWords::readError(catalogue.error(), name));

    if (catalogue->encoding().isWorthSaying()) {
        console.remark(tr("%1 To choose another encoding, use --encoding.")
                           .arg(ErrorWords::encodingNote(catalogue->encoding(), name)));
    }
    const auto isWanted = [&](int number) { return !input.game || input.game == number; };
    for (const formats::ReadWarning& warning : catalogue->warnings()) {
        if (warning.game == 0 || isWanted(warning.game))
            console.remark(ErrorWords::readWarning(warning, name));
    }
    InputGames games(*catalogue);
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
            tr("%1 has no game %2.").arg(name, QString::number(input.game.value_or(0))));
    return games;
}

QString InputGames::assumption(const QString& path, const Rules& rules) {
    return tr("%1: no rule is stated, so %2 is assumed. To choose another, use --rule.")
        .arg(Files::nameOf(path), Words::winRule(rules.winRule));
}

std::vector<Record> InputGames::records() const {
    std::vector<Record> all;
    all.reserve(indices_.size());
    for (const std::size_t index : indices_) all.push_back(catalogue_.record(index));
    return all;
}

}  // namespace gomoku::cli
