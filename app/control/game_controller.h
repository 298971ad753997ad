#pragma once

#include <chrono>
#include <functional>

#include <QObject>

#include "app/control/engines/engine_log.h"
#include "app/control/play/computer.h"
#include "app/control/play/game_setup.h"
#include "app/control/play/live_game.h"
#include "core/coach/verdict.h"
#include "core/engine/search_board.h"

namespace gomoku {

/// What a `GameController` tells its views. `CurrentGame` passes the same on for whichever tab is
/// in front.
class GameSignals : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    // Each is sent once the whole change has been made, so their order means nothing.

    /// The cursor, or the position there.
    void positionChanged();
    void recordChanged();
    /// The file that the record belongs to, or whether it is saved there.
    void fileChanged();
    void modeChanged();
    void seatsChanged();
    /// Where the game in play stands: whose turn it is, who is thinking, a pause or an offer.
    void turnChanged();
    void clocksChanged();
    void clockTicked();
    void clockRanLow(gomoku::Seat seat);
    void hintChanged();
    void helpAllowedChanged();
    /// Follows any of those but the clocks', for a view that depends on most of them.
    void changed();

    /// The game is still there, but is about to give way to another.
    void aboutToReplaceGame();
    void gameReplaced();
    /// Sent after `changed`, for an action just made rather than one stepped to.
    void played(gomoku::Action action, gomoku::Seat seat);
    void refused(gomoku::Refusal refusal, gomoku::Action action);
    void drawDeclined();
    void declined(gomoku::SeatRequest request, gomoku::Seat asker);
    /// Something was asked for that `isHelpAllowed` rules out.
    void helpRefused();
    void reviewStored(const gomoku::coach::Review& review);
    /// The seat then waits for `moveNow`, or for another player.
    void engineFailed(gomoku::Seat seat, const gomoku::match::Fault& fault);
    /// The built-in engine has done an opening step for the engine in `seat`.
    void stoodIn(gomoku::Seat seat);
    /// The system had no memory or thread for some thinking. The game is as it was.
    void failed(const QString& message);
};

/// Owns the document and the game being played in it, and is their only writer. The window and the
/// terminal game both drive it. `game` and `position` are what is on the board, which in Play may
/// be an earlier position than that of `live`.
class GameController : public GameSignals {
    Q_OBJECT

public:
    using MoveSearch = Computer::MoveSearch;

    struct Options {
        /// Tests give their own search and their own time.
        MoveSearch search;
        GameClock::Now now;
        /// The tabs of a window share one.
        std::shared_ptr<EngineLog> engineLog = std::make_shared<EngineLog>();
    };

    explicit GameController(const Options& options, QObject* parent = nullptr);
    explicit GameController(MoveSearch search = {}, GameClock::Now now = {})
        : GameController(Options{std::move(search), std::move(now)}) {}

    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const LiveGame& live() const { return live_; }
    [[nodiscard]] const Game& game() const { return document_.game(); }
    [[nodiscard]] const Position& position() const { return game().position(); }
    [[nodiscard]] const Players& players() const { return live_.players(); }
    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const GameClock& clock() const { return live_.clock(); }
    [[nodiscard]] const std::shared_ptr<EngineLog>& engineLog() const { return engineLog_; }

    /// Changes with the record, but not when only the cursor moves. No two controllers share a
    /// value.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    [[nodiscard]] bool hasBeenInPlay() const { return hasBeenInPlay_; }

    /// Whether, in Play, the board shows another position than the game has reached.
    [[nodiscard]] bool isLookingBack() const;

    /// Each is about the position on the board.
    [[nodiscard]] bool isPersonsTurn() const;
    [[nodiscard]] bool isComputersTurn() const;

    /// Whether the computer's move is on its way, whichever position is being looked at.
    [[nodiscard]] bool isThinking() const { return live_.isThinking(); }
    /// Whether a hint, or the answer to a draw offer, is on its way.
    [[nodiscard]] bool isConsulting() const;
    [[nodiscard]] const std::optional<Computer::Hint>& hint() const { return hint_; }
    /// Whether the clocks are stopped, and the board must be hidden.
    [[nodiscard]] bool isPaused() const { return live_.isPaused(); }
    /// Whether a person at this board has been offered a draw.
    [[nodiscard]] bool isDrawOffered() const;

    /// Whether a seat is on another device, and the game is not over.
    [[nodiscard]] bool isInNetworkGame() const {
        return live_.isOverNetwork() && !live_.position().isOver();
    }
    /// Hints, warnings and Study are off in such a game, unless both sides have agreed to them.
    [[nodiscard]] bool isHelpAllowed() const { return live_.isHelpAllowed(); }

    /// For the host or the guest of a network game, who act for the seats elsewhere.
    [[nodiscard]] LiveGame& sharedGame() { return live_; }

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    [[nodiscard]] bool canPass() const;
    [[nodiscard]] bool canResign() const { return live_.canResign(); }
    [[nodiscard]] bool canOfferDraw() const { return live_.canOfferDraw(); }
    [[nodiscard]] bool canHint() const;
    [[nodiscard]] bool canPause() const { return live_.canPause(); }

    void newGame(const GameSetup& setup);

    /// Takes up `game` at its cursor. If the computer cannot play its rules, people take both
    /// seats.
    void open(Game game, const Players& players, Mode mode, const Clock& clock = Clock());
    void openDocument(Document document, const PlayState& state, Mode mode);

    /// While its tab is not in front, no clock runs and nobody thinks.
    void suspend();
    /// Tells the views of everything anew. A game that was under way comes back paused.
    void resume();

    /// Back in Play the game goes on from where it stood, or from the cursor if Study has taken
    /// that further. A record that was only studied so far is played from the cursor.
    void setMode(Mode mode);
    void setPlayer(Seat seat, const Player& player);
    void setPaused(bool paused) { live_.setPaused(paused); }

    /// Goes on from the cursor in Play, even if the record has further moves there.
    void playFromHere(const Players& players);

    /// For the highest level and other engines. A clock may cut the time.
    void setThinking(std::chrono::milliseconds time, int threads) {
        live_.setThinking(time, threads);
    }

    /// Whether the highest level thinks on a person's time. At first it does not.
    void setPondering(bool ponders);
    [[nodiscard]] bool isPondering() const { return computer_.isPondering(); }

    /// A wait before each move when the computer plays itself, so that the game can be followed.
    void setPace(std::chrono::milliseconds pace) { live_.setPace(pace); }

    /// What a person does. A move made while looking back takes the game back to there first.
    void act(Action action);
    void place(Point point) { act(position().actionAt(point)); }
    void pass() { act(Action::pass(position().turn())); }
    void resign() { live_.resign(); }
    void offerDraw() { live_.offerDraw(); }
    void answerDraw(bool accepted);
    void ask(SeatRequest request) { live_.ask(request); }
    /// Each does nothing unless the open request is put to, or made by, a person at this board.
    void answer(bool isGranted);
    void withdrawRequest();

    /// In Play these take back moves, with the computer's replies, and play them again. In Study
    /// they take back edits.
    void undo();
    void redo();

    /// Takes the game in play back to `id`, and its clocks with it.
    void takeBackTo(NodeId id);

    /// Moves the cursor, and changes neither the record nor the game in play.
    void goTo(NodeId id);
    void step(int nodes);

    /// Makes a change that `undo` can take back in Study. With `continuesLast`, as for further
    /// typing in a comment, it is taken back together with the edit before.
    void edit(const std::function<void(Game&)>& change, bool continuesLast = false);
    /// Can be taken back like any edit. Stating a rule that was only assumed does not count as one.
    void setWinRule(WinRule rule);
    void storeReview(const coach::Review& review);

    /// See `Document`.
    void markSaved(Document::Version version, Source source);
    void followSource(Source source);
    void markSourceChanged();

    void findHint();

    /// Makes the computer play the best move that it has found so far. If it is not thinking, it
    /// plays from the position on the board.
    void moveNow();

    /// Blocks until the search has ended. Its result is then queued, as it may be at any moment in
    /// real use.
    void waitForSearch();

private:
    /// What the views were last told.
    struct Published {
        Document::Version version{};
        std::tuple<NodeId, Board, Colour, Rules> position{
            NodeId::Root, Board(Size{}), Colour::Black, {}};
        std::pair<std::optional<Source>, bool> file;
        Mode mode = Mode::Play;
        Players players;
        std::tuple<NodeId, bool, bool, std::optional<OpenRequest>, PerSeat<Presence>> turn;
        bool isHelpAllowed = true;
    };

    void study(Action action);
    void startRematch();
    void stepThroughEdits(void (Document::*move)());
    void goOn();
    void dropHint();
    void ponderIfWaiting();
    void publish();

    Document document_;
    Mode mode_ = Mode::Play;
    bool hasBeenInPlay_ = true;
    bool isSuspended_ = false;
    bool isFresh_ = false;  ///< A new game that has yet to be shown.
    bool ponders_ = false;
    std::optional<NamedOpening> start_;  ///< What `newGame` began from, for a rematch.
    std::uint64_t revision_ = 0;
    Published published_;
    std::optional<Computer::Hint> hint_;
    std::shared_ptr<EngineLog> engineLog_;
    Computer adviser_;  ///< For hints, which must not disturb a seat's thinking.
    Computer computer_;
    LiveGame live_;
};

}  // namespace gomoku
