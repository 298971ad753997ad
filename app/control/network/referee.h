#pragma once

#include <QObject>
#include <QTimer>

#include "app/control/game/current_game.h"
#include "app/control/network/room.h"

namespace gomoku {

/// Keeps those in a room told of the game, and hands their replies to their seats.
class Referee : public QObject {
    Q_OBJECT

public:
    /// Both must outlive it.
    Referee(CurrentGame& controller, Room& room);

    /// For after each change to the game.
    void announce();

signals:
    void watchersChanged();

private:
    [[nodiscard]] const LiveGame& live() const { return controller_->live(); }
    [[nodiscard]] bool hasTurn(Seat seat) const;
    [[nodiscard]] remote::State stateFor(GuestRole role) const;

    void welcome(web::Peer peer, GuestRole role, const std::string& name);
    void noteComingOrGoing(GuestRole role);
    void updateSeats();
    void restamp();
    void hear(web::Peer peer, Seat seat, const remote::GuestMessage& message);

    // Each is false if the message came at the wrong moment, and so has changed nothing.
    [[nodiscard]] bool handle(Seat seat, const remote::Rename& rename);
    [[nodiscard]] bool handle(Seat seat, const remote::Act& act);
    [[nodiscard]] bool handle(Seat seat, const remote::Ask& ask);
    [[nodiscard]] bool handle(Seat seat, const remote::Answer& answer);
    [[nodiscard]] bool handle(Seat seat, const remote::Withdraw& withdraw);
    [[nodiscard]] bool handle(Seat seat, const remote::Resign& resign);
    [[nodiscard]] bool handle(Seat seat, const remote::HintWanted& wanted);
    [[nodiscard]] static bool handle(Seat /*seat*/, const remote::Hello& /*again*/) { return true; }
    [[nodiscard]] static bool handle(Seat /*seat*/, const remote::Ping& /*ping*/) { return true; }

    CurrentGame& controller_;
    Room& room_;

    /// What everyone was last told, with the clocks left out, as they change by themselves.
    remote::State told_;
    /// It starts at random, so that no stamp from before a restart is taken for a new one.
    remote::Stamp lastStamp_;
    /// They wait while the host is in Study.
    PerSeat<std::optional<std::string>> newNames_;
    QTimer watcherTimer_;
    Computer adviser_;
};

}  // namespace gomoku
