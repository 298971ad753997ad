#pragma once

#include "app/control/storage/record_writer.h"
#include "app/control/workspace.h"

namespace gomoku {

/// Opens the user's files onto the board, and saves the board's record to them, off the GUI thread.
/// A failure leaves the game and the file as they were.
class GameFiles : public QObject {
    Q_OBJECT

public:
    using Then = Workspace::Then;

    GameFiles(Workspace& workspace, RecordReader& reader, Folders folders);

    [[nodiscard]] const std::optional<Source>& source() const {
        return controller_->document().source();
    }
    [[nodiscard]] bool isLoading() const { return reader_.isBusy(); }
    [[nodiscard]] bool canSaveInPlace() const { return source() && source()->writableAs; }

    /// The file or the pasted text that the record came from may hold several games.
    [[nodiscard]] int gameCount() const;
    [[nodiscard]] int gameIndex() const;

    /// Whether `path` is one of the program's own, such as an earlier game.
    [[nodiscard]] bool isOwnFile(const QString& path) const { return folders_.contains(path); }

    /// See `Settings::olderEncoding`.
    void setOlderEncoding(const QString& name) { olderEncoding_ = name; }
    /// What is assumed for a record that states no rule.
    void setStudyRule(std::optional<WinRule> rule) { studyRule_ = rule; }

    /// Opens game `source.index` of a file in Study. A file in a format for puzzles goes to
    /// `puzzlesOpened`.
    void open(Source source, const Then& then = {});
    void openPasted(const QString& text);
    void cancelLoading() { reader_.cancel(); }

    /// Sends `gamesListed`, having read the source again if need be.
    /// @pre `gameCount() > 1`
    void listGames();

    /// Shows another of the games that were last listed, unless the board has moved on to another
    /// file. It takes the place of the one on the board, unless that has unsaved edits.
    void openGame(int index);
    /// Sends `puzzlesOpened` for those games.
    void openListedAsPuzzles();

    /// Writes the game back into its file. Other games there stay as they are. `then` is called
    /// once it is there, which it may never be.
    /// @pre `canSaveInPlace()`
    void save(const Then& then = {});

    /// Writes this game in the format that the ending of `path` names. If a document can live in
    /// that format, the file becomes its source.
    void saveAs(const QString& path, const Then& then = {});

    /// As `saveAs`, but the document stays with its source.
    void exportGame(const QString& path);
    void exportAllGames(const QString& path);

    /// The way to the cursor, and all that follows it.
    void exportBranch(const QString& path);
    /// Goes ahead with the save that `lossesAhead` was last sent for.
    void acceptLosses();

    /// Blocks until a save that is under way has ended.
    void finishSaving() { writer_.finish(); }

signals:
    void loadingChanged(bool isLoading);
    /// `share` is from 0 to 1.
    void loadingProgressed(double share);
    void opened(const QString& path);
    void puzzlesOpened(const gomoku::formats::Catalogue& games, const QString& path);
    void gamesListed(const gomoku::formats::Catalogue& games);
    /// What has just been read may not be all that was meant.
    void remarked(const QStringList& remarks);
    /// One of those remarks was that the source's text may be garbled.
    void encodingDoubted();

    void saved(const QString& path);
    void exported(const QString& path);
    /// For each of these two, nothing has been written.
    void lossesAhead(const QString& explanation);
    void sourceChangedOutside();

    void failed(const QString& message);

private:
    struct Save {
        RecordWriter writer;
        std::function<RecordWriter::Outcome(RecordWriter&)> write;
        /// The version that is to live in the file. An export has none.
        std::optional<Document::Version> version;
        WinRule rule = WinRule::Freestyle;
        /// The file as it was read, if the game goes back among its other games.
        std::optional<Source> source;
        Then then;
    };
    struct Listed {
        formats::Catalogue games;
        std::optional<Source> source;
        int index = 0;
        Document::Version shownAs{};
    };

    [[nodiscard]] bool isListed() const {
        return listed_ && controller_->document().isSameDocument(listed_->shownAs);
    }
    [[nodiscard]] bool isSource(const QString& path) const;
    void load(const std::function<Result<Opened>(const LoadJob::Watch&)>& read,
              const std::function<void(const Opened&)>& use);
    void show(const Opened& opened, Workspace::Place place, const Then& then);
    [[nodiscard]] std::optional<Save> prepareSave(const QString& path);
    void saveInto(const Source& source, formats::FileType type, const Then& then);
    void write(const Save& save);
    void conclude(const Save& save, const RecordWriter::Outcome& outcome);

    Workspace& workspace_;
    CurrentGame& controller_;
    RecordReader& reader_;
    Folders folders_;
    QString olderEncoding_;
    std::optional<WinRule> studyRule_;
    std::optional<Listed> listed_;
    std::optional<Save> awaitingConsent_;
    Worker writer_{Worker::WithoutThread::RunHere};
};

}  // namespace gomoku
