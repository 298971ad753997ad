#pragma once

#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace gomoku::test {

/// A bad network between two ports of this machine. It holds bytes back, passes them on in pieces
/// of any length, and cuts connections at any byte.
class Relay : public QObject {
public:
    Relay(std::uint16_t target, quint32 seed) : target_(target), random_(seed) {
        if (!server_.listen(QHostAddress::LocalHost))
            throw std::runtime_error("the relay cannot listen");
        connect(&server_, &QTcpServer::newConnection, this, &Relay::accept);
    }

    [[nodiscard]] std::uint16_t port() const { return server_.serverPort(); }

    int cuts = 0;
    int splits = 0;

private:
    void accept() {
        QTcpSocket* guestSide = server_.nextPendingConnection();
        auto* hostSide = new QTcpSocket(guestSide);
        hostSide->connectToHost(QHostAddress::LocalHost, target_);
        auto* tick = new QTimer(guestSide);
        connect(tick, &QTimer::timeout, guestSide, [this, guestSide, hostSide, tick] {
            if (pass(*guestSide, *hostSide) && pass(*hostSide, *guestSide)) return;
            tick->stop();
            guestSide->abort();
            // The host may learn of the cut only after the guest is back.
            QTimer::singleShot(random_.bounded(30), guestSide, &QObject::deleteLater);
        });
        tick->start(2);
    }

    /// False if the connection is at an end.
    bool pass(QTcpSocket& from, QTcpSocket& to) {
        const int waiting = static_cast<int>(from.bytesAvailable());
        if (waiting == 0) return from.state() != QAbstractSocket::UnconnectedState;
        const int lot = random_.bounded(100);
        if (lot < 25) return true;
        const bool isSplit = lot < 55;
        splits += isSplit ? 1 : 0;
        to.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        to.write(from.read(isSplit ? random_.bounded(waiting) : waiting));
        to.flush();
        const bool isCut = random_.bounded(25) == 0;
        cuts += isCut ? 1 : 0;
        return !isCut;
    }

    std::uint16_t target_;
    QRandomGenerator random_;
    QTcpServer server_;
};

}  // namespace gomoku::test
