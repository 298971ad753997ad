#include "app/render/board_picture.h"

namespace gomoku {

BoardPicture BoardPicture::of(const Position& position) {
    BoardPicture picture{.board = position.board(), .lastStone = position.lastStone()};
    if (const auto& outcome = position.outcome()) {
        (outcome->reason == EndReason::Line ? picture.winningRows : picture.foulRows) = outcome->rows;
    }
    return picture;
}

BoardPicture BoardPicture::of(const Game& game, bool withNumbers) {
    BoardPicture picture = of(game.position());
    picture.marks = game.notes().marks;
    int number = 0;
    for (std::size_t depth = 0; withNumbers && depth <= game.depth(); ++depth) {
        const NodeId id = game.line()[depth];
        for (const SetUpStone& stone : game.tree().notes(id).setUp) picture.numbers.erase(stone.point);
        const Action action = game.tree().action(id);
        if (action.isMove()) ++number;
        if (action.isPlace()) picture.numbers[action.point()] = number;
    }
    return picture;
}

}  // namespace gomoku
