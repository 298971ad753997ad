#include "app/control/engines/engine_process.h"

#include <thread>

#include <QFileInfo>

#include "app/control/base/platform.h"

namespace gomoku {
namespace {

using namespace std::chrono_literals;
using match::Fault;
using protocol::Reply;

constexpr auto timeToStart = 10s;
/// Rapfi drops its input while it thinks, and for a moment after it has answered.
constexpr auto timeToRecover = 15ms;
constexpr int millisecondsToEnd = 300;
constexpr qint64 millisecondsBetweenChecks = 20;
constexpr qint64 longestLine = 1 << 16;

/// Two megabytes in ten seconds with no command in between, a line counting for at least a hundred bytes:
/// no search report comes near that.
constexpr auto floodTime = 10s;
constexpr qsizetype floodBytes = 2 << 20;
constexpr qsizetype leastLineWeight = 100;

/// An engine's words may be in any encoding, and hold anything.
QString readable(const QByteArray& line, qsizetype length) {
    QString text = QString::fromUtf8(line.left(length));
    for (QChar& letter : text) {
        if (letter.category() == QChar::Other_Control) letter = QChar::ReplacementCharacter;
    }
    return text;
}

tl::unexpected<Fault> fault(Fault::Kind kind, const std::string& line = {}) {
    return tl::unexpected(Fault{kind, readable(QByteArray::fromStdString(line), 120).toStdString()});
}

}  // namespace

EngineProcess::EngineProcess(EngineProgram program, std::shared_ptr<EngineLog> log)
    : program_(std::move(program)), log_(std::move(log)) {
    process_.setStandardErrorFile(QProcess::nullDevice());
    process_.setWorkingDirectory(QFileInfo(program_.path).absolutePath());
    platform::tether(process_);
}

EngineProcess::~EngineProcess() {
    if (process_.state() != QProcess::NotRunning) {
        send("END\r\n");
        process_.closeWriteChannel();
        process_.closeReadChannel(QProcess::StandardOutput);
        process_.waitForFinished(millisecondsToEnd);
    }
    kill();
}

void EngineProcess::kill() {
    platform::killFamily(std::exchange(processId_, 0));
    process_.close();
}

OrFault<> EngineProcess::start(const Rules& rules, const std::string& settings, const std::stop_token& stop) {
    kill();
    size_ = rules.size;
    mayRefuseStop_ = false;
    process_.start(program_.path, program_.arguments);
    if (!process_.waitForStarted())
        return fault(Fault::Kind::CannotStart, process_.errorString().toStdString());
    processId_ = process_.processId();
    // Some engines clear the board when the rule changes, and others forget their settings at START.
    const std::string all = protocol::ruleCommand(rules.winRule) + settings;
    send(all + protocol::startCommand(size_));
    const auto reply = receive(QDeadlineTimer(timeToStart), stop);
    if (!reply) return tl::unexpected(reply.error());
    if (reply->kind != Reply::Kind::Ok) return fault(Fault::Kind::Refused, "START");
    lastAnswer_ = {};
    send(all);
    return {};
}

void EngineProcess::note(const char* direction, const QByteArray& line) {
    if (log_) log_->add(program_.name() + direction + readable(line, 400));
}

void EngineProcess::send(const std::string& text) {
    const QByteArray bytes = QByteArray::fromStdString(text);
    for (const QByteArray& line : bytes.trimmed().split('\n')) note(" ← ", line.trimmed());
    if (process_.state() == QProcess::Running) process_.write(bytes);
    floodWindow_ = {};
}

void EngineProcess::awaitReadiness() const {
    std::this_thread::sleep_until(lastAnswer_ + timeToRecover);
}

bool EngineProcess::isFlooding(qsizetype bytes) {
    if (floodWindow_.hasExpired()) {
        floodWindow_.setRemainingTime(floodTime);
        floodWeight_ = 0;
    }
    floodWeight_ += std::max(bytes, leastLineWeight);
    return floodWeight_ > floodBytes;
}

OrFault<std::string> EngineProcess::readLine(QDeadlineTimer deadline, const std::stop_token& stop) {
    while (true) {
        if (stop.stop_requested()) return fault(Fault::Kind::Stopped);
        if (deadline.hasExpired()) return fault(Fault::Kind::OutOfTime);
        const bool hasEnded = process_.state() == QProcess::NotRunning;
        if (process_.canReadLine() || process_.bytesAvailable() > (hasEnded ? 0 : longestLine)) break;
        if (hasEnded) return fault(Fault::Kind::Crashed);
        process_.waitForReadyRead(
            static_cast<int>(std::min(deadline.remainingTime(), millisecondsBetweenChecks)));
    }
    const QByteArray line = process_.readLine(longestLine);
    if (isFlooding(line.size())) return fault(Fault::Kind::Flood);
    note(" → ", line.trimmed());
    return line.trimmed().toStdString();
}

OrFault<Reply> EngineProcess::receive(QDeadlineTimer deadline, const std::stop_token& stop,
                                      const std::stop_token& hurry) {
    std::string junk;
    bool hasHurried = false;
    while (!deadline.hasExpired()) {
        if (hurry.stop_requested() && !stop.stop_requested() && !std::exchange(hasHurried, true)) {
            send("YXSTOP\r\n");
            mayRefuseStop_ = true;
        }
        const auto line = readLine(std::min(deadline, QDeadlineTimer(millisecondsBetweenChecks)), stop);
        if (!line && line.error().kind == Fault::Kind::OutOfTime) continue;
        if (!line) return tl::unexpected(line.error());
        const Reply reply = protocol::parseReply(*line, size_);
        if (reply.kind == Reply::Kind::Junk) {
            junk = *line;
        } else if (reply.kind == Reply::Kind::Refusal) {
            if (!std::exchange(mayRefuseStop_, false)) return fault(Fault::Kind::Refused, *line);
        } else if (reply.kind != Reply::Kind::Chatter) {
            lastAnswer_ = std::chrono::steady_clock::now();
            return reply;
        }
    }
    return junk.empty() ? fault(Fault::Kind::OutOfTime) : fault(Fault::Kind::Junk, junk);
}

}  // namespace gomoku
