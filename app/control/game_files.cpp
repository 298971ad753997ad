#include "app/control/game_files.h"

#include "app/control/base/file_names.h"
#include "core/game/edits.h"

namespace gomoku {
namespace {

/// A game opens at its end, where a player looks first. A library has no one end, and opens at its
/// start.
Game openedAtNaturalPlace(Record record) {
    Game game(std::move(record));
    const auto isFork = [&](NodeId id) { return game.tree().nextSibling(id).has_value(); };
    if (game.info().result || std::ranges::none_of(game.line(), isFork))
        game.goTo(game.line().back());
    return game;
}

}  // namespace

GameFiles::GameFiles(Workspace& workspace, RecordReader& reader, Folders folders)
    : workspace_(workspace),
      controller_(workspace.currentGame()),
      reader_(reader),
      folders_(std::move(folders)) {
    connect(&reader, &RecordReader::busyChanged, this, &GameFiles::loadingChanged);
    connect(&writer_, &Worker::failed, this, &GameFiles::failed);
    connect(&reader, &RecordReader::progressed, this, &GameFiles::loadingProgressed);
    connect(&controller_, &CurrentGame::gameReplaced, this, [this] {
        cancelLoading();
        // A file can be read again, but pasted text cannot.
        if (listed_ && listed_->source) listed_.reset();
        awaitingConsent_.reset();
    });
}

int GameFiles::gameCount() const {
    if (source()) return source()->gameCount;
    return isListed() ? static_cast<int>(listed_->games.size()) : 1;
}

int GameFiles::gameIndex() const {
    if (source()) return source()->index;
    return isListed() ? listed_->index : 0;
}

bool GameFiles::isSource(const QString& path) const {
    return source() && FileNames::areSameFile(source()->path, path);
}

void GameFiles::open(Source source, const Then& then) {
    if (const auto waiting = workspace_.keptIn(source.path)) {
        workspace_.openAgain(*waiting, then);
        return;
    }
    source.olderEncoding = olderEncoding_;
    if (studyRule_ && source.defaults.winLength == 5) source.defaults.winRule = *studyRule_;
    const auto read = [source, folders = folders_](const LoadJob::Watch& watch) {
        return LoadJob::file(source, watch).map([&](Opened opened) {
            // Only a file that we wrote ourselves may send us on to read another.
            const auto changes = folders.contains(source.path)
                                     ? KeptRecord::takeChanges(opened.record)
                                     : std::nullopt;
            if (changes) KeptRecord::applyChanges(opened, *changes, folders, watch);
            return opened;
        });
    };
    load(read, [this, then, path = FileNames::absolute(source.path)](const Opened& file) {
        if (file.games.format() == formats::Format::PuzzleJson) {
            emit puzzlesOpened(file.games, path);
            if (!file.remarks.isEmpty()) emit remarked(file.remarks);
            return;
        }
        show(file, Workspace::Place::Beside, [this, then, path] {
            emit opened(path);
            if (then) then();
        });
        if (file.games.encoding().isWorthSaying()) emit encodingDoubted();
    });
}

void GameFiles::openPasted(const QString& text) {
    Rules rules = controller_->game().rules();
    if (studyRule_ && rules.winLength == 5) rules.winRule = *studyRule_;
    const auto read = [text, rules](const LoadJob::Watch& watch) {
        return LoadJob::pasted(text, rules, watch);
    };
    load(read, [this](const Opened& pasted) {
        show(pasted, Workspace::Place::Beside, [this] {
            if (gameCount() > 1) listGames();
        });
    });
}

void GameFiles::load(const std::function<Result<Opened>(const LoadJob::Watch&)>& read,
                     const std::function<void(const Opened&)>& use) {
    reader_.start(read, [this, use](const Result<Opened>& result) {
        if (result) return use(*result);
        emit failed(result.error());
    });
}

void GameFiles::show(const Opened& opened, Workspace::Place place, const Then& then) {
    const Listed listed{opened.games, opened.origin.source, opened.index};
    Document document(openedAtNaturalPlace(opened.record), opened.origin);
    workspace_.open(std::move(document), place, [this, listed, then] {
        if (listed.games.size() > 1) {
            listed_ = listed;
            listed_->shownAs = controller_->document().version();
        }
        if (then) then();
    });
    if (!opened.remarks.isEmpty()) emit remarked(opened.remarks);
}

void GameFiles::listGames() {
    if (isListed()) {
        emit gamesListed(listed_->games);
        return;
    }
    const auto read = [source = *source()](const LoadJob::Watch& watch) {
        return LoadJob::file(source, watch);
    };
    load(read, [this](const Opened& file) {
        listed_ = {file.games, file.origin.source, file.index, controller_->document().version()};
        emit gamesListed(listed_->games);
    });
}

void GameFiles::openGame(int index) {
    if (!isListed() || index >= std::ssize(listed_->games)) return;
    const Document& shown = controller_->document();
    const bool staysOpen = shown.isEdited() && (shown.isUnsaved() || !source());
    show(LoadJob::game(listed_->games, index, listed_->source),
         staysOpen ? Workspace::Place::Beside : Workspace::Place::Instead, {});
}

void GameFiles::openListedAsPuzzles() {
    if (isListed()) emit puzzlesOpened(listed_->games, source() ? source()->path : QString());
}

void GameFiles::save(const Then& then) {
    finishSaving();
    saveInto(*source(), *source()->writableAs, then);
}

void GameFiles::saveInto(const Source& source, formats::FileType type, const Then& then) {
    RecordWriter writer(source.path, type, source.readOptions(),
                        RecordWriter::FormatLosses::NeedConsent);
    writer.expect(source.fingerprint);
    const RecordWriter::Edits edits{{source.index, controller_->game().record()}};
    write({writer, [edits](RecordWriter& file) { return file.update(edits); },
           controller_->document().version(), controller_->game().rules().winRule, source, then});
}

/// A save of the game on the board, alone. It is an export until it is given a version.
std::optional<GameFiles::Save> GameFiles::prepareSave(const QString& path) {
    finishSaving();
    const std::optional<formats::FileType> type = formats::fileTypeOfName(path.toStdString());
    if (!type) {
        emit failed(tr("%1 was not saved. Its name must end in .sgf, .sgf.gz, .lib, .psq or .txt.")
                        .arg(Files::shortNameOf(path)));
        return std::nullopt;
    }
    const Record& record = controller_->game().record();
    return Save{.writer = {FileNames::absolute(path),
                           *type,
                           {.olderEncoding = olderEncoding_.toStdString()},
                           RecordWriter::FormatLosses::NeedConsent},
                .write = [record](RecordWriter& file) { return file.write({&record, 1}); },
                .rule = record.rules.winRule};
}

void GameFiles::saveAs(const QString& path, const Then& then) {
    std::optional<Save> save = prepareSave(path);
    if (!save) return;
    // Choosing the game's own file must not cost its other games. Once it has changed, it is like
    // any other.
    if (isSource(path) && !controller_->document().hasSourceChanged())
        return saveInto(*source(), save->writer.type(), then);
    save->version = controller_->document().version();
    save->then = then;
    write(*save);
}

void GameFiles::exportGame(const QString& path) {
    if (const std::optional<Save> save = prepareSave(path)) write(*save);
}

void GameFiles::exportAllGames(const QString& path) {
    std::optional<Save> save = prepareSave(path);
    if (!save) return;
    if (isSource(path)) return saveInto(*source(), save->writer.type(), {});
    save->write = [own = *source(), record = controller_->game().record()](
                      RecordWriter& file) -> RecordWriter::Outcome {
        const Result<Opened> all = LoadJob::file(own, {});
        if (all && all->origin.source->fingerprint == own.fingerprint)
            return file.writeSgf(all->games.sgfWith({{own.index, record}}));
        const QString changed = tr("%1 has changed since it was opened. Open it again first.")
                                    .arg(Files::nameOf(own.path));
        return tl::unexpected(WriteError{.message = all ? changed : all.error()});
    };
    write(*save);
}

void GameFiles::exportBranch(const QString& path) {
    std::optional<Save> save = prepareSave(path);
    if (!save) return;
    save->write = [game = controller_->game()](RecordWriter& file) {
        return file.write(std::array{branchAtCursor(game)});
    };
    write(*save);
}

void GameFiles::acceptLosses() {
    std::optional<Save> save = std::exchange(awaitingConsent_, std::nullopt);
    if (!save) return;
    save->writer.agree();
    write(*save);
}

void GameFiles::write(const Save& save) {
    using Done = std::pair<Save, RecordWriter::Outcome>;
    const auto work = [save](const std::stop_token& /*stop*/) {
        Done done(save, {});
        done.second = save.write(done.first.writer);
        return done;
    };
    writer_.start(work, [this](const Done& done) { conclude(done.first, done.second); });
}

void GameFiles::conclude(const Save& save, const RecordWriter::Outcome& outcome) {
    const RecordWriter& file = save.writer;
    const bool isInFront = save.source && controller_->document().isSameDocument(*save.version);
    if (!outcome && outcome.error().cause == WriteError::Cause::WouldLose) {
        awaitingConsent_ = save;
        emit lossesAhead(outcome.error().message);
    } else if (!outcome && outcome.error().cause == WriteError::Cause::Changed && isInFront) {
        listed_.reset();
        controller_->markSourceChanged();
        emit sourceChangedOutside();
    } else if (!outcome) {
        emit failed(outcome.error().message);
    } else {
        listed_.reset();  // It may be out of date, and is read again when it is next wanted.
        const std::optional<Source> before = file.hasKeptOtherGames() ? save.source : std::nullopt;
        Source now = before.value_or(Source{.path = file.path()});
        now.encoding.clear();
        now.olderEncoding = QString::fromStdString(file.reading().olderEncoding);
        now.writableAs = ifHoldsDocuments(file.type());
        now.fingerprint = file.fingerprint();
        // The file may not state its rule, and a library cannot, so it must be known when the file
        // is read again.
        now.defaults.winRule = save.rule;
        if (file.type().format == formats::Format::RenLib) now.winRule = save.rule;
        const bool isExport = !save.version || !now.writableAs;
        workspace_.noteSave(isExport ? Document::Version() : *save.version, now,
                            isExport ? std::nullopt : before);
        if (isExport) {
            emit exported(file.path());
            return;
        }
        emit saved(file.path());
        if (save.then) save.then();
    }
}

}  // namespace gomoku
