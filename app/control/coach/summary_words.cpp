#include "app/control/coach/summary_words.h"

#include "app/control/coach/pattern_words.h"

namespace gomoku {

QString SummaryWords::turn(const coach::Summary& summary, const MoveName& name) {
    if (!summary.turningPoint) return tr("No one move decided the game.");
    const QString loser = PatternWords::side(summary.turningPoint->verdict.mover);
    QString turned =
        tr("The game turned against %1 at move %2.").arg(loser, name(*summary.turningPoint));
    if (!summary.blow) return turned;
    const QString winner = PatternWords::side(summary.blow->move.verdict.mover);
    const QString ended =
        tr("%1 won with %2 at move %3.")
            .arg(winner, PatternWords::name(summary.blow->kind), name(summary.blow->move));
    return PatternWords::joined({turned, ended});
}

QString SummaryWords::lapse(const coach::Summary& summary, const MoveName& name) {
    if (!summary.lapse)
        return tr("There is no fault to find in %1's moves.")
            .arg(PatternWords::side(summary.pupil));
    return tr("For %1 to work on: %2 (%3).")
        .arg(PatternWords::side(summary.pupil), habit(summary.lapse->habit),
             moves(summary.lapse->moves, name));
}

QString SummaryWords::praise(const coach::Summary& summary, const MoveName& name) {
    if (!summary.praise) return {};
    const std::array deeds{
        tr("sound play"),      tr("finding the best move"),    tr("attacking with an open three"),
        tr("blocking a four"), tr("blocking a three in time"), tr("finding the win")};
    const QString& deed = deeds.at(static_cast<std::size_t>(summary.praise->merit));
    return tr("Well done: %1 (%2).").arg(deed, moves(summary.praise->moves, name));
}

QString SummaryWords::moves(const coach::Review& moves, const MoveName& name) {
    constexpr std::size_t mostNamed = 3;
    QStringList names;
    for (std::size_t index = 0; index < std::min(moves.size(), mostNamed); ++index)
        names << name(moves[index]);
    const QString list = names.join(tr(", ", "between numbers"));
    return (names.size() == 1 ? tr("move %1") : tr("moves %1")).arg(list);
}

QString SummaryWords::habit(coach::Habit habit) {
    using coach::Habit;
    switch (habit) {
    case Habit::MakeFive: return tr("first look whether you can make five");
    case Habit::BlockFours: return tr("block a four at once");
    case Habit::MakeOpenFour: return tr("turn an unblocked open three into an open four");
    case Habit::BlockThrees: return tr("block an open three at once");
    case Habit::BlockBrokenThrees: return tr("watch for threes with a gap");
    case Habit::AvoidDoubleThree: return tr("as Black, avoid two open threes at once");
    case Habit::AvoidDoubleFour: return tr("as Black, avoid two fours at once, and six in a row");
    case Habit::StopDoubleThreats: return tr("guard the points where two enemy lines cross");
    case Habit::FindDoubleThree: return tr("look for a stone that makes two open threes");
    case Habit::FindFourThree: return tr("look for a stone that makes a four and an open three");
    case Habit::FindDoubleFour: return tr("look for a stone that makes two fours");
    case Habit::EscapeFoulTrap: return tr("see when a four would force you onto a foul");
    case Habit::FindFoulTrap: return tr("aim your fours at points where Black may not play");
    case Habit::StopFours: return tr("check where the other side's fours would lead");
    case Habit::FindFours: return tr("check where your own fours would lead");
    case Habit::ChooseDefence: return tr("compare the defences before you choose one");
    case Habit::FindThreats: return tr("keep attacking, with one threat after another");
    case Habit::Build: break;
    }
    return tr("place stones that work together");
}

}  // namespace gomoku
