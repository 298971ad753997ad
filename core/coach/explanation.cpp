#include "core/coach/explanation.h"

#include <algorithm>

#include "core/coach/narration.h"

namespace gomoku::coach {
namespace {

MistakeKind mistakeKindOf(Verdict::Reason reason, const Pattern& standing) {
    if (reason == Verdict::Reason::MissesWin) return MistakeKind::MissesWin;
    if (reason == Verdict::Reason::Foul) return MistakeKind::Foul;
    if (reason != Verdict::Reason::AllowsWin) return MistakeKind::Chances;
    if (standing.isNone()) return MistakeKind::AllowsWin;
    return standing.isFour() ? MistakeKind::IgnoredFour : MistakeKind::IgnoredThree;
}

bool isFarFromStones(const Board& board, Point point) {
    constexpr int reach = 2;
    const auto isNearStone = [&](Point other) {
        return engine::distanceBetween(point, other) <= reach && board.at(other);
    };
    return board.stoneCount() > 0 && std::ranges::none_of(board.size().points(), isNearStone);
}

}  // namespace

std::string_view toText(MistakeKind fault) {
    constexpr std::array<std::string_view, 6> names{"ignored-four", "ignored-three", "allows-win",
                                                    "misses-win",   "foul",          "position"};
    return names[static_cast<std::size_t>(fault)];
}

Pattern firstPatternOf(const Position& position, const std::vector<Point>& line) {
    for (const LineStep& step : narrate(position, line)) {
        const bool isShown =
            step.colour == position.turn() && !step.made.stonesOn(position.board()).empty();
        if (isShown) return step.made;
    }
    return {};
}

Explanation explain(const Position& position, Action move, const Verdict& verdict) {
    const Position after = withAction(position, move);
    Explanation explanation{.start = verdict.isLineInstead() ? position : after, .after = after};
    explanation.line =
        verdict.line.empty() ? verdict.line : playedToEnd(explanation.start, verdict.line);

    const Pattern standing = threatLeftStanding(position, after);
    const bool isSound = verdict.grade && !verdict.isBad() && verdict.line.empty() &&
                         move.isPlace() && position.board().isEmpty(move.point()) &&
                         !after.isOver();
    if (verdict.isBad()) explanation.fault = mistakeKindOf(verdict.reason, standing);
    if (explanation.fault == MistakeKind::IgnoredFour ||
        explanation.fault == MistakeKind::IgnoredThree) {
        explanation.pattern = standing;
    } else if (explanation.fault == MistakeKind::Foul && after.isOver()) {
        explanation.pattern = {Shape::Foul, after.outcome()->rows};
    } else if (isSound) {
        explanation.pattern = patternMadeBy(position, move.point());
    } else if (explanation.fault != MistakeKind::Chances) {
        explanation.pattern = firstPatternOf(explanation.start, explanation.line);
    }
    explanation.stones = explanation.pattern.stonesOn(explanation.start.board());
    const bool needsBetter = verdict.isBad() || verdict.reason == Verdict::Reason::DeepLoss;
    if (needsBetter && verdict.best && after.board().isEmpty(*verdict.best)) {
        explanation.better = verdict.best;
        explanation.betterPurpose =
            purposeOf(position, *verdict.best, verdict.moversChanceBefore() == 1);
    }
    explanation.isRemote = move.isPlace() && isFarFromStones(position.board(), move.point());
    return explanation;
}

}  // namespace gomoku::coach
