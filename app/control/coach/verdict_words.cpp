#include "app/control/coach/verdict_words.h"

#include "app/control/coach/coach_words.h"
#include "app/control/coach/pattern_words.h"
#include "app/control/play/words.h"

namespace gomoku {
namespace {

bool ignoresThreat(const coach::Explanation& why) {
    return why.fault == coach::MistakeKind::IgnoredFour ||
           why.fault == coach::MistakeKind::IgnoredThree;
}

}  // namespace

QString VerdictWords::verdict(const coach::Verdict& verdict, const coach::Explanation& why) {
    return PatternWords::joined({reason(verdict, why), better(verdict, why)});
}

QString VerdictWords::reason(const coach::Verdict& verdict, const coach::Explanation& why) {
    const QString earlier =
        verdict.isBad() && verdict.wasHopeless() ? alreadyLost(verdict) : QString();
    return PatternWords::joined({effect(verdict, why), lossToo(verdict), earlier});
}

QString VerdictWords::alreadyLost(const coach::Verdict& verdict) {
    const QString mover = PatternWords::side(verdict.mover);
    return verdict.moversChanceBefore() == 0
               ? tr("%1 was already lost against best play.").arg(mover)
               : tr("%1 had hardly any chances left.").arg(mover);
}

QString VerdictWords::lossToo(const coach::Verdict& verdict) {
    if (!verdict.isLineInstead() || verdict.moversChance() != 0) return {};
    const QString other = PatternWords::side(opponent(verdict.mover));
    // Earlier releases stored only the win that was missed.
    if (!verdict.allowed) return tr("Now %1 wins by force.").arg(other);
    return tr("Worse, it lets %1 win by %2.")
        .arg(other, PatternWords::means(verdict.allowed->kind, verdict.allowed->line.front()));
}

QString VerdictWords::lastChance(int number) {
    return tr("The game could still be saved at move %1.").arg(number);
}

QString VerdictWords::effect(const coach::Verdict& verdict, const coach::Explanation& why) {
    using Reason = coach::Verdict::Reason;
    if (ignoresThreat(why)) return ignoredThreat(verdict, why);
    const QString mover = PatternWords::side(verdict.mover);
    const QString other = PatternWords::side(opponent(verdict.mover));
    const QString win =
        verdict.line.empty() ? QString() : PatternWords::means(verdict.win, verdict.line.front());
    switch (verdict.reason) {
    case Reason::Procedure:
        return tr("Opening moves are not graded: an opening rule makes players balance the game.");
    case Reason::ForcedBlock: return tr("The four had to be blocked.");
    case Reason::AlreadyLost: return alreadyLost(verdict);
    case Reason::MissesWin: return tr("%1 missed a win by %2.").arg(mover, win);
    case Reason::AllowsWin: return tr("It lets %1 win by %2.").arg(other, win);
    case Reason::DeepLoss:
        return tr("A natural move, but later play shows that %1 now wins by %2.").arg(other, win);
    case Reason::PassesOverWin:
        return verdict.moversChance() == 1
                   ? tr("It still wins, but %1 was quicker.").arg(win)
                   : tr("The chances stay high, but %1 was a sure win.").arg(win);
    case Reason::Foul: return tr("It is a foul, and loses at once.");
    case Reason::None: break;
    }
    if (why.pattern.isNone()) return standing(verdict, why);
    const QString made = tr("It makes %1.").arg(PatternWords::name(why.pattern.kind));
    return PatternWords::joined({made, standing(verdict, why)});
}

QString VerdictWords::ignoredThreat(const coach::Verdict& verdict, const coach::Explanation& why) {
    const QString other = PatternWords::side(opponent(verdict.mover));
    const QString unblocked =
        tr("%1 had %2 (%3), and it was not blocked.")
            .arg(other, PatternWords::name(why.pattern.kind), Words::points(why.stones));
    const bool isAtOnce =
        verdict.win == coach::Shape::Five || verdict.win == coach::Shape::OpenFour;
    const QString result =
        isAtOnce ? tr("That lets %1 make %2.")
                       .arg(other, PatternWords::means(verdict.win, verdict.line.front()))
                 : tr("Now %1 wins by force.").arg(other);
    return PatternWords::joined({unblocked, result});
}

QString VerdictWords::standing(const coach::Verdict& verdict, const coach::Explanation& why) {
    const QString mover = PatternWords::side(verdict.mover);
    if (why.start.isOver()) return Words::outcome(*why.start.outcome());
    if (verdict.isBad()) {
        const QString fall = tr("The chances for %1 fall from %2 to %3.")
                                 .arg(mover, CoachWords::estimate(verdict.moversChanceBefore()),
                                      CoachWords::estimate(verdict.moversChance()));
        const QString cause =
            why.isRemote ? tr("It is too far from the other stones to help.") : QString();
        return PatternWords::joined({cause, fall});
    }
    if (verdict.moversChance() == 1) return tr("%1 now wins against any defence.").arg(mover);
    return tr("The chances for %1 are now %2.")
        .arg(mover, CoachWords::estimate(verdict.moversChance()));
}

QString VerdictWords::better(const coach::Verdict& verdict, const coach::Explanation& why) {
    using coach::Purpose;
    if (!why.better || verdict.isLineInstead()) return {};
    const QString point = Words::point(*why.better);
    if (verdict.wasHopeless()) return tr("%1 would have held out longer.").arg(point);
    switch (why.betterPurpose) {
    case Purpose::MakesFive:
    case Purpose::StartsWin: return tr("%1 would even have won.").arg(point);
    case Purpose::BlocksFour:
    case Purpose::BlocksThree: return tr("The place to block was %1.").arg(point);
    case Purpose::MakesFour: return tr("A four at %1 was better.").arg(point);
    case Purpose::MakesThree: return tr("An open three at %1 was better.").arg(point);
    default: return tr("%1 was better.").arg(point);
    }
}

QString VerdictWords::note(const coach::Verdict& verdict, const coach::Explanation& why) {
    if (why.fault == coach::MistakeKind::Chances)
        return tr("Chances are an estimate: no forced win was found.");
    if (ignoresThreat(why) || why.fault == coach::MistakeKind::Foul)
        return PatternWords::meaning(why.pattern.kind);
    return verdict.line.empty() ? PatternWords::meaning(why.pattern.kind)
                                : PatternWords::meaning(verdict.win);
}

}  // namespace gomoku
