#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/engine/cell.h"
#include "core/engine/score.h"
#include "core/engine/shape_table.h"
#include "core/engine/threat.h"
#include "core/engine/weights.h"
#include "core/rules/position.h"

namespace gomoku::engine {

/// Whether the engine can play under `rules`: five in a row, on a board that has room for it.
[[nodiscard]] constexpr bool canPlay(const Rules& rules) {
    return rules.winLength == 5 && rules.size.columns >= 5 && rules.size.rows >= 5;
}

/// The engine's board. It keeps, for every empty cell and both colours, what a stone there would make.
/// Property tests hold it equal to `Position`.
class SearchBoard {
public:
    /// `weights` must outlive the board.
    /// @pre `position.rules().winLength == 5`
    explicit SearchBoard(const Position& position, const Weights& weights = Weights::builtIn());

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Colour turn() const { return turn_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    [[nodiscard]] std::uint64_t hashAfter(Cell cell) const;
    [[nodiscard]] const CellSet& emptyCells() const { return empty_; }
    [[nodiscard]] int emptyCount() const { return emptyCount_; }
    [[nodiscard]] const MoverTables& moverTables() const { return *tables_[turn_]; }

    /// The move made `age` moves before the latest; `noCell` if it was a pass or is not known.
    [[nodiscard]] Cell recentMove(int age = 0) const { return history_[ply_ - age].cell; }

    /// Places a stone for the side to move, or passes with `noCell`.
    /// @pre `cell` is empty.
    void play(Cell cell);
    void undo();

    // What `colour` would make by playing the empty `cell`.
    [[nodiscard]] Shape shape(Cell cell, Colour colour, int direction) const {
        return shapeIn(cells_[cell][colour].code, direction);
    }
    [[nodiscard]] ShapeCode shapeCode(Cell cell, Colour colour) const { return cells_[cell][colour].code; }
    [[nodiscard]] Combination combination(Cell cell, Colour colour) const {
        return cells_[cell][colour].combination;
    }
    [[nodiscard]] Threat threat(Cell cell, Colour colour) const {
        return facts_[colour][combination(cell, colour)].threat;
    }

    /// Whether `colour` could make `threat` anywhere. Not kept for `Threat::None`.
    [[nodiscard]] bool has(Colour colour, Threat threat) const { return count(colour, threat) > 0; }
    [[nodiscard]] int count(Colour colour, Threat threat) const {
        return threatCounts_[colour][static_cast<std::size_t>(threat)];
    }
    [[nodiscard]] const CellSet& cellsWith(Colour colour, Threat threat) const {
        return threatCells_[colour][static_cast<std::size_t>(threat)];
    }
    [[nodiscard]] bool hasFourMove(Colour colour) const {
        return has(colour, Threat::Four) || has(colour, Threat::FourPlus) || has(colour, Threat::FourThree) ||
               has(colour, Threat::OpenFour);
    }
    [[nodiscard]] CellSet fourMoves(Colour colour) const {
        return cellsWith(colour, Threat::Four) | cellsWith(colour, Threat::FourPlus) |
               cellsWith(colour, Threat::FourThree) | cellsWith(colour, Threat::OpenFour);
    }

    /// A bit for each threat from `Three` to `OpenFour` that `colour` could make.
    [[nodiscard]] int threatMask(Colour colour) const;

    /// Whether the empty `cell` looks like a foul for `colour`. Its threes may still be false.
    [[nodiscard]] bool looksLikeFoul(Cell cell, Colour colour) const {
        return facts_[colour][combination(cell, colour)].looksLikeFoul;
    }
    [[nodiscard]] bool isLegal(Cell cell, Colour colour) const {
        return !looksLikeFoul(cell, colour) || !isFoul(lines_, cell);
    }

    /// Empty cells within two points of a stone, or within three along a line.
    [[nodiscard]] CellSet cellsNearStones() const;

    [[nodiscard]] Window window(Cell cell, int direction) const { return lines_.window(cell, direction); }
    [[nodiscard]] const ShapeTable& shapeTable() const { return *shapeTable_; }

    /// The fitted estimate for the side to move.
    [[nodiscard]] Score evaluate() const;

private:
    /// Every line of the board as two bits a cell, with walls at both ends.
    class Lines {
    public:
        [[nodiscard]] Window window(Cell cell, int direction) const {
            return static_cast<Window>(line(cell, direction) >> shiftOf(cell, direction));
        }
        [[nodiscard]] std::uint64_t line(Cell cell, int direction) const {
            return bits_[direction][lineOf(cell, direction)];
        }
        /// How far into its line the window round `cell` starts.
        static constexpr int shiftOf(Cell cell, int direction) {
            return 2 * (direction == 1 ? toPoint(cell).row : toPoint(cell).column);
        }
        void flip(Cell cell, std::uint64_t contentBits) {
            for (int direction = 0; direction < directionCount; ++direction) {
                bits_[direction][lineOf(cell, direction)] ^= contentBits
                                                             << (shiftOf(cell, direction) + 2 * windowReach);
            }
        }

    private:
        static constexpr int lineOf(Cell cell, int direction) {
            const Point point = toPoint(cell);
            if (direction < 2) return direction == 0 ? point.row : point.column;
            return direction == 2 ? point.column - point.row + maxSide - 1 : point.column + point.row;
        }
        std::array<std::array<std::uint64_t, 2 * maxSide - 1>, directionCount> bits_{};
    };

    /// What a combination means for one colour, gathered so that an update touches one cache line.
    struct alignas(8) Facts {
        std::int16_t valueOnTurn = 0;
        std::int16_t valueOffTurn = 0;
        Threat threat = Threat::None;
        bool looksLikeFoul = false;
    };
    struct Prospect {
        ShapeCode code = 0;
        Combination combination = 0;
    };
    struct Change {
        Cell cell = 0;
        PerColour<Prospect> before;
    };
    struct ThreatChange {
        Cell cell = 0;
        Colour colour = Colour::Black;
        Threat from = Threat::None;
        Threat to = Threat::None;
    };
    struct Move {
        Cell cell = noCell;
        std::ptrdiff_t changesEnd = 0;
        std::ptrdiff_t threatChangesEnd = 0;
        PerColour<int> valuesBefore;
    };
    /// The working state of `play`, apart from the board so that it stays in registers.
    struct Update {
        PerColour<int> values;
        Change* change;
        ThreatChange* threatChange;
    };

    void account(Cell cell, Colour colour, int sign);
    void moveThreat(Cell cell, Colour colour, Threat from, Threat to);
    template <int Direction>
    void updateLine(Cell cell, Update& update);
    [[nodiscard]] bool isFoul(Lines lines, Cell cell) const;
    [[nodiscard]] Combination blackCombination(const Lines& lines, Cell cell) const;
    [[nodiscard]] bool isRealThree(const Lines& lines, Cell cell, int direction) const;

    Rules rules_;
    const ShapeTable* shapeTable_;
    const CombinationTable* combinations_ = &CombinationTable::instance();
    PerColour<const MoverTables*> tables_;
    PerColour<std::array<Facts, combinationCount>> facts_;
    Window reachMask_;

    Lines lines_;
    CellSet empty_;
    int emptyCount_ = 0;
    Colour turn_;
    std::uint64_t hash_ = 0;
    std::array<PerColour<Prospect>, cellCount> cells_{};
    PerColour<std::array<int, threatCount>> threatCounts_;
    PerColour<std::array<CellSet, threatCount>> threatCells_;
    PerColour<int> values_;  ///< The sum over all empty cells, if that colour is to move.

    std::vector<Move> history_;
    int ply_ = 1;  ///< Two moves are always there to look back on.
    std::vector<Change> changes_;
    std::vector<ThreatChange> threatChanges_;
};

/// A move that stays on the board for as long as this object lives.
class TrialMove {
public:
    TrialMove(SearchBoard& board, Cell cell) : board_(board) { board_.play(cell); }
    ~TrialMove() { board_.undo(); }
    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;

private:
    SearchBoard& board_;
};

}  // namespace gomoku::engine
