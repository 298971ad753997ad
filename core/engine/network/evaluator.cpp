#include "core/engine/network/evaluator.h"

#include <algorithm>

#include "core/engine/network/inputs.h"

namespace gomoku::engine {

Evaluator::Evaluator(const SearchBoard& board, const Weights& weights)
    : board_(board),
      network_(weights.network(board.rules().winRule)),
      lines_(board.lines()),
      reach_(Lines::reachOf(board.rules().winRule)),
      turn_(board.turn()),
      ply_(board.ply()),
      slots_(std::make_unique_for_overwrite<Features[]>(board.emptyCount() * (changesPerCell + 1))),
      replaced_(std::make_unique_for_overwrite<Replaced[]>(board.emptyCount() * (changesPerCell + 1))),
      levels_(std::make_unique_for_overwrite<Level[]>(board.plyLimit())) {
    fillSlots();
}

void Evaluator::fillSlots() {
    Level& level = levels_[ply_] = {.hash = board_.hash()};
    for (const Cell cell : board_.emptyCells()) {
        Features sum{};
        for (int direction = 0; direction < directionCount; ++direction) {
            kindsOf_[cell][direction] = network_.kinds.kind(lines_.window(cell, direction));
            const Features& row = network_.rowByKind[kindsOf_[cell][direction]];
            for (int index = 0; index < featureCount; ++index) {
                sum[index] = static_cast<std::int16_t>(sum[index] + row[index]);
            }
        }
        for (int index = 0; index < featureCount; ++index) {
            const auto clipped = std::clamp<std::int16_t>(sum[index], 0, featureScale);
            level.pooled[index] = static_cast<std::int16_t>(level.pooled[index] + clipped);
        }
        slotOf_[cell] = level.slotsEnd++;
        slots_[slotOf_[cell]] = sum;
    }
}

Score Evaluator::evaluate() {
    const std::int64_t logit = kernels_.value(network_.heads[board_.turn()], hidden());
    const auto score =
        static_cast<Score>(logit * static_cast<int>(scorePerLogit) / (activationScale << weightBits));
    return std::clamp(score, -maxEstimate, maxEstimate);
}

void Evaluator::scoreMoves(std::span<int> moves, Pressure pressure) {
    const Vector<hiddenCount>& context = hidden();
    const Network::Head& head = network_.heads[turn_];
    std::array<int, maxSide * maxSide> scores;
    std::ranges::transform(moves, scores.begin(), [&](Cell cell) { return slotOf_[cell]; });
    kernels_.scoreMoves(head, context, slots_.get(), std::span(scores).first(moves.size()));

    const Nearness<std::int16_t>& nearness = head.nearness[static_cast<std::size_t>(pressure)];
    const Offsets fromOtherLast(board_.recentMove(0));
    const Offsets fromOwnLast(board_.recentMove(1));
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Cell cell = moves[index];
        moves[index] = scores[index] + nearness.toOtherLast[fromOtherLast.of(cell)] +
                       nearness.toOwnLast[fromOwnLast.of(cell)];
    }
}

const Vector<hiddenCount>& Evaluator::hidden() {
    while (ply_ > board_.ply() || levels_[ply_].hash != board_.hashAt(ply_)) pop();
    while (ply_ < board_.ply()) push();
    Level& level = levels_[ply_];
    if (!level.hasHidden) {
        kernels_.firstLayer(network_.heads[turn_], level.pooled, threatFlags(board_), level.hidden);
        level.hasHidden = true;
    }
    return level.hidden;
}

/// Notes the changes along one line through `move`, each in the next free slot, and gives their number.
template <int Direction>
inline Evaluator::Slot Evaluator::changeLine(Cell move, Slot firstFree, LineChange* changes) {
    const LineKinds& kinds = network_.kinds;
    Replaced* const replaced = replaced_.get();
    unsigned slot = firstFree;
    lines_.forEachEmptyNear(move, Direction, reach_, [&](Cell cell, Window window) {
        const LineChange change{slotOf_[cell], kindsOf_[cell][Direction], kinds.kind(window)};
        *changes++ = change;
        replaced[slot] = {static_cast<std::uint16_t>(cell), Direction, change.slot, change.from};
        kindsOf_[cell][Direction] = change.to;
        slotOf_[cell] = static_cast<Slot>(slot++);
    });
    return static_cast<Slot>(slot - firstFree);
}

void Evaluator::push() {
    const Level& previous = levels_[ply_];
    Level& level = levels_[++ply_];
    level.pooled = previous.pooled;
    level.hash = board_.hashAt(ply_);
    level.move = board_.moveAt(ply_);
    level.slotsEnd = previous.slotsEnd;
    level.hasHidden = false;
    const Colour mover = std::exchange(turn_, opponent(turn_));
    if (level.move == noCell) return;

    lines_.toggle(level.move, mover);
    std::array<LineChange, 2 * changesPerCell> changes;
    level.slotsEnd += changeLine<0>(level.move, level.slotsEnd, changes.data());
    level.slotsEnd += changeLine<1>(level.move, level.slotsEnd, &changes[level.slotsEnd - previous.slotsEnd]);
    level.slotsEnd += changeLine<2>(level.move, level.slotsEnd, &changes[level.slotsEnd - previous.slotsEnd]);
    level.slotsEnd += changeLine<3>(level.move, level.slotsEnd, &changes[level.slotsEnd - previous.slotsEnd]);
    const std::size_t count = level.slotsEnd - previous.slotsEnd;
    kernels_.update(network_.rowByKind.data(), slots_.get(), slotOf_[level.move], {changes.data(), count},
                    slots_.get() + previous.slotsEnd, level.pooled);
}

void Evaluator::pop() {
    const Level& level = levels_[ply_--];
    turn_ = opponent(turn_);
    if (level.move == noCell) return;
    lines_.toggle(level.move, turn_);
    for (int slot = levels_[ply_].slotsEnd; slot < level.slotsEnd; ++slot) {
        const Replaced old = replaced_[slot];
        slotOf_[old.cell] = old.slot;
        kindsOf_[old.cell][old.direction] = old.kind;
    }
}

}  // namespace gomoku::engine
