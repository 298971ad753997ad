#include "app/control/library/library_words.h"

#include "app/control/play/words.h"

namespace gomoku {

QString LibraryWords::line(const GameTree& tree, NodeId id) {
    QStringList moves;
    for (const NodeId step : tree.pathTo(id)) {
        if (tree.action(step).isMove()) moves << Words::action(tree.action(step));
    }
    return moves.isEmpty() ? tr("At the start") : moves.join(' ');
}

QString LibraryWords::transposition(const GameTree& tree, const PositionIndex::Match& place) {
    QStringList facts;
    if (place.symmetry != Symmetry{})
        facts << (place.symmetry.flipped ? tr("mirrored") : tr("rotated"));
    const auto continuations = static_cast<int>(tree.children(place.node).size());
    facts << (continuations == 0 ? tr("ends there")
                                 : tr("%n next move(s)", nullptr, continuations));
    if (!tree.notes(place.node).comment.empty()) facts << tr("with a comment");
    return facts.join(" · ");
}

}  // namespace gomoku
