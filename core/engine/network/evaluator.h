#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/engine/network/kernels.h"
#include "core/engine/network/weights.h"
#include "core/engine/score.h"
#include "core/engine/search_board.h"

namespace gomoku::engine {

/// The network's opinion of a board. It catches up with the board's moves and undos only when it is
/// asked, so the many positions that are proved rather than estimated cost it nothing.
class Evaluator {
public:
    /// The arguments must outlive it, and `board` must not be undone beyond where it stands now.
    Evaluator(const SearchBoard& board, const Weights& weights);

    /// The estimate for the side to move.
    [[nodiscard]] Score evaluate();

    /// Replaces each cell in `moves` by its score, in `policyScale`.
    void scoreMoves(std::span<int> moves, Pressure pressure);

private:
    /// Features are never changed in place: new ones go into a fresh slot, so an undo only steps back.
    using Slot = std::uint16_t;

    /// The state after one move.
    struct Level {
        Features pooled;
        Vector<hiddenCount> hidden;
        std::uint64_t hash;
        Cell move;
        Slot slotsEnd;
        bool hasHidden;
    };
    /// What a line of a point was before a change.
    struct alignas(8) Replaced {
        std::uint16_t cell;
        std::uint16_t direction;
        Slot slot;
        std::uint16_t kind;
    };

    void fillSlots();
    [[nodiscard]] const Vector<hiddenCount>& hidden();
    void push();
    template <int Direction>
    [[nodiscard]] Slot changeLine(Cell move, Slot firstFree, LineChange* changes);
    void pop();

    const SearchBoard& board_;
    const Network& network_;
    const Kernels& kernels_ = Kernels::best();
    Lines lines_;
    Window reach_;
    Colour turn_;
    int ply_;
    std::array<Slot, cellCount> slotOf_{};
    std::array<std::array<std::uint16_t, directionCount>, cellCount> kindsOf_;
    std::unique_ptr<Features[]> slots_;
    std::unique_ptr<Replaced[]> replaced_;  ///< By the slot that took its place.
    std::unique_ptr<Level[]> levels_;       ///< By the board's ply.
};

}  // namespace gomoku::engine
