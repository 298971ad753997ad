#include "core/engine/move_picker.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/engine/network/network.h"

namespace gomoku::engine {
namespace {

constexpr int cellBits = 10;
static_assert(cellCount <= 1 << cellBits);

constexpr int noKey = std::numeric_limits<int>::min();

}  // namespace

void MoveHistory::Bonuses::addTo(std::span<int> scores, std::span<const Cell> cells) const {
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const float history = historyScores[cells[index]].load(std::memory_order_relaxed);
        scores[index] += static_cast<int>(history * historyWeight);
    }
    // A loop of its own becomes vector code, given a copy that the scores cannot overlap.
    const Bonuses own = *this;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        scores[index] += (cells[index] == own.killer ? own.killerBonus : 0) +
                         (cells[index] == own.counter ? own.counterBonus : 0);
    }
}

MoveHistory::MoveHistory(const SearchBoard& board, const Margins& margins,
                         PerColour<Scores>& historyScores)
    : board_(board), margins_(margins), scores_(historyScores) {
    killers_.fill(noCell);
    for (const Colour colour : colours) counters_[colour].fill(noCell);
}

MoveHistory::Bonuses MoveHistory::bonuses(int ply, Pressure pressure) const {
    const Colour mover = board_.turn();
    return {.historyScores = scores_[mover],
            .historyWeight = margins_.historyWeight * policyScale,
            .killer = pressure == Pressure::Free ? killers_[ply] : noCell,
            .killerBonus = static_cast<int>(margins_.killerBonus * policyScale),
            .counter = counters_[mover][board_.recentMove()],
            .counterBonus = static_cast<int>(margins_.counterBonus * policyScale)};
}

void MoveHistory::recordCutoff(Cell move, std::span<const Cell> triedBefore, float depth, int ply,
                               Pressure pressure) {
    const Colour mover = board_.turn();
    const float rate = std::min(margins_.historyRate * (1 + depth), 0.5F);
    const auto moveTowards = [&](Cell cell, float target) {
        std::atomic<float>& score = scores_[mover][cell];
        const float before = score.load(std::memory_order_relaxed);
        score.store(before + rate * (target - before), std::memory_order_relaxed);
    };
    moveTowards(move, 1);
    for (const Cell other : triedBefore) moveTowards(other, -1);
    if (pressure == Pressure::Free) killers_[ply] = move;
    counters_[mover][board_.recentMove()] = move;
}

MovePicker::MovePicker(Evaluator& evaluator, const Candidates& candidates, Cell skipped,
                       const MoveHistory::Bonuses* bonuses)
    : kernels_(evaluator.kernels()), skipped_(skipped) {
    std::array<Cell, maxSide * maxSide> room;
    std::size_t count = 0;
    for (const Cell cell : candidates.cells) room[count++] = cell;
    const std::span<const Cell> cells = std::span(room).first(count);

    evaluator.scoreMoves(cells, candidates.pressure, keys_);
    if (bonuses != nullptr) bonuses->addTo(keys_, cells);
    for (std::size_t index = 0; index < count; ++index)
        keys_[index] = keys_[index] * (1 << cellBits) + cells[index];

    constexpr std::size_t atOnce = Kernels::numbersAtOnce;
    std::fill_n(&keys_[count], atOnce, noKey);
    keyCount_ = (count + atOnce - 1) / atOnce * atOnce;
    nextKey_ = keyBelow(std::numeric_limits<int>::max());
    bestScore_ = nextKey_ >> cellBits;
}

int MovePicker::keyBelow(int bound) const {
    return kernels_.largestBelow(std::span(keys_).first(keyCount_), bound);
}

MovePicker::Move MovePicker::next() {
    while (nextKey_ != noKey) {
        const int key = std::exchange(nextKey_, keyBelow(nextKey_));
        const Cell cell = key & ((1 << cellBits) - 1);
        if (cell != skipped_)
            return {cell, static_cast<float>(bestScore_ - (key >> cellBits)) / policyScale};
    }
    return {};
}

}  // namespace gomoku::engine
