#include "app/control/engines/process_analyst.h"

#include <thread>

#include "core/protocol/search_report.h"

namespace gomoku {
namespace {

using namespace std::chrono_literals;
using match::Fault;

constexpr auto longestAnalysis = 30min;
constexpr auto timeToFirstReport = 5s;
constexpr auto timeToStop = 500ms;

}  // namespace

ProcessAnalyst::ProcessAnalyst(const EngineProgram& program, std::shared_ptr<EngineLog> log)
    : program_(program), process_(program, std::move(log)) {}

OrFault<bool> ProcessAnalyst::analyse(const Position& position, const std::vector<Action>& history, int lines,
                                      const std::stop_token& stop, const engine::ProgressCallback& progress) {
    if (!process_.isStarted() || rules_ != position.rules()) {
        rules_ = position.rules();
        const std::string settings =
            protocol::timeCommands(longestAnalysis, std::nullopt) + "INFO show_detail 2\r\n";
        if (const auto started = process_.start(rules_, settings, stop); !started) {
            process_.kill();
            return tl::unexpected(started.error());
        }
    }
    process_.awaitReadiness();
    process_.send(protocol::boardCommand("YXBOARD", protocol::stonesInOrder(position, history),
                                         position.turn(), rules_.size) +
                  "YXNBEST " + std::to_string(lines) + "\r\n");
    OrFault<bool> reported = listen(position, stop, progress);
    if (reported || reported.error().kind != Fault::Kind::Stopped) {
        if (!reported.value_or(false)) process_.kill();
        return reported;
    }
    // An engine that stops when asked keeps what it has learnt for the next position.
    if (!process_.receive(QDeadlineTimer(timeToStop), {}, stop)) process_.kill();
    return true;
}

OrFault<bool> ProcessAnalyst::listen(const Position& position, const std::stop_token& stop,
                                     const engine::ProgressCallback& progress) {
    protocol::DetailReader reader(rules_.size);
    QDeadlineTimer deadline(timeToFirstReport);
    while (true) {
        const auto line = process_.readLine(deadline, stop);
        const bool hasReported = !reader.result().lines.empty();
        if (!line && line.error().kind == Fault::Kind::OutOfTime) return false;
        if (!line) return tl::unexpected(line.error());
        const protocol::Reply::Kind kind = protocol::parseReply(*line, rules_.size).kind;
        if (kind == protocol::Reply::Kind::Refusal) return false;
        if (kind == protocol::Reply::Kind::Move) {
            std::this_thread::sleep_for(20ms);  // As after any answer.
            return hasReported;
        }
        if (!reader.read(*line)) continue;
        deadline = QDeadlineTimer(2 * longestAnalysis);
        engine::SearchResult result = reader.result();
        std::erase_if(result.lines, [&](const engine::ScoredLine& each) {
            return !position.board().isEmpty(each.moves.front());
        });
        progress(result);
    }
}

}  // namespace gomoku
