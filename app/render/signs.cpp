#include "app/render/signs.h"

#include "app/render/inks.h"

namespace gomoku {

std::map<Point, PointSigns> pointSignsOf(const BoardPicture& picture) {
    std::map<Point, PointSigns> signs;
    for (const auto& [point, number] : picture.numbers) {
        if (picture.board.at(point)) signs[point].number = number;
    }
    for (const Mark& mark : picture.marks) signs[mark.point].marks.push_back(mark);
    for (const BoardPicture::NextMove& move : picture.nextMoves)
        signs[move.stone.point].nextMove = move;
    for (const Point point : picture.foulPoints) signs[point].isFoulPoint = true;
    if (picture.lastStone) signs[*picture.lastStone].isLastStone = true;
    if (picture.hint) signs[*picture.hint].isHint = true;

    const BoardPicture::Advice& advice = picture.advice;
    if (advice.badMove) signs[*advice.badMove].isBadMove = true;
    for (const BoardPicture::Badge& badge : advice.badges) signs[badge.point].badge = badge;
    int number = 0;
    for (const BoardPicture::Stone stone : advice.ghostStones) {
        ++number;
        signs[stone.point].ghost = {stone.colour, number};
    }
    for (auto& [point, ofPoint] : signs) ofPoint.stone = picture.board.at(point);
    return signs;
}

std::vector<RowSign> rowSignsOf(const BoardPicture& picture) {
    std::vector<RowSign> signs;
    for (const Row& row : picture.winningRows) signs.push_back({row, ink::win});
    for (const Row& row : picture.foulRows) signs.push_back({row, ink::alert});
    for (const Row& row : picture.advice.threatRows) signs.push_back({row, ink::warning});
    return signs;
}

}  // namespace gomoku
