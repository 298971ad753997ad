#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "app/control/play/player.h"
#include "core/game/ruling.h"
#include "core/match/player.h"

namespace gomoku {

/// Whoever fills a seat. It is asked one thing at a time, and answers when it is ready, on the same
/// thread.
class SeatAgent {
public:
    struct Turn {
        Position position;
        std::vector<Action> history;
        engine::MoveRequest request;
        std::optional<std::chrono::milliseconds> timeLeft;
    };
    struct Decision {
        Action action;
        /// The built-in engine did an opening step that this seat could not.
        bool byStandIn = false;
    };
    using DecisionOrFault = tl::expected<Decision, match::Fault>;
    using OnDecision = std::function<void(const DecisionOrFault&)>;

    using Request = SeatRequest;
    using OnAnswer = std::function<void(bool isGranted)>;

    SeatAgent() = default;
    SeatAgent(const SeatAgent&) = delete;
    SeatAgent& operator=(const SeatAgent&) = delete;
    virtual ~SeatAgent() = default;

    /// Whether the seat is played from this program's board. Its moves, and any answer that it does
    /// not give at once, then come through the controller.
    [[nodiscard]] virtual bool isAtThisBoard() const = 0;

    /// `onDecision` is never called before this returns.
    virtual void takeTurn(const Turn& turn, const OnDecision& onDecision) = 0;

    /// This seat holds `colour`. `onAnswer` may be called at once.
    virtual void consider(Request request, const Position& position, Colour colour,
                          const OnAnswer& onAnswer) = 0;

    /// Asks for the best answer so far.
    virtual void hurry() {}

    /// What was asked is no longer wanted, and must not be answered.
    virtual void cancel() {}
};

using SeatFactory = std::function<std::unique_ptr<SeatAgent>(const Player&)>;

}  // namespace gomoku
