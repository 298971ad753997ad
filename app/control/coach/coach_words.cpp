#include "app/control/coach/coach_words.h"

#include <algorithm>

#include "app/control/coach/pattern_words.h"

namespace gomoku {
namespace {

int movesToEnd(engine::Score score) {
    return (engine::pliesToEnd(score) + 1) / 2;
}

}  // namespace

QString CoachWords::percent(double chance) {
    return QString::number(qRound(100 * chance)) + '%';
}

QString CoachWords::estimate(double chance) {
    return percent(std::clamp(chance, 0.01, 0.99));
}

QString CoachWords::score(engine::Score score) {
    if (!engine::isDecisive(score)) return estimate(engine::winChance(score));
    return (engine::isWin(score) ? tr("wins in %1") : tr("loses in %1")).arg(movesToEnd(score));
}

QString CoachWords::briefScore(engine::Score score) {
    if (!engine::isDecisive(score)) return CoachWords::score(score);
    return (engine::isWin(score) ? tr("W%1", "wins in so many moves")
                                 : tr("L%1", "loses in so many moves"))
        .arg(movesToEnd(score));
}

QString CoachWords::grade(coach::Grade grade) {
    const std::array names{tr("Best"),    tr("Good"),    tr("Inaccuracy"),
                           tr("Mistake"), tr("Blunder"), tr("Missed win")};
    return names.at(static_cast<std::size_t>(grade));
}

QString CoachWords::sign(const coach::Verdict& verdict) {
    constexpr std::array signs{"", "", "?!", "?", "??", "×"};
    return verdict.grade ? signs.at(static_cast<std::size_t>(*verdict.grade)) : "";
}

QString CoachWords::win(Colour winner, const coach::ForcedWin& win) {
    const QString means = PatternWords::means(win.kind, win.line.front());
    return tr("%1 wins by %2.").arg(PatternWords::side(winner), means);
}

}  // namespace gomoku
