#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/control/network/guest.h"
#include "core/web/server.h"

namespace gomoku {

/// What there is to say about a network game, for the window and the terminal alike.
struct NetworkWords {
    Q_DECLARE_TR_FUNCTIONS(NetworkWords)

public:
    /// Their name, or else "Your friend" or their colour.
    [[nodiscard]] static QString nameOf(const GameController& controller, Seat seat);

    /// "Ann asks to take back a move."
    [[nodiscard]] static QString asks(const QString& name, SeatRequest request);
    /// "Agree to a draw?"
    [[nodiscard]] static QString question(SeatRequest request);
    /// "You have offered a draw."
    [[nodiscard]] static QString youAsked(SeatRequest request);
    [[nodiscard]] static QString declined(SeatRequest request);
    [[nodiscard]] static QString helpIsOff();
    [[nodiscard]] static QString helpIsOn();

    /// "Ann is connected."
    [[nodiscard]] static QString presence(const QString& name, Presence presence);
    /// Empty while it is apart from any host.
    [[nodiscard]] static QString status(const Guest& guest);
    /// Empty unless another device has opened the guest's seat.
    [[nodiscard]] static QString otherDevices(const Guest& guest);

    /// One network, and no encryption.
    [[nodiscard]] static QString conditions();
    /// What to check when nobody arrives.
    [[nodiscard]] static QStringList checks(const QString& link);
    /// Empty unless `link` works on this machine alone.
    [[nodiscard]] static QString loopbackWarning(const QString& link);

    [[nodiscard]] static QString cannotListen(const web::Server::Failure& failure,
                                              const QString& address, int port);
    [[nodiscard]] static QString badLink(remote::LinkError error);
    [[nodiscard]] static QString unreachable(const remote::Link& link);
    [[nodiscard]] static QString turnedAway(remote::Bye::Reason reason);
    [[nodiscard]] static QString notConnected();
    [[nodiscard]] static QString notNow();
};

}  // namespace gomoku
