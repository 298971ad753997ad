#include "core/coach/advice.h"

#include <algorithm>

#include "core/coach/explanation.h"

namespace gomoku::coach {

std::optional<Advice> advise(Judge& judge, const Position& position) {
    const Assessment outlook = judge.assess(position);
    return outlook.best() ? std::optional(adviceOn(judge, position, outlook)) : std::nullopt;
}

Advice adviceOn(Judge& judge, const Position& position, const Assessment& outlook) {
    const Point move = outlook.line.front();
    Advice advice{move, purposeOf(position, move, outlook.isWon()), outlook,
                  patternMadeBy(position, move)};
    if (outlook.isWon()) advice.win = {shapeOfWin(position, outlook.line), outlook.line};

    const bool blocks =
        advice.purpose == Purpose::BlocksFour || advice.purpose == Purpose::BlocksThree;
    if (blocks) advice.pattern = threatOf(position, opponent(position.turn()));
    // The engine also counts a false three, and the point of a double four, which players do not.
    if (advice.pattern.isNone() && advice.purpose != Purpose::StartsWin)
        advice.purpose = Purpose::Builds;

    if (advice.purpose == Purpose::StartsWin) {
        advice.pattern = firstPatternOf(position, outlook.line);
    } else if (advice.purpose == Purpose::Builds && !outlook.isAsGoodAsLost()) {
        const Position passed = withTurnPassed(position);
        const Assessment threat = judge.glance(passed);
        if (!threat.isWon()) return advice;
        advice.purpose = Purpose::StopsWin;
        advice.pattern = firstPatternOf(passed, threat.line);
        advice.win = {shapeOfWin(passed, threat.line), threat.line};
    }
    return advice;
}

std::vector<Point> areaAround(Point move, Size size) {
    constexpr int side = 4;
    // Squares start on every other line, so four points share each of them.
    const auto firstOf = [](int line, int lines) {
        return std::clamp((line - 1) / 2 * 2, 0, lines - side);
    };
    const Point corner{firstOf(move.column, size.columns), firstOf(move.row, size.rows)};
    std::vector<Point> area = Size{side, side}.points();
    for (Point& point : area) point = {corner.column + point.column, corner.row + point.row};
    return area;
}

}  // namespace gomoku::coach
