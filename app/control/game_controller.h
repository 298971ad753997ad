#pragma once

#include <chrono>
#include <functional>
#include <vector>

#include <QObject>
#include <QTimer>

#include "app/control/player.h"
#include "app/control/worker.h"
#include "core/engine/levels.h"
#include "core/game/game.h"

namespace gomoku {

/// In Play the seats' players take turns, and a new move becomes the main line. In Study a person
/// moves for both sides, and a new move becomes a variation.
enum class Mode : std::uint8_t { Play, Study };

/// Owns the game and is its only writer. The window and the terminal game both drive it.
class GameController : public QObject {
    Q_OBJECT

public:
    /// Finds the computer's move. It is called on a worker thread, one call at a time.
    using MoveSearch = std::function<std::optional<Point>(const Position&, const engine::MoveRequest&,
                                                          const std::stop_token&)>;

    /// Without a `search`, the built-in engine plays.
    explicit GameController(MoveSearch search = {}, QObject* parent = nullptr);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] const Players& players() const { return players_; }
    [[nodiscard]] Mode mode() const { return mode_; }

    /// Goes up whenever the record changes, but not when only the cursor moves.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] bool isPersonsTurn() const;
    [[nodiscard]] bool isComputersTurn() const;
    /// Whether the computer's move is on its way. It waits instead while earlier moves are being looked at.
    [[nodiscard]] bool isThinking() const { return isComputersTurn() && !paused_; }
    [[nodiscard]] bool isFindingHint() const { return isPersonsTurn() && worker_.isBusy(); }
    [[nodiscard]] std::optional<Point> hint() const { return hint_; }

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    [[nodiscard]] bool canPass() const;
    [[nodiscard]] bool canResign() const;
    [[nodiscard]] bool canHint() const { return isPersonsTurn() && engine::canPlay(game_.rules()); }

    void newGame(const GameSetup& setup);

    /// Takes up `game` at its cursor. If the computer cannot play its rules, people take both seats.
    void open(Game game, const Players& players, Mode mode);
    void setMode(Mode mode);
    void setPlayer(Seat seat, Player player);

    /// Goes on from the cursor in Play, even if the record has further moves there.
    void playFromHere(const Players& players);

    /// For the highest level.
    void setThinking(std::chrono::milliseconds time, int threads);

    /// A wait before each move when the computer plays itself, so that the game can be followed.
    void setPace(std::chrono::milliseconds pace) { pace_.setInterval(pace); }

    /// A person's move.
    void place(Point point);
    void pass();
    void resign();

    /// In Play these step through moves, with the computer's replies. In Study they take back edits.
    void undo();
    void redo();

    /// Moves the cursor without changing the record.
    void goTo(NodeId id);
    void step(int nodes);

    /// Makes a change at the cursor that `undo` can take back in Study. With `continuesLast`, as for
    /// further typing in a comment, it is taken back together with the edit before.
    void edit(const std::function<void(Game&)>& change, bool continuesLast = false);

    void findHint();

    /// Makes the computer play the best move that it has found so far, or go on if it is waiting.
    void moveNow();

    /// Blocks until the search has ended. Its result is then queued, as it may be at any moment in real use.
    void waitForSearch() { worker_.wait(); }

signals:
    /// Anything that a view shows may be different.
    void changed();
    /// The game is still there, but is about to give way to another.
    void aboutToReplaceGame();
    void gameReplaced();
    /// Sent after `changed`, for an action just made rather than one stepped to.
    void played(gomoku::Action action);
    void refused(gomoku::Refusal refusal, gomoku::Action action);

private:
    struct Edit {
        Game::Checkpoint before;
        Game::Checkpoint after;
    };

    void submit(Action action);
    void play(Action action);
    void recordEdit(Game::Checkpoint before, bool continuesLast = false);
    void seatPlayers(const Players& players);
    [[nodiscard]] bool isPersonsAction(std::size_t depth) const;
    [[nodiscard]] std::optional<std::size_t> undoDepth() const;
    void settle();
    void startSearch(const engine::MoveRequest& request,
                     const std::function<void(std::optional<Point>)>& done);
    void askComputer();

    Game game_;
    Players players_;
    Mode mode_ = Mode::Play;
    std::uint64_t revision_ = 0;
    bool paused_ = false;
    std::optional<Point> hint_;
    std::vector<Edit> undoEdits_;
    std::vector<Edit> redoEdits_;
    engine::MoveRequest request_;
    MoveSearch search_;
    QTimer pace_;
    Worker worker_;
};

}  // namespace gomoku
