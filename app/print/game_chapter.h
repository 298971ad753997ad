#pragma once

#include <QCoreApplication>

#include "app/print/handout.h"
#include "core/game/game.h"

namespace gomoku::print {

struct GameStyle {
    /// Nothing for as few diagrams as can be.
    std::optional<int> movesPerDiagram = 20;
    bool breaksAtComments = false;
    bool hasComments = true;
    bool hasVariations = true;

    /// With variations, unless the record is more of a library than a game.
    [[nodiscard]] static GameStyle usualFor(const Record& record);
};

/// A game as numbered diagrams with their comments: first the line through its cursor, then the
/// variations.
class GameChapter {
    Q_DECLARE_TR_FUNCTIONS(GameChapter)

public:
    /// No variation is begun beyond this, and the chapter says so.
    static constexpr std::size_t mostFigures = 300;

    [[nodiscard]] static Chapter of(const Game& game, const GameStyle& style);

private:
    struct Variation {
        NodeId start = NodeId::Root;
        std::size_t figure = 0;  ///< The number of the one that it branches from.
    };

    GameChapter(const Game& game, const GameStyle& style) : game_(game), style_(style) {}

    void introduce();
    void addLine(const std::vector<NodeId>& line, std::size_t first,
                 std::optional<std::size_t> fromFigure);
    void addNode(NodeId id, Position& position);
    [[nodiscard]] bool endsFigure(NodeId id, std::ptrdiff_t nodesLeft) const;
    void closeFigure(const Position& position, NodeId last, std::optional<std::size_t> fromFigure);

    const Game& game_;
    GameStyle style_;
    Chapter chapter_;
    std::vector<Variation> variations_;  ///< Still to do, the next one last.
    Figure figure_;
    int movesInFigure_ = 0;
};

}  // namespace gomoku::print
