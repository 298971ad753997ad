#pragma once

#include "app/control/play/seat_agent.h"

namespace gomoku {

/// A person at this program's board.
class PersonSeat final : public SeatAgent {
public:
    [[nodiscard]] bool isAtThisBoard() const override { return true; }

    void takeTurn(const Turn& /*turn*/, const OnDecision& /*onDecision*/) override {}

    /// Two people who share a mouse have agreed to a take-back or a pause before they click.
    void consider(Request request, const Position& /*position*/, Colour /*colour*/,
                  const OnAnswer& onAnswer) override {
        if (request != Request::Draw) onAnswer(true);
    }
};

}  // namespace gomoku
