#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "core/engine/threat.h"
#include "core/rules/rules.h"

namespace gomoku::engine {

/// How hard the mover is pressed. It changes what a good move looks like.
enum class Pressure : std::uint8_t { Free, FourThree, OpenThree };

inline constexpr int pressureCount = 3;

/// A bit for each threat from `Three` to `OpenFour` that a side could make somewhere.
inline constexpr int threatMaskCount = 64;

/// Offsets between two moves, up to symmetry, with everything beyond six points alike.
inline constexpr int offsetCount = 64;

/// Move scores are natural logarithms of odds, times this.
inline constexpr int policyScale = 128;

/// Values are scores times this, so that rounding errors stay small when summed over a board.
inline constexpr int valueScale = 16;

/// The fitted tables for one side to move.
struct MoverTables {
    using ByCombination = std::array<std::int16_t, combinationCount>;

    /// What an empty point is worth to the mover, by what each side would make there.
    ByCombination ownValue;
    ByCombination otherValue;
    /// Indexed by the mover's threat mask, then the other side's.
    std::array<std::array<std::int16_t, threatMaskCount>, threatMaskCount> threatValue;

    struct Policy {
        ByCombination own;
        ByCombination other;
        std::array<std::int16_t, offsetCount> fromOtherLast;
        std::array<std::int16_t, offsetCount> fromOwnLast;
    };
    std::array<Policy, pressureCount> policy;
};

/// Everything that the engine has learnt. Renju is lopsided, so each of its colours has tables of its own.
struct Weights {
    enum Role : std::uint8_t { Even, RenjuBlack, RenjuWhite, RoleCount };

    std::array<MoverTables, RoleCount> tables;

    [[nodiscard]] static constexpr Role roleOf(WinRule rule, Colour mover) {
        if (rule != WinRule::Renju) return Even;
        return mover == Colour::Black ? RenjuBlack : RenjuWhite;
    }
    [[nodiscard]] const MoverTables& forMover(WinRule rule, Colour mover) const {
        return tables[roleOf(rule, mover)];
    }

    /// The weights built into the program.
    [[nodiscard]] static const Weights& builtIn();

    /// A rough guess from the order of the shapes alone, for training to start from.
    [[nodiscard]] static std::unique_ptr<Weights> untrained();

    /// Null if `bytes` is not a weights file of this version.
    [[nodiscard]] static std::unique_ptr<Weights> fromBytes(std::string_view bytes);
    [[nodiscard]] std::string toBytes() const;
};

}  // namespace gomoku::engine
