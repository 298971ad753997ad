#pragma once

#include <map>

#include <QObject>
#include <QTimer>

#include "app/control/documents/document.h"
#include "app/control/play/game_clock.h"
#include "app/control/play/play_state.h"
#include "app/control/play/remote_seat.h"

namespace gomoku {

/// A game being played in a document: its newest position, its seats, its clocks and its open
/// request. The document's cursor is only what is being looked at. Moving it changes none of these.
///
/// If the game is hosted elsewhere it decides nothing: what the person here does goes out as a
/// signal, and the host's rulings come back through `adopt`.
class LiveGame : public QObject {
    Q_OBJECT

public:
    using Request = SeatAgent::Request;

    /// `document` must outlive it.
    LiveGame(Document& document, SeatFactory makeAgent, GameClock::Now now);
    ~LiveGame() override;

    [[nodiscard]] NodeId newest() const { return newest_; }
    [[nodiscard]] const Position& position() const { return position_; }
    [[nodiscard]] const Players& players() const { return players_; }
    [[nodiscard]] const GameClock& clock() const { return clock_; }
    [[nodiscard]] PlayState state() const;

    [[nodiscard]] bool isAtThisBoard(Seat seat) const { return agents_[seat]->isAtThisBoard(); }
    /// The one seat that is played from this board, if the other is not.
    [[nodiscard]] std::optional<Seat> loneLocalSeat() const;

    [[nodiscard]] bool isPaused() const { return isPaused_; }
    /// Whether a move is on its way from elsewhere than this board.
    [[nodiscard]] bool isThinking() const { return isGoingOn() && !isLocalTurn() && !isHeld(); }
    /// Whether such a move is due, but waits for `moveNow`: its seat has failed, or the record goes
    /// on.
    [[nodiscard]] bool isHeld() const;
    [[nodiscard]] std::optional<OpenRequest> openRequest() const;
    /// The seat that has yet to answer an offer of a draw.
    [[nodiscard]] std::optional<Seat> drawOfferedTo() const;

    [[nodiscard]] bool canTakeBack() const;
    [[nodiscard]] bool canReplay() const;
    [[nodiscard]] bool canResign() const;
    [[nodiscard]] bool canOfferDraw() const;
    [[nodiscard]] bool canPause() const {
        return canAsk(isPaused_ ? Request::Resume : Request::Pause);
    }

    /// The first of each pair is for the person at this board.
    [[nodiscard]] bool canAsk(Request request) const;
    [[nodiscard]] bool canAsk(Request request, Seat seat) const;
    [[nodiscard]] bool canResign(Seat seat) const;

    void setThinking(std::chrono::milliseconds time, int threads);
    void setPace(std::chrono::milliseconds pace) { pace_.setInterval(pace); }

    // The next five change nothing that the seats or the clocks do until `resume`.

    /// For a record that has just been put in the document.
    void takeUp(const PlayState& state);
    /// Stops the clocks and drops all that has been asked. The document must not be edited
    /// otherwise.
    void suspend();
    /// Makes `node` the newest position, with the clocks as they were when the turn there began.
    void moveTo(NodeId node);
    void seatPlayers(const Players& players);
    /// The game has been edited, and so says nothing about its players.
    void excludeFromScore() { scoring_ = Scoring::Closed; }

    /// Goes on from the newest position, or from the cursor if that has been cut off.
    void resume();

    /// Plays for the seat to act.
    void play(Action action);
    void resign();
    void resign(Seat seat);
    void moveNow();

    /// For when a seat's thinking has failed. It waits for `moveNow`, or for another player.
    void hold();

    /// Keeps back the computer's reply to the move just made, with its clock stopped once it is
    /// ready, until `releaseReply`, `moveNow` or any change to the game.
    void withholdReply() { withholdsReply_ = !isOverNetwork(); }
    void releaseReply();

    // These are requests, which happen once the other seat agrees.

    /// Against the computer, its replies go with the move that they answer.
    void takeBack();
    void replay();
    /// Goes on from `node`, with `action` if one is given. A result stays with the line that it
    /// belongs to.
    void playFrom(NodeId node, std::optional<Action> action = std::nullopt);
    void offerDraw();
    void setPaused(bool isPaused);

    /// To ask for what the other seat has asked for already is to agree.
    void ask(Request request);
    void ask(Request request, Seat seat);
    void withdrawRequest();

    /// For the seat at this board that has been asked.
    void answer(bool isGranted);

    // For games with a person on another device.

    [[nodiscard]] bool isOverNetwork() const { return hasRemotePlayer(players_); }
    [[nodiscard]] bool isHostedElsewhere() const;
    /// Whether hints and analysis may be used: such a game has none until it ends, unless both
    /// agree.
    [[nodiscard]] bool isHelpAllowed() const;
    [[nodiscard]] Presence presence(Seat seat) const { return presence_[seat]; }
    /// Null for any other kind of seat.
    [[nodiscard]] RemoteSeat* remoteSeat(Seat seat);

    void setPresence(Seat seat, Presence presence);
    /// @pre `players()[seat].remote`
    void setLinks(Seat seat, const RemotePlayer& remote);
    void rename(Seat seat, const std::string& name);

    [[nodiscard]] Ruling ruling() const;
    /// Does nothing while the game is suspended.
    /// @pre `isHostedElsewhere()`, and the ruling's actions can be played under this game's rules.
    void adopt(const Ruling& ruling);

signals:
    void changed();
    void played(gomoku::Action action, gomoku::Seat seat);
    void refused(gomoku::Refusal refusal, gomoku::Action action);
    void declined(gomoku::SeatRequest request, gomoku::Seat asker);
    void rematchAgreed();
    void seatFailed(gomoku::Seat seat, const gomoku::match::Fault& fault);
    void stoodIn(gomoku::Seat seat);

    /// The same players have played a game to `end`.
    void resultCounted(const gomoku::Position& end);
    void resultWithdrawn(const gomoku::Position& end);

    // What the person here wants of a host elsewhere.

    void actionSubmitted(gomoku::Action action);
    void requestSubmitted(gomoku::SeatRequest request);
    void answerSubmitted(bool isGranted);
    void withdrawalSubmitted();

private:
    struct PendingRequest {
        OpenRequest open;
        std::function<void()> onGranted;
    };
    struct UndoneEnding {
        NodeId after = NodeId::Root;
        Action action;
        Clock clock;
    };

    [[nodiscard]] bool isGoingOn() const { return isActive_ && !isPaused_ && !position_.isOver(); }
    [[nodiscard]] bool isLocalTurn() const { return isAtThisBoard(position_.seatToAct()); }
    [[nodiscard]] Game gameAtNewest() const;
    [[nodiscard]] Seat requestingSeat() const;

    [[nodiscard]] bool hasClocksToStop() const;
    [[nodiscard]] bool isAnyoneAwaited() const;
    [[nodiscard]] bool isPossible(Request request, Seat seat) const;
    [[nodiscard]] std::optional<NodeId> takeBackTargetOf(Seat seat) const;

    void fill(Seat seat, const Player& player);
    void request(Request request, Seat seat, std::function<void()> onGranted);
    void grant(Request request, Seat seat);
    void returnTo(NodeId node);
    void restoreSharedGame();
    void runClock();
    void record(Action action);
    void reopen();
    void restateResult();
    void countResult();
    void cancelQuestions();
    void goOn();
    void beginTurn();

    Document& document_;
    SeatFactory makeAgent_;
    Players players_;
    PerSeat<std::unique_ptr<SeatAgent>> agents_;
    engine::MoveRequest thinking_;

    NodeId newest_ = NodeId::Root;
    Position position_;
    bool isActive_ = false;
    bool isPaused_ = false;
    bool isHeld_ = false;
    bool withholdsReply_ = false;
    std::optional<Action> withheldReply_;
    Scoring scoring_ = Scoring::Open;
    std::optional<PendingRequest> request_;
    std::optional<UndoneEnding> undoneEnding_;

    PerSeat<Presence> presence_;
    bool isHelpAgreed_ = false;
    /// A game over the network, as it was when it was suspended.
    std::optional<Game> sharedGame_;

    GameClock clock_;
    std::map<NodeId, Clock> turnClocks_;
    QTimer pace_;
};

}  // namespace gomoku
