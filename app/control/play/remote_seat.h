#pragma once

#include "app/control/play/seat_agent.h"

namespace gomoku {

/// A person on another device. What it is asked stays open until their reply is handed in, and a
/// reply to nothing changes nothing.
class RemoteSeat final : public SeatAgent {
public:
    [[nodiscard]] bool isAtThisBoard() const override { return false; }
    void takeTurn(const Turn& turn, const OnDecision& onDecision) override;
    void consider(Request request, const Position& position, Colour colour,
                  const OnAnswer& onAnswer) override;
    void cancel() override;

    [[nodiscard]] bool hasTurn() const { return onDecision_ != nullptr; }

    /// @pre The position allows `action`.
    void decide(Action action);

    /// A rematch replaces the seats, so this one may be gone afterwards.
    void answer(bool isGranted);

private:
    OnDecision onDecision_;
    OnAnswer onAnswer_;
};

}  // namespace gomoku
