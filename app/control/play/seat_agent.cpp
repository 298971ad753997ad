#include "app/control/play/seat_agent.h"

namespace gomoku {

void ComputerSeat::takeTurn(const Turn& turn, const OnDecision& onDecision) {
    engine::MoveRequest request = turn.request;
    request.level = level_;
    computer_.decide(turn.position, request,
                     [onDecision](Action action) { onDecision(Decision{action}); });
}

void ComputerSeat::consider(Request request, const Position& position, Colour colour,
                            const OnAnswer& onAnswer) {
    if (request == Request::Draw) {
        computer_.considerDraw(position, colour, onAnswer);
    } else {
        onAnswer(true);
    }
}

void ComputerSeat::ponder(const Position* position) {
    if (level_ != engine::highestLevel) return;
    position != nullptr ? computer_.ponder(*position) : computer_.stopPondering();
}

}  // namespace gomoku
