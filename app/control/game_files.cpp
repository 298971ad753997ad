#include "app/control/game_files.h"

#include "app/control/base/file_names.h"

namespace gomoku {
namespace {

/// A game opens at its end, where a player looks first. A library has no one end, and opens at its start.
Game openedAtNaturalPlace(Record record) {
    Game game(std::move(record));
    const auto isFork = [&](NodeId id) { return game.tree().nextSibling(id).has_value(); };
    if (game.info().result || std::ranges::none_of(game.line(), isFork)) game.goTo(game.line().back());
    return game;
}

}  // namespace

GameFiles::GameFiles(GameController& controller, RecordReader& reader, Folders folders)
    : controller_(controller), reader_(reader), folders_(std::move(folders)) {
    connect(&reader, &RecordReader::busyChanged, this, &GameFiles::loadingChanged);
    connect(&reader, &RecordReader::progressed, this, &GameFiles::loadingProgressed);
    connect(&controller, &GameController::gameReplaced, this, [this] {
        cancelLoading();
        listed_.reset();
        awaitingConsent_.reset();
    });
}

int GameFiles::gameCount() const {
    if (source()) return source()->gameCount;
    return listed_ ? static_cast<int>(listed_->games.size()) : 1;
}

bool GameFiles::isOwnFile(const QString& path) const {
    return FileNames::absolute(path).startsWith(FileNames::absolute(folders_.data) + '/');
}

void GameFiles::open(Source source) {
    source.olderEncoding = olderEncoding_;
    // Only a file that we wrote ourselves may send us on to read another.
    const auto read = [source, isOwn = isOwnFile(source.path)](const Opening::Watch& watch) {
        return isOwn ? Opening::keptFile(source, watch) : Opening::file(source, watch);
    };
    reader_.start(read, [this, path = FileNames::absolute(source.path)](Result<Opened> result) {
        if (!result) {
            emit failed(result.error());
            return;
        }
        const QStringList remarks = result->remarks;
        const bool isPuzzles = result->games.format() == formats::Format::PuzzleJson;
        const bool isInDoubt = result->games.encoding().isWorthSaying();
        if (isPuzzles) {
            emit puzzlesOpened(result->games, path);
        } else {
            show(std::move(*result));
            emit opened(path);
        }
        if (!remarks.isEmpty()) emit remarked(remarks);
        if (isInDoubt && !isPuzzles) emit encodingDoubted();
    });
}

void GameFiles::openPasted(const QString& text) {
    const auto read = [text, rules = controller_.game().rules()](const Opening::Watch& watch) {
        return Opening::pasted(text, rules, watch);
    };
    reader_.start(read, [this](Result<Opened> result) {
        if (!result) {
            emit failed(result.error());
            return;
        }
        const QStringList remarks = result->remarks;
        show(std::move(*result));
        if (!remarks.isEmpty()) emit remarked(remarks);
        if (gameCount() > 1) listGames();
    });
}

void GameFiles::show(Opened opened) {
    const Listed listed{opened.games, opened.origin.source};
    Document document(openedAtNaturalPlace(std::move(opened.record)), std::move(opened.origin));
    controller_.openDocument(std::move(document), {.scoring = Scoring::Closed}, Mode::Study);
    if (listed.games.size() > 1) listed_ = listed;
    pastedIndex_ = opened.index;
}

void GameFiles::listGames() {
    if (listed_) {
        emit gamesListed(listed_->games);
        return;
    }
    const auto read = [source = *source()](const Opening::Watch& watch) {
        return Opening::file(source, watch);
    };
    reader_.start(read, [this](const Result<Opened>& result) {
        if (!result) {
            emit failed(result.error());
            return;
        }
        listed_ = {result->games, result->origin.source};
        emit gamesListed(listed_->games);
    });
}

void GameFiles::openGame(int index) {
    if (!listed_ || index >= std::ssize(listed_->games)) return;
    Opened opened = Opening::game(listed_->games, index, listed_->source);
    const QStringList remarks = opened.remarks;
    show(std::move(opened));
    if (!remarks.isEmpty()) emit remarked(remarks);
}

void GameFiles::save() {
    finishSaving();
    const Source& own = *source();
    const Saving saving{.path = own.path,
                        .type = *own.writableAs,
                        .record = controller_.game().record(),
                        .amongGamesOf = own,
                        .olderEncoding = own.encoding.isEmpty() ? own.olderEncoding : own.encoding};
    write({saving, false, controller_.document().version()});
}

void GameFiles::saveAs(const QString& path) {
    finishSaving();
    // Choosing the game's own file must not cost the other games in it.
    const bool isOwnCollection = gameCount() > 1 && source() && FileNames::areSameFile(source()->path, path);
    saveByName(path, isOwnCollection ? source() : std::nullopt, false);
}

void GameFiles::exportGame(const QString& path) {
    finishSaving();
    saveByName(path, std::nullopt, true);
}

void GameFiles::exportAllGames(const QString& path) {
    finishSaving();
    saveByName(path, source(), !source() || !FileNames::areSameFile(source()->path, path));
}

void GameFiles::saveByName(const QString& path, std::optional<Source> amongGamesOf, bool isExport) {
    const std::optional<formats::FileType> type = formats::fileTypeOfName(path.toStdString());
    if (!type) {
        emit failed(tr("%1 was not saved. Its name must end in .sgf, .sgf.gz, .lib, .psq or .txt.")
                        .arg(Files::shortNameOf(path)));
        return;
    }
    const Saving saving{.path = FileNames::absolute(path),
                        .type = *type,
                        .record = controller_.game().record(),
                        .amongGamesOf = std::move(amongGamesOf),
                        .olderEncoding = olderEncoding_};
    write({saving, isExport, controller_.document().version()});
}

void GameFiles::acceptLosses() {
    if (!awaitingConsent_) return;
    Save save = std::move(*awaitingConsent_);
    awaitingConsent_.reset();
    save.saving.acceptsLosses = true;
    write(save);
}

void GameFiles::write(const Save& save) {
    const auto work = [saving = save.saving](const std::stop_token& /*stop*/) { return saving.run(); };
    writer_.start(work, [this, save](const Result<Saving::Outcome>& outcome) {
        if (outcome) {
            conclude(save, *outcome);
        } else {
            emit failed(outcome.error());
        }
    });
}

void GameFiles::conclude(const Save& save, const Saving::Outcome& outcome) {
    const QString& path = save.saving.path;
    const bool isOnBoard = controller_.document().hasHad(save.version);
    if (const auto* loss = std::get_if<Saving::WouldLose>(&outcome)) {
        awaitingConsent_ = save;
        emit lossesAhead(loss->explanation);
    } else if (std::holds_alternative<Saving::SourceChanged>(outcome) && isOnBoard) {
        listed_.reset();
        controller_.markSourceChanged();
        emit sourceChangedOutside();
    } else if (const auto* written = std::get_if<Saving::Written>(&outcome); written == nullptr) {
        emit failed(tr("%1 was not saved, because another program has changed it.").arg(Files::nameOf(path)));
    } else if (save.isExport || !written->source) {
        emit exported(path);
    } else {
        listed_.reset();  // It is out of date, and is read again when it is next wanted.
        const auto inFile = written->holdsEveryNode ? std::optional(save.saving.record) : std::nullopt;
        if (isOnBoard) controller_.markSaved(save.version, *written->source, inFile);
        emit saved(path);
    }
}

}  // namespace gomoku
