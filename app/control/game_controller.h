#pragma once

#include <chrono>
#include <functional>

#include <QObject>
#include <QTimer>

#include "app/control/play/computer.h"
#include "app/control/play/game_clock.h"
#include "app/control/play/game_setup.h"
#include "core/coach/verdict.h"
#include "core/game/edit_history.h"

namespace gomoku {

/// In Play the seats' players take turns, and a new move becomes the main line. In Study a person
/// moves for both sides, and a new move becomes a variation.
enum class Mode : std::uint8_t { Play, Study };

/// Owns the game and is its only writer. The window and the terminal game both drive it.
class GameController : public QObject {
    Q_OBJECT

public:
    using MoveSearch = Computer::MoveSearch;

    /// Tests give their own search and their own time.
    explicit GameController(MoveSearch search = {}, GameClock::Now now = {});

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Position& position() const { return game_.position(); }
    [[nodiscard]] const Players& players() const { return players_; }
    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const GameClock& clock() const { return clock_; }
    [[nodiscard]] const std::shared_ptr<EngineLog>& engineLog() const { return computer_.log(); }

    /// Goes up whenever the record changes, but not when only the cursor moves.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] bool isPersonsTurn() const;
    [[nodiscard]] bool isComputersTurn() const;
    /// Whether the computer's move is on its way. It waits instead while earlier moves are being looked at.
    [[nodiscard]] bool isThinking() const { return isComputersTurn() && !computerWaits_ && !paused_; }
    /// Whether a hint, or the answer to a draw offer, is on its way.
    [[nodiscard]] bool isConsulting() const { return isPersonsTurn() && computer_.isBusy(); }
    [[nodiscard]] const std::optional<Computer::Hint>& hint() const { return hint_; }
    /// Whether the clocks are stopped, and the board must be hidden.
    [[nodiscard]] bool isPaused() const { return paused_; }
    /// Whether the person to act has offered the other person a draw.
    [[nodiscard]] bool isDrawOffered() const { return drawOffered_; }

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    [[nodiscard]] bool canPass() const;
    [[nodiscard]] bool canResign() const;
    [[nodiscard]] bool canOfferDraw() const { return canResign() && isPersonsTurn() && !drawOffered_; }
    [[nodiscard]] bool canHint() const { return isPersonsTurn() && engine::canPlay(game_.rules()); }
    [[nodiscard]] bool canPause() const {
        return clock_.isUsed() && mode_ == Mode::Play && !position().isOver();
    }

    void newGame(const GameSetup& setup);

    /// Takes up `game` at its cursor. If the computer cannot play its rules, people take both seats.
    void open(Game game, const Players& players, Mode mode, const Clock& clock = Clock());
    void setMode(Mode mode);
    void setPlayer(Seat seat, const Player& player);
    void setPaused(bool paused);

    /// Goes on from the cursor in Play, even if the record has further moves there.
    void playFromHere(const Players& players);

    /// For the highest level and other engines. A clock may cut the time.
    void setThinking(std::chrono::milliseconds time, int threads);

    /// A wait before each move when the computer plays itself, so that the game can be followed.
    void setPace(std::chrono::milliseconds pace) { pace_.setInterval(pace); }

    // What a person does.
    void act(Action action);
    void place(Point point) { act(position().actionAt(point)); }
    void pass() { act(Action::pass(position().turn())); }
    void resign();
    void offerDraw();
    void answerDraw(bool accepted);

    /// In Play these step through moves, with the computer's replies. In Study they take back edits.
    void undo();
    void redo();

    /// Moves the cursor without changing the record.
    void goTo(NodeId id);
    void step(int nodes);

    /// Makes a change at the cursor that `undo` can take back in Study. With `continuesLast`, as for
    /// further typing in a comment, it is taken back together with the edit before.
    void edit(const std::function<void(Game&)>& change, bool continuesLast = false);
    void storeReview(const coach::Review& review);

    void findHint();

    /// Makes the computer play the best move that it has found so far, or go on if it is waiting.
    void moveNow();

    /// Blocks until the search has ended. Its result is then queued, as it may be at any moment in real use.
    void waitForSearch() { computer_.wait(); }

signals:
    /// Anything that a view shows may be different.
    void changed();
    /// The game is still there, but is about to give way to another.
    void aboutToReplaceGame();
    void gameReplaced();
    /// Sent after `changed`, for an action just made rather than one stepped to.
    void played(gomoku::Action action, gomoku::Seat seat);
    void refused(gomoku::Refusal refusal, gomoku::Action action);
    void drawDeclined();
    /// The seat then waits for `moveNow`, or for another player.
    void engineFailed(gomoku::Seat seat, const gomoku::match::Fault& fault);
    /// The built-in engine has done an opening step for the engine in `seat`.
    void stoodIn(gomoku::Seat seat);

private:
    void play(Action action);
    void seatPlayers(const Players& players);
    void settle();
    void runClock(bool isSomeoneToAct);
    void askComputer();

    Game game_;
    EditHistory edits_;
    Players players_;
    Mode mode_ = Mode::Play;
    std::uint64_t revision_ = 0;
    bool computerWaits_ = false;
    bool paused_ = false;
    bool drawOffered_ = false;
    std::optional<Computer::Hint> hint_;
    engine::MoveRequest request_;
    QTimer pace_;
    GameClock clock_;
    Computer computer_;
};

}  // namespace gomoku
