#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/rules/position.h"
#include "core/rules/symmetry.h"

namespace gomoku {

/// A Zobrist hash of a board's size, its stones and the side to move. It keeps one hash for each of
/// the board's eight symmetries and uses the least, so it depends neither on the move order nor on
/// how the board is turned or flipped. The orientation with that least hash is the "canonical" one.
/// Databases store these values, so they must never change.
class PositionKey {
public:
    /// The empty board, with Black to move.
    explicit PositionKey(Size size = {});
    PositionKey(const Board& board, Colour turn);
    explicit PositionKey(const Position& position)
        : PositionKey(position.board(), position.turn()) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Colour turn() const { return turn_; }

    /// Puts a stone on an empty point, or takes that stone off again.
    void toggle(Point point, Colour colour);
    void setTurn(Colour turn) { turn_ = turn; }

    [[nodiscard]] std::uint64_t value() const;

    /// What turns the board to its canonical orientation, which all of its eight images share.
    [[nodiscard]] Symmetry toCanonical() const;

    /// Where `point` is in that orientation. Points that are alike in a symmetric position give the
    /// same.
    [[nodiscard]] Point canonical(Point point) const;

    /// What turns this position into `other`, if anything does. The identity comes first.
    [[nodiscard]] std::optional<Symmetry> symmetryTo(const PositionKey& other) const;

    /// The symmetries that leave the position as it is, beginning with the identity.
    [[nodiscard]] std::vector<Symmetry> ownSymmetries() const;

private:
    Size size_;
    Colour turn_ = Colour::Black;
    /// Of the board's image under each of `symmetries`.
    std::array<std::uint64_t, symmetries.size()> hashes_{};
};

/// SplitMix64's output function, which spreads any change of `bits` over the whole result.
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
}

}  // namespace gomoku
