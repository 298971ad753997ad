#include "app/render/board_picture.h"

namespace gomoku {

std::vector<BoardPicture::Stone> BoardPicture::alternating(const std::vector<Point>& points,
                                                           Colour first) {
    std::vector<Stone> stones;
    stones.reserve(points.size());
    for (const Point point : points)
        stones.push_back({point, stones.size() % 2 == 0 ? first : opponent(first)});
    return stones;
}

BoardPicture BoardPicture::of(const Position& position) {
    BoardPicture picture{.board = position.board(), .lastStone = position.lastStone()};
    if (const auto& outcome = position.outcome()) {
        (outcome->reason == EndReason::Line ? picture.winningRows : picture.foulRows) =
            outcome->rows;
    }
    for (const Point offer : position.opening().offers())
        picture.advice.ghostStones.push_back({offer, Colour::Black});
    return picture;
}

BoardPicture BoardPicture::of(const Game& game, bool withNumbers) {
    BoardPicture picture = of(game.position());
    picture.marks = game.notes().marks;
    int number = 0;
    for (std::size_t depth = 0; withNumbers && depth <= game.depth(); ++depth) {
        const NodeId id = game.line()[depth];
        for (const SetUpStone& stone : game.tree().notes(id).setUp)
            picture.numbers.erase(stone.point);
        const Action action = game.tree().action(id);
        if (action.isMove()) ++number;
        if (action.isPlace()) picture.numbers[action.point()] = number;
    }
    return picture;
}

}  // namespace gomoku
