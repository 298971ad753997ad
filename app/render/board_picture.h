#pragma once

#include <map>
#include <optional>
#include <vector>

#include <QString>

#include "core/game/game.h"
#include "core/rules/symmetry.h"

namespace gomoku {

/// A plain description of what to draw. Whoever paints it needs to know no rules.
struct BoardPicture {
    struct Stone {
        Point point;
        Colour colour = Colour::Black;

        friend bool operator==(const Stone&, const Stone&) = default;
    };
    struct NextMove {
        Stone stone;
        bool isOnLine = false;  ///< The one that stepping forward would play.

        friend bool operator==(const NextMove&, const NextMove&) = default;
    };

    struct Badge {
        Point point;
        QString text;
        bool isBest = false;

        friend bool operator==(const Badge&, const Badge&) = default;
    };
    struct Advice {
        /// Numbered from 1: a line of play, or an opening's offers.
        std::vector<Stone> ghostStones;
        std::vector<Badge> badges;
        std::vector<Row> threatRows;
        std::optional<Point> badMove;
    };

    Board board{Size{}};
    Symmetry orientation;
    bool showsCoordinates = true;
    bool hasHighContrast = false;
    std::map<Point, int> numbers;
    std::optional<Point> lastStone;
    std::vector<Row> winningRows;
    std::vector<Row> foulRows;  ///< The threes or fours that make a foul.
    std::vector<Point> foulPoints;
    std::vector<Mark> marks;
    std::vector<NextMove> nextMoves;
    std::optional<Point> hint;
    std::vector<Point> allowedArea;  ///< Empty unless an opening rule narrows it.
    Advice advice;

    /// Stones of alternating colour on `points`.
    [[nodiscard]] static std::vector<Stone> alternating(const std::vector<Point>& points,
                                                        Colour first);

    /// The stones, the last move, the outcome's rows and the marks at the game's cursor.
    [[nodiscard]] static BoardPicture of(const Game& game, bool withNumbers);
    [[nodiscard]] static BoardPicture of(const Position& position);
};

}  // namespace gomoku
