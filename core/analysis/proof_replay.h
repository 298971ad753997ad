#pragma once

#include <cstdint>
#include <limits>
#include <unordered_map>

#include "core/analysis/proof.h"
#include "core/engine/budget.h"
#include "core/engine/search_board.h"

namespace gomoku::analysis {

/// Replays a part of a proof, unchanged, in another position than the one that it was made for. If
/// it still wins after some defence, that defence needs no answer of its own.
class ProofReplay {
public:
    static constexpr int anyNumber = std::numeric_limits<int>::max();
    static constexpr std::size_t defaultBytes = std::size_t{64} << 20U;

    /// The arguments must outlive it. Once `budget` is spent, everything fails. Its table is
    /// emptied whenever it has grown to `mostBytes`.
    ProofReplay(engine::SearchBoard& board, const Proof& proof, engine::Budget& budget,
                std::size_t mostBytes = defaultBytes)
        : board_(board), proof_(proof), budget_(budget), mostBytes_(mostBytes) {}

    /// With the attacker to move: whether he wins by this attack.
    [[nodiscard]] bool wins(Proof::Index attack);

    /// With the defender to move: whether the attack, which has been played, wins after `defence`.
    /// Of fours that are not listed, at most `delays` in a row are tried, `defence` among them.
    [[nodiscard]] bool winsAfter(Proof::Index attack, engine::Cell defence, int delays = anyNumber);

    /// With the defender to move: the cells outside which every move loses to `threat`.
    /// @pre `threat` wins after a pass.
    [[nodiscard]] engine::CellSet cellsThatMayStop(Proof::Index threat);

private:
    [[nodiscard]] bool attackHolds(Proof::Index attack, int delays);
    [[nodiscard]] bool meetsEveryDefence(Proof::Index attack, int delays);

    engine::SearchBoard& board_;
    const Proof& proof_;
    engine::Budget& budget_;
    std::size_t mostBytes_;
    std::unordered_map<std::uint64_t, bool> known_;
};

}  // namespace gomoku::analysis
