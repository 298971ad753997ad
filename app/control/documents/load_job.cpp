#include "app/control/documents/load_job.h"

#include "app/control/base/file_names.h"
#include "app/control/base/files.h"
#include "app/control/documents/error_words.h"

namespace gomoku {
namespace {

constexpr std::size_t mostRemarksOfAKind = 1000;

Result<formats::Catalogue> readGames(std::string bytes, formats::ReadOptions options,
                                     const QString& name, const LoadJob::Watch& watch) {
    options.stop = watch.stop;
    options.progress = watch.progress;
    auto games = formats::Catalogue::read(std::move(bytes), options);
    if (!games) return tl::unexpected(ErrorWords::readError(games.error(), name));
    return std::move(*games);
}

}  // namespace

Result<Opened> LoadJob::file(const Source& source, const Watch& watch) {
    return Files::read(source.path).and_then([&](std::string read) {
        return bytes(std::move(read), source, watch);
    });
}

Result<Opened> LoadJob::bytes(std::string bytes, Source source, const Watch& watch) {
    source.fingerprint = fingerprintOf(bytes);
    const auto games =
        readGames(std::move(bytes), source.readOptions(), Files::nameOf(source.path), watch);
    if (!games) return tl::unexpected(games.error());

    source.path = FileNames::absolute(source.path);
    source.gameCount = static_cast<int>(games->size());
    source.writableAs = ifHoldsDocuments({games->format(), games->isCompressed()});
    Opened opened = game(*games, std::min(source.index, source.gameCount - 1), source);
    opened.remarks = remarksOn(*games, Files::shortNameOf(source.path));
    return opened;
}

Result<Opened> LoadJob::pasted(const QString& text, const Rules& defaults, const Watch& watch) {
    const auto games = readGames(text.toStdString(), {.defaults = defaults, .encoding = "UTF-8"},
                                 pastedText(), watch);
    if (!games) return tl::unexpected(games.error());
    Opened opened = game(*games, 0, std::nullopt);
    opened.remarks = remarksOn(*games, pastedText());
    return opened;
}

Opened LoadJob::game(const formats::Catalogue& games, int index, std::optional<Source> source) {
    Opened opened{games, index, games.record(index)};
    const QString name = source ? Files::shortNameOf(source->path) : pastedText();
    for (const formats::ReadWarning& warning : games.warnings()) {
        if (warning.game == games.entry(index).number)
            opened.remarks << ErrorWords::readWarning(warning, name);
    }
    if (source) source->index = index;
    opened.origin.source = std::move(source);
    return opened;
}

QStringList LoadJob::remarksOn(const formats::Catalogue& games, const QString& name) {
    QStringList remarks;
    if (games.encoding().isWorthSaying())
        remarks << ErrorWords::encodingNote(games.encoding(), name);
    const auto addAll = [&](const auto& items, auto describe) {
        const std::size_t count = std::min(items.size(), mostRemarksOfAKind);
        for (std::size_t index = 0; index < count; ++index) remarks << describe(items[index], name);
        if (count < items.size())
            remarks << tr("And %Ln more.", nullptr, static_cast<int>(items.size() - count));
    };
    addAll(games.skipped(), ErrorWords::skippedGame);
    addAll(games.warnings(), ErrorWords::readWarning);
    return remarks;
}

}  // namespace gomoku
