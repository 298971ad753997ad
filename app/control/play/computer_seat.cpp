#include "app/control/play/computer_seat.h"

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

}  // namespace gomoku
