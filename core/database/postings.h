#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/database/lookup_result.h"

/// The inverted index of a game database: for each position, the games that reached it. An import
/// writes it in segments, each sorted by key and cut into blocks. So a new game only ever appends,
/// and the first moves, which nearly every game shares, are a few long runs of bytes rather than a
/// million rows.
namespace gomoku::postings {

/// A game at a position: its place in the segment, how it went on, and how it ended.
class Posting {
public:
    static constexpr std::uint32_t mostGames = 1U << 21U;
    /// The number of different values of `continuation`.
    static constexpr std::uint32_t continuations = 1U << 11U;

    explicit Posting(std::uint32_t bits) : bits_(bits) {}

    /// `next` is in the position's canonical orientation, and no move if the game stopped there.
    Posting(std::uint32_t game, Action next, GameResult result);

    [[nodiscard]] std::uint32_t bits() const { return bits_; }
    [[nodiscard]] std::uint32_t game() const { return bits_ / continuations; }

    /// The next move and the result together, as a posting of game 0.
    [[nodiscard]] std::uint32_t continuation() const { return bits_ % continuations; }
    [[nodiscard]] Action next(Colour turn) const;
    [[nodiscard]] GameResult result() const;

private:
    std::uint32_t bits_;
};

/// What a position is filed under. It is signed, as SQLite's numbers are.
[[nodiscard]] std::int64_t keyOf(const PositionKey& key, int winLength);

struct Entry {
    std::int64_t key = 0;
    Posting posting{0};
};

/// Sorts a segment's `entries`, and hands over each block with its last key. A game that comes to a
/// position twice is kept once.
void writeBlocks(std::vector<Entry>& entries,
                 const std::function<void(std::int64_t, std::span<const std::byte>)>& take);

/// The bits of the postings that `block` has for `key`, by game; nothing if the block is damaged.
[[nodiscard]] std::optional<std::vector<std::uint32_t>> find(std::span<const std::byte> block,
                                                             std::int64_t key);

/// `block` less the postings that `isUnwanted`; nothing if it is damaged.
[[nodiscard]] std::optional<std::vector<std::byte>> without(
    std::span<const std::byte> block, const std::function<bool(Posting)>& isUnwanted);

}  // namespace gomoku::postings
