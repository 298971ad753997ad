#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/engine/cell.h"
#include "core/engine/line_kinds.h"
#include "core/engine/lines.h"
#include "core/engine/score.h"
#include "core/engine/threat.h"
#include "core/rules/position.h"

namespace gomoku::engine {

/// Whether the engine can play under `rules`: five in a row, on a board that has room for it.
[[nodiscard]] constexpr bool canPlay(const Rules& rules) {
    return rules.winLength == 5 && rules.size.columns >= 5 && rules.size.rows >= 5;
}

/// A move has changed the kind of one line through an empty cell.
struct LineChange {
    std::uint16_t cell;
    std::uint16_t direction;
    LineKinds::Kind from;
    LineKinds::Kind to;
};

/// The engine's board. For every empty cell and both colours it keeps what a stone there would
/// make, and it keeps the set of cells for each threat. Playing a move updates only the cells on
/// its four lines, and logs the changes so that `undo` can reverse them. Property tests hold it
/// equal to `Position`.
class SearchBoard {
public:
    /// @pre `position.rules().winLength == 5`
    explicit SearchBoard(const Position& position);

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Colour turn() const { return turn_; }
    [[nodiscard]] std::uint64_t hash() const { return hashAt(ply_); }
    [[nodiscard]] std::uint64_t hashAfter(Cell cell) const;
    [[nodiscard]] const CellSet& emptyCells() const { return empty_; }
    [[nodiscard]] int emptyCount() const { return emptyCount_; }
    [[nodiscard]] const Lines& lines() const { return lines_; }

    // The moves that led here, from which `Evaluator` catches up when it is asked. A move adds one
    // to the ply.
    [[nodiscard]] int ply() const { return ply_; }
    [[nodiscard]] int plyLimit() const { return static_cast<int>(history_.size()); }
    [[nodiscard]] Cell moveAt(int ply) const { return history_[ply].cell; }
    [[nodiscard]] std::uint64_t hashAt(int ply) const { return history_[ply].hash; }
    [[nodiscard]] std::span<const LineChange> changesAt(int ply) const {
        return {lineChanges_.data() + history_[ply - 1].lineChangesEnd,
                lineChanges_.data() + history_[ply].lineChangesEnd};
    }

    /// The move made `age` moves before the latest; `noCell` if it was a pass or is not known.
    [[nodiscard]] Cell recentMove(int age = 0) const { return history_[ply_ - age].cell; }

    /// Places a stone for the side to move, or passes with `noCell`.
    /// @pre `cell` is empty.
    void play(Cell cell);
    void undo();

    [[nodiscard]] LineKinds::Kind kind(Cell emptyCell, int direction) const {
        return kindsOf_[emptyCell][direction];
    }

    // What `colour` would make by playing the empty `cell`.
    [[nodiscard]] LineShape shape(Cell cell, Colour colour, int direction) const {
        return kinds_->descriptions()[kind(cell, direction)].shape[colour];
    }
    [[nodiscard]] ShapeCode shapeCode(Cell cell, Colour colour) const;

    /// As `shapeCode`, with each shape reduced by `baseShape`. It is stored, and so quicker.
    [[nodiscard]] ShapeCode baseCode(Cell cell, Colour colour) const {
        return cells_[cell][colour].code;
    }
    [[nodiscard]] Threat threat(Cell cell, Colour colour) const {
        return cells_[cell][colour].entry.threat;
    }

    /// What `colour` would make on the empty `cell`, if its line in `direction` were `window`.
    [[nodiscard]] ThreatTable::Entry threatWith(Cell cell, Colour colour, int direction,
                                                Window window) const {
        const LineShape shape = shapeTable_->shape(window, colour);
        return (*threatTables_[colour])[withShape(baseCode(cell, colour), direction, shape)];
    }

    /// Whether `colour` could make `threat` anywhere. Not kept for `Threat::None`.
    [[nodiscard]] bool has(Colour colour, Threat threat) const { return count(colour, threat) > 0; }
    [[nodiscard]] int count(Colour colour, Threat threat) const {
        return threatCounts_[colour][static_cast<std::size_t>(threat)];
    }
    [[nodiscard]] const CellSet& cellsWith(Colour colour, Threat threat) const {
        return threatCells_[colour][static_cast<std::size_t>(threat)];
    }
    /// Whether the side to move can win at once.
    [[nodiscard]] bool canMakeFive() const { return has(turn_, Threat::Five); }
    /// Whether the other side has a four on the board, and so threatens to make five.
    [[nodiscard]] bool facesFour() const { return has(opponent(turn_), Threat::Five); }
    /// The first cell on which `colour` would make five; `noCell` if there is none.
    [[nodiscard]] Cell fivePoint(Colour colour) const {
        return cellsWith(colour, Threat::Five).first();
    }
    [[nodiscard]] bool hasFourMove(Colour colour) const {
        return has(colour, Threat::Four) || has(colour, Threat::FourPlus) ||
               has(colour, Threat::FourThree) || has(colour, Threat::OpenFour);
    }
    [[nodiscard]] CellSet fourMoves(Colour colour) const {
        return cellsWith(colour, Threat::Four) | cellsWith(colour, Threat::FourPlus) |
               cellsWith(colour, Threat::FourThree) | cellsWith(colour, Threat::OpenFour);
    }

    /// Whether the empty `cell` looks like a foul for `colour`. Its threes may still be false.
    [[nodiscard]] bool looksLikeFoul(Cell cell, Colour colour) const {
        return cells_[cell][colour].entry.looksLikeFoul;
    }
    [[nodiscard]] bool isLegal(Cell cell, Colour colour) const {
        return !looksLikeFoul(cell, colour) || !isFoul(lines_, cell);
    }

    /// Empty cells within two points of a stone, or within three along a line.
    [[nodiscard]] CellSet cellsNearStones() const;

    [[nodiscard]] Window window(Cell cell, int direction) const {
        return lines_.window(cell, direction);
    }

private:
    struct alignas(4) CellThreat {
        ShapeCode code = 0;  ///< Of base shapes.
        ThreatTable::Entry entry;
    };
    struct Change {
        std::uint16_t cell = 0;
        Colour colour = Colour::Black;
        CellThreat before;
    };
    struct Move {
        Cell cell = noCell;
        int lineChangesEnd = 0;
        int changesEnd = 0;
        std::uint64_t hash = 0;
    };

    void countThreat(Cell cell, Colour colour, int sign);
    void setThreat(Cell cell, Colour colour, CellThreat after);
    void changeLines(Move& move);
    template <Colour Side>
    void changeThreats(Move& move, const LineChange* lines, std::uint64_t reshaped);
    [[nodiscard]] bool isFoul(Lines lines, Cell cell) const;
    [[nodiscard]] CellThreat threatOn(const Lines& lines, Cell cell, Colour colour) const;
    [[nodiscard]] bool isRealThree(const Lines& lines, Cell cell, int direction) const;

    Rules rules_;
    const ShapeTable* shapeTable_;
    const LineKinds* kinds_;
    PerColour<const ThreatTable*> threatTables_;
    Window reach_;

    Lines lines_;
    CellSet empty_;
    int emptyCount_ = 0;
    Colour turn_;
    std::array<std::array<LineKinds::Kind, directionCount>, cellCount> kindsOf_{};
    std::array<PerColour<CellThreat>, cellCount> cells_{};
    PerColour<std::array<int, threatCount>> threatCounts_;
    PerColour<std::array<CellSet, threatCount>> threatCells_;

    std::vector<Move> history_;
    int ply_ = 1;  ///< Starts at 1, so that `recentMove(1)` is always valid.
    std::vector<LineChange> lineChanges_;
    std::vector<Change> changes_;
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
