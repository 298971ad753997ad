#pragma once

#include "app/control/play/computer.h"
#include "app/control/play/seat_agent.h"

namespace gomoku {

/// The built-in engine at a level. It grants every take-back and pause, and a draw if the position
/// suits it.
class ComputerSeat : public SeatAgent {
public:
    /// Both seats may share one `computer`, as only one of them thinks at a time.
    ComputerSeat(Computer& computer, int level) : computer_(computer), level_(level) {}

    [[nodiscard]] bool isAtThisBoard() const override { return false; }
    void takeTurn(const Turn& turn, const OnDecision& onDecision) override;
    void consider(Request request, const Position& position, Colour colour,
                  const OnAnswer& onAnswer) override;
    void hurry() override { worker().hurry(); }
    void cancel() override { worker().cancel(); }

protected:
    [[nodiscard]] Worker& worker() const { return computer_.worker(); }

private:
    Computer& computer_;
    int level_;
};

}  // namespace gomoku
