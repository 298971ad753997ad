#include "app/control/process_entrant.h"

#include <thread>

namespace gomoku {
namespace {

using match::Fault;
using protocol::Reply;

constexpr std::chrono::seconds timeToStart{10};
/// Rapfi drops its input while it thinks, and for a moment after it has answered.
constexpr std::chrono::milliseconds timeToRecover{15};
constexpr int millisecondsToEnd = 500;
constexpr qint64 longestLine = 1 << 16;

}  // namespace

ProcessEntrant::ProcessEntrant(QString program, Timing timing)
    : program_(std::move(program)), timing_(timing) {}

ProcessEntrant::~ProcessEntrant() {
    if (process_.state() == QProcess::NotRunning) return;
    send("END\r\n");
    process_.closeWriteChannel();
    process_.closeReadChannel(QProcess::StandardOutput);
    if (process_.waitForFinished(millisecondsToEnd)) return;
    process_.kill();
    process_.waitForFinished();
}

void ProcessEntrant::send(const std::string& text) {
    process_.write(text.data(), std::ssize(text));
}

tl::expected<Reply, Fault> ProcessEntrant::receive(QDeadlineTimer deadline) {
    while (true) {
        while (process_.canReadLine() || process_.bytesAvailable() > longestLine) {
            const QByteArray line = process_.readLine(longestLine).trimmed();
            const Reply reply = protocol::parseReply(line.toStdString(), size_);
            if (reply.kind == Reply::Kind::Refusal) {
                return tl::unexpected(
                    Fault{Fault::Kind::Refused, QString::fromUtf8(line.left(200)).toStdString()});
            }
            if (reply.kind != Reply::Kind::Chatter) return reply;
        }
        if (process_.state() == QProcess::NotRunning) return tl::unexpected(Fault{Fault::Kind::Crashed, {}});
        if (deadline.hasExpired()) return tl::unexpected(Fault{Fault::Kind::OutOfTime, {}});
        process_.waitForReadyRead(static_cast<int>(deadline.remainingTime()));
    }
}

tl::expected<void, Fault> ProcessEntrant::begin(const Rules& rules) {
    size_ = rules.size;
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.start(program_, {});
    if (!process_.waitForStarted()) {
        return tl::unexpected(Fault{Fault::Kind::CannotStart, process_.errorString().toStdString()});
    }
    // Some engines clear the board when the rule changes, and others forget their settings at START.
    const std::string settings = protocol::settingsCommands(rules.winRule, timing_.move);
    send(settings + protocol::startCommand(size_));
    const auto reply = receive(QDeadlineTimer(timeToStart));
    if (!reply) return tl::unexpected(reply.error());
    if (reply->kind != Reply::Kind::Ok) return tl::unexpected(Fault{Fault::Kind::Refused, "START"});
    send(settings);
    return {};
}

void ProcessEntrant::awaitReadiness() {
    std::this_thread::sleep_until(lastAnswer_ + timeToRecover);
}

tl::expected<Action, Fault> ProcessEntrant::move(const Position& position,
                                                 const std::vector<Action>& history) {
    send(protocol::moveCommand(history, knownMoves_, position.turn(), size_));
    const QDeadlineTimer deadline(timing_.move + timing_.tolerance);
    auto reply = receive(deadline);
    while (reply && reply->kind != Reply::Kind::Move) {
        if (reply->kind == Reply::Kind::Suggestion)
            send("PLAY " + protocol::toWire(reply->point, size_) + "\r\n");
        reply = receive(deadline);
    }
    if (!reply) return tl::unexpected(reply.error());
    knownMoves_ = history.size() + 1;
    lastAnswer_ = std::chrono::steady_clock::now();
    const bool isPass = reply->point == size_.fromTopLeft(-1, -1);
    return isPass ? Action::pass(position.turn()) : Action::place(position.turn(), reply->point);
}

}  // namespace gomoku
