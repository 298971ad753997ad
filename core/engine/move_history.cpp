#include "core/engine/move_history.h"

#include <algorithm>

#include "core/engine/network/network.h"

namespace gomoku::engine {

MoveHistory::MoveHistory(const SearchBoard& board, const Margins& margins,
                         PerColour<Success>& success)
    : board_(board), margins_(margins), success_(success) {
    killers_.fill(noCell);
    for (const Colour colour : colours) counters_[colour].fill(noCell);
}

MoveHistory::Advice MoveHistory::advice(int ply, Pressure pressure) const {
    const Colour mover = board_.turn();
    return {.success = success_[mover],
            .successWeight = margins_.historyWeight * policyScale,
            .killer = pressure == Pressure::Free ? killers_[ply] : noCell,
            .killerBonus = static_cast<int>(margins_.killerBonus * policyScale),
            .counter = counters_[mover][board_.recentMove()],
            .counterBonus = static_cast<int>(margins_.counterBonus * policyScale)};
}

void MoveHistory::noteRefutation(Cell move, std::span<const Cell> triedInVain, float depth, int ply,
                                 Pressure pressure) {
    const Colour mover = board_.turn();
    const float rate = std::min(margins_.historyRate * (1 + depth), 0.5F);
    const auto moveTowards = [&](Cell cell, float target) {
        std::atomic<float>& success = success_[mover][cell];
        const float before = success.load(std::memory_order_relaxed);
        success.store(before + rate * (target - before), std::memory_order_relaxed);
    };
    moveTowards(move, 1);
    for (const Cell other : triedInVain) moveTowards(other, -1);
    if (pressure == Pressure::Free) killers_[ply] = move;
    counters_[mover][board_.recentMove()] = move;
}

}  // namespace gomoku::engine
