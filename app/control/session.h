#pragma once

#include <memory>

#include <QObject>

#include "app/control/documents/autosave.h"
#include "app/control/documents/record_reader.h"
#include "app/control/game_controller.h"
#include "app/control/play/score_keeper.h"

namespace gomoku {

/// The life of the game on the board: where it came from, opening and saving it, and bringing it back at
/// the next start. A failure leaves the game as it was.
class Session : public QObject {
    Q_OBJECT

public:
    Session(GameController& controller, const Folders& folders, QObject* parent = nullptr);
    ~Session() override;

    [[nodiscard]] const Folders& folders() const { return folders_; }
    [[nodiscard]] const Scoreboard& scoreboard() const { return scoreKeeper_.scoreboard(); }
    [[nodiscard]] const std::optional<Source>& source() const { return state_.source; }

    /// All the games of the source; null if there is none, or it has not been read since the start.
    [[nodiscard]] const std::shared_ptr<const formats::Collection>& collection() const { return collection_; }

    /// Whether the game differs from the file that it came from.
    [[nodiscard]] bool hasUnsavedChanges() const { return state_.source && state_.unsaved; }
    [[nodiscard]] bool canSaveInPlace() const { return state_.source && state_.source->isSgf; }
    /// Whether the game is likely to be one that the user played, rather than one of a collection's.
    [[nodiscard]] bool isUsersOwnGame() const { return !state_.source || state_.source->gameCount == 1; }
    [[nodiscard]] bool isLoading() const { return reader_.isBusy(); }

    /// Brings back the last game. If there is none, or it cannot be read, a game of `fallback` starts.
    void resume(const GameSetup& fallback);

    /// Opens game `source.index` of a file in Study, once it has been read on a worker thread.
    void open(const Source& source);
    void openPasted(const QString& text);
    void cancelLoading() { reader_.cancel(); }

    /// Sends `collectionReady`, having read the source again if need be.
    /// @pre `source()`
    void requestCollection();

    /// Shows another game of `collection()`.
    void openGame(int index);

    /// Writes the game back into its file, among any other games there.
    /// @pre `canSaveInPlace()`
    void save();

    /// Writes this game alone as SGF, and makes that file its source.
    void saveAs(const QString& path);

    /// Blocks until everything is on disk; false if something could not be saved.
    bool flush();

signals:
    /// `share` is from 0 to 1.
    void loadingProgressed(double share);
    void loadingChanged(bool isLoading);
    void sourceChanged();
    void collectionReady();
    /// A file has been opened, or saved to, at the user's wish.
    void opened(const QString& path);
    void saved(const QString& path);
    void scoreboardChanged();
    void failed(const QString& message);
    void autosaveRecovered();

private:
    using Loaded = RecordReader::Records;
    void loadSource(const Source& source, const std::function<void(const Source&)>& done);
    void resumeSavedGame();

    void show(Record record, const SessionState& state);
    void write(const Source& target);
    void noteReplacement();
    void noteChange();
    [[nodiscard]] Autosave::Snapshot snapshot() const;

    GameController& controller_;
    Folders folders_;
    ScoreKeeper scoreKeeper_;
    SessionState state_;
    SessionState lastState_;  ///< As the state file had it at the start.
    QString stateProblem_;
    std::optional<SessionState> incomingState_;
    std::shared_ptr<const formats::Collection> collection_;
    std::uint64_t seenRevision_ = 0;
    std::uint64_t gameSerial_ = 0;
    bool resuming_ = false;
    std::unique_ptr<Record> beingWritten_;
    Autosave autosave_;
    RecordReader reader_;
    Worker writer_;
};

}  // namespace gomoku
