#include "app/desktop/coach/board_marks.h"

namespace gomoku {
namespace {

void putBadge(BoardPicture& picture, const BoardPicture::Badge& badge) {
    if (!picture.board.isEmpty(badge.point)) return;
    const auto isThere = [&](const BoardPicture::Badge& other) {
        return other.point == badge.point;
    };
    std::erase_if(picture.advice.badges, isThere);
    picture.advice.badges.push_back(badge);
}

}  // namespace

void ringPattern(BoardPicture& picture, const coach::Pattern& pattern) {
    for (Row row : pattern.rows) {
        std::erase_if(row, [&](Point point) { return picture.board.isEmpty(point); });
        if (!row.empty()) picture.advice.threatRows.push_back(std::move(row));
    }
}

void markFault(BoardPicture& picture, const JudgedMove& judged) {
    const coach::Explanation& why = judged.why;
    if (why.fault && judged.move.isPlace()) picture.advice.badMove = judged.move.point();
    if (why.fault != coach::MistakeKind::Foul) ringPattern(picture, why.pattern);
    const bool isOthersWin = !why.pattern.isNone() && !judged.verdict.isLineInstead();
    if (isOthersWin && !why.line.empty()) putBadge(picture, {why.line.front(), "!"});
    if (judged.verdict.allowed) putBadge(picture, {judged.verdict.allowed->line.front(), "!"});
}

void markBetterMove(BoardPicture& picture, const coach::Verdict& verdict) {
    const bool isNamed = verdict.isBad() || verdict.isLineInstead() ||
                         verdict.reason == coach::Verdict::Reason::DeepLoss;
    if (isNamed && verdict.best) putBadge(picture, {*verdict.best, "✓", true});
}

}  // namespace gomoku
