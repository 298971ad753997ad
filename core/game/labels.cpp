#include "core/game/labels.h"

#include <algorithm>

#include "core/game/branch.h"

namespace gomoku {

std::string labelOn(const Game& game, Point point) {
    for (const Mark& mark : game.notes().marks) {
        if (mark.point == point && mark.kind == Mark::Kind::Label) return mark.label;
    }
    return {};
}

std::string firstFreeLabel(const Game& game) {
    constexpr int letters = 26;
    // A board has fewer points than there are labels.
    for (int number = 0;; ++number) {
        std::string label;
        if (number >= letters) label += static_cast<char>('A' + number / letters - 1);
        label += static_cast<char>('A' + number % letters);
        if (std::ranges::count(game.notes().marks, label, &Mark::label) == 0) return label;
    }
}

void setLabel(Game& game, Point point, const std::string& label) {
    if (label == labelOn(game, point)) return;
    GameTree tree = game.tree();
    std::vector<Mark>& marks = tree.editNotes(game.cursor()).marks;
    std::erase_if(marks, [&](const Mark& mark) {
        return mark.point == point && mark.kind == Mark::Kind::Label;
    });
    if (!label.empty()) marks.push_back({point, Mark::Kind::Label, label});
    replaceTree(game, std::move(tree));
}

void letterNextMoves(Game& game) {
    for (const NodeId child : game.tree().children(game.cursor())) {
        const Action move = game.tree().action(child);
        const bool needsLabel = move.hasPoint() && labelOn(game, move.point()).empty();
        if (needsLabel) setLabel(game, move.point(), firstFreeLabel(game));
    }
}

}  // namespace gomoku
