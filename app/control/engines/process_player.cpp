#include "app/control/engines/process_player.h"

namespace gomoku {

using match::Fault;
using protocol::Reply;

ProcessPlayer::ProcessPlayer(const EngineProgram& program, Limits limits, std::uint64_t seed,
                             std::shared_ptr<EngineLog> log)
    : process_(program, std::move(log)), limits_(std::move(limits)), seed_(seed) {}

OrFault<> ProcessPlayer::begin(const Rules& rules, const std::stop_token& stop) {
    knownStones_.clear();
    std::string settings = protocol::timeCommands(limits_.move, limits_.left);
    if (limits_.threads) settings += protocol::threadsCommand(*limits_.threads);
    return process_.start(rules, settings, stop);
}

OrFault<Action> ProcessPlayer::act(const Position& position, const std::vector<Action>& history,
                                   const std::stop_token& stop) {
    usedStandIn_ = false;
    // The protocol has no pass, so the engine would have to play a foul and lose a drawn game.
    if (position.hasOnlyFouls()) return Action::pass(position.turn());
    if (position.opening().isOver()) {
        OrFault<Action> action = move(position, history, stop);
        if (!action) process_.kill();
        return action;
    }
    if (const auto action = swap2Action(position, history, stop)) return *action;
    usedStandIn_ = true;
    engine::Engine standIn;
    return engine::chooseAction(standIn, position, {.time = limits_.move, .seed = seed_}, stop);
}

OrFault<> ProcessPlayer::ensureStarted(const Rules& rules, const std::stop_token& stop) {
    return process_.isStarted() ? OrFault<>() : begin(rules, stop);
}

OrFault<> ProcessPlayer::clearBoard(const std::stop_token& stop) {
    knownStones_.clear();
    return process_.clearBoard(stop);
}

OrFault<Reply> ProcessPlayer::ask(const std::string& command, Size size,
                                  const std::stop_token& stop) {
    process_.ask(protocol::timeCommands(limits_.move, limits_.left) + command);
    const QDeadlineTimer deadline(limits_.move + limits_.tolerance);
    while (true) {
        auto reply = process_.receive(deadline, stop, limits_.hurry);
        if (!reply || reply->kind == Reply::Kind::Move || reply->kind == Reply::Kind::Swap)
            return reply;
        if (reply->kind == Reply::Kind::Suggestion)
            process_.send("PLAY " + protocol::toWire(reply->points.front(), size) + "\r\n");
    }
}

OrFault<Action> ProcessPlayer::move(const Position& position, const std::vector<Action>& history,
                                    const std::stop_token& stop) {
    const Size size = position.rules().size;
    const std::vector<Action> stones = protocol::stonesInOrder(position, history);
    if (const auto started = ensureStarted(position.rules(), stop); !started)
        return tl::unexpected(started.error());
    const bool needsPass = protocol::needsPass(stones, position.turn());
    const protocol::Dialect dialect = needsPass ? process_.dialect(stop) : protocol::Dialect{};
    if (!protocol::isNextTurn(stones, knownStones_, position.turn(), dialect)) {
        if (const auto cleared = clearBoard(stop); !cleared) return tl::unexpected(cleared.error());
    }
    const auto reply = ask(
        protocol::moveCommand(stones, knownStones_, position.turn(), size, dialect), size, stop);
    if (!reply) return tl::unexpected(reply.error());
    if (reply->points.size() != 1) {
        return tl::unexpected(Fault{Fault::Kind::IllegalMove,
                                    reply->points.empty() ? "SWAP" : toText(reply->points)});
    }
    const Point point = reply->points.front();
    const Action action = point == protocol::passPoint(size)
                              ? Action::pass(position.turn())
                              : Action::place(position.turn(), point);
    if (position.moveError(action)) {
        const std::string name =
            size.contains(point) ? toText(point) : protocol::toWire(point, size);
        return tl::unexpected(Fault{Fault::Kind::IllegalMove, name});
    }
    knownStones_ = stones;
    if (action.isPlace()) knownStones_.push_back(action);
    return action;
}

std::optional<Action> ProcessPlayer::swap2Action(const Position& position,
                                                 const std::vector<Action>& history,
                                                 const std::stop_token& stop) {
    const bool isPlanned = history.size() > planStart_ && history.size() < plannedHistory_.size() &&
                           std::equal(history.begin(), history.end(), plannedHistory_.begin());
    if (isPlanned) return plannedHistory_[history.size()];
    const bool startsTurn =
        history.empty() || position.opening().step().kind == OpeningStep::Kind::Choose;
    if (position.rules().opening != OpeningRule::Swap2 || !knowsSwap2_ || !startsTurn)
        return std::nullopt;

    const auto askForTurn = [&] {
        const Size size = position.rules().size;
        const protocol::Dialect dialect =
            history.empty() ? protocol::Dialect{} : process_.dialect(stop);
        return ask(protocol::swap2Command(history, size, dialect), size, stop);
    };
    const OrFault<Reply> reply = ensureStarted(position.rules(), stop)
                                     .and_then([&] { return clearBoard(stop); })
                                     .and_then(askForTurn);
    const auto actions = reply ? protocol::swap2Actions(position, reply->points) : std::nullopt;
    if (!actions) {
        // An engine without SWAP2BOARD reads the stones as commands, and may still be refusing
        // them.
        process_.kill();
        knowsSwap2_ = stop.stop_requested();
        return std::nullopt;
    }
    // This matches no real board, so the next move is asked for with BOARD, as the protocol
    // requires.
    knownStones_ = {Action{}};
    planStart_ = history.size();
    plannedHistory_ = history;
    plannedHistory_.insert(plannedHistory_.end(), actions->begin(), actions->end());
    return actions->front();
}

}  // namespace gomoku
