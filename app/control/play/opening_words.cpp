#include "app/control/play/opening_words.h"

#include "app/control/play/words.h"

namespace gomoku {

QString OpeningWords::rule(OpeningRule rule) {
    const std::array<QString, openingRules.size()> names{
        tr("Free opening"), tr("Pro"), tr("Long Pro"),  tr("Swap after one"), tr("Swap after three"),
        tr("Swap2"),        tr("RIF"), tr("Yamaguchi"), tr("Soosyrv-8"),      tr("Taraguchi-10")};
    return names.at(static_cast<std::size_t>(rule));
}

QString OpeningWords::summary(OpeningRule rule) {
    const std::array<QString, openingRules.size()> summaries{
        tr("Any move, from the start."),
        tr("Black starts at the centre, and plays move 3 outside the central 5×5."),
        tr("Black starts at the centre, and plays move 3 outside the central 7×7."),
        tr("One player places a stone, and the other chooses a colour."),
        tr("One player places three stones, and the other chooses a colour."),
        tr("One player places three stones. The other chooses a colour, or adds two and hands the choice "
           "back."),
        tr("One of the 26 openings, a chance to swap, then two offers for move 5."),
        tr("One of the 26 openings with a declared number of offers for move 5, then a chance to swap."),
        tr("One of the 26 openings, move 4 with up to eight offers declared, and a chance to swap after "
           "each."),
        tr("A chance to swap after each of the first five moves, or ten offers for move 5.")};
    return summaries.at(static_cast<std::size_t>(rule));
}

QString OpeningWords::name(NamedOpening opening) {
    const std::array<QString, NamedOpening::count> names{
        tr("Kansei"),   tr("Keigetsu"), tr("Sosei"),    tr("Kagetsu"),   tr("Zangetsu"), tr("Ugetsu"),
        tr("Kinsei"),   tr("Shogetsu"), tr("Kyugetsu"), tr("Shingetsu"), tr("Zuisei"),   tr("Sangetsu"),
        tr("Yusei"),    tr("Chosei"),   tr("Kyogetsu"), tr("Kosei"),     tr("Suigetsu"), tr("Ryusei"),
        tr("Ungetsu"),  tr("Hogetsu"),  tr("Rangetsu"), tr("Gingetsu"),  tr("Myojo"),    tr("Shagetsu"),
        tr("Meigetsu"), tr("Suisei")};
    // The usual short form, such as D4, would be taken for a point of the board.
    constexpr int ofEachKind = NamedOpening::count / 2;
    const QString form = opening.index() < ofEachKind ? tr("%1 (direct %2)", "an opening and its number")
                                                      : tr("%1 (indirect %2)", "an opening and its number");
    return form.arg(names.at(opening.index())).arg(opening.index() % ofEachKind + 1);
}

QString OpeningWords::instruction(const Position& position) {
    const OpeningProcedure& opening = position.opening();
    const OpeningStep& step = opening.step();
    switch (step.kind) {
    case OpeningStep::Kind::Choose:
        if (!step.mayExtend) return tr("Choose the colour to play.");
        return opening.extendsByOffers()
                   ? tr("Choose a colour, or keep Black and offer ten fifth moves.")
                   : tr("Choose a colour, or add two stones and let the other player choose.");
    case OpeningStep::Kind::Declare:
        return tr("Declare how many fifth moves Black must offer, from 1 to %1.").arg(step.count);
    case OpeningStep::Kind::Offer:
        return tr("Offer a fifth move: %1 of %2.")
            .arg(opening.offers().size() + 1)
            .arg(opening.offersWanted());
    case OpeningStep::Kind::Pick: return tr("Pick the offer that stays as Black's fifth move.");
    case OpeningStep::Kind::Place:
    case OpeningStep::Kind::End: break;
    }
    const QString number = QString::number(position.moveCount() + 1);
    const QString colour = Words::colour(position.turn());
    if (step.area.side == 0) return tr("Place move %1, for %2, anywhere.").arg(number, colour);
    if (step.area.side == 1) return tr("Place move %1, for %2, at the centre.").arg(number, colour);
    const QString sentence = step.area.outside ? tr("Place move %1, for %2, outside the central %3×%3.")
                                               : tr("Place move %1, for %2, within the central %3×%3.");
    return sentence.arg(number, colour, QString::number(step.area.side));
}

QString OpeningWords::choice(Action action, const Position& position) {
    if (action == Action::extend())
        return position.opening().extendsByOffers() ? tr("Offer ten") : tr("Add two");
    if (action.kind() == Action::Kind::Declare) return QString::number(action.declared());
    const bool isBlack = action.colour() == Colour::Black;
    if (action.colour() == position.opening().step().holder)
        return isBlack ? tr("Keep Black") : tr("Keep White");
    return isBlack ? tr("Swap to Black") : tr("Swap to White");
}

QString OpeningWords::refusal(Refusal refusal, Action action, const Position& position) {
    if (position.opening().isOver()) return tr("There is no opening decision to make.");
    if (refusal == Refusal::NotOffered)
        return tr("%1 is not one of the offers.").arg(Words::point(action.point()));
    if (refusal != Refusal::SymmetricOffer) return instruction(position);
    const Point earlier = *position.opening().offerLike(action.point(), position.board());
    if (earlier == action.point()) return tr("%1 has been offered already.").arg(Words::point(earlier));
    return tr("%1 is the same as %2, by symmetry.").arg(Words::point(action.point()), Words::point(earlier));
}

}  // namespace gomoku
