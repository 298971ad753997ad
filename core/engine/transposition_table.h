#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>

#include "core/engine/cell.h"
#include "core/engine/score.h"

namespace gomoku::engine {

enum class Bound : std::uint8_t { None, Upper, Lower, Exact };

/// What earlier searches found, shared by all threads. An entry is one atomic word, so it needs no
/// lock.
class TranspositionTable {
public:
    struct Entry {
        Cell move = noCell;
        Score score = 0;
        float depth = 0;
        Bound bound = Bound::None;

        /// Whether it is the network's estimate of a leaf. The bound is exact once fours have been
        /// tried there.
        [[nodiscard]] bool isStaticEval() const { return depth == 0 && !isDecisive(score); }

        /// Whether the score alone answers a search with this window.
        [[nodiscard]] bool cutsOff(Score alpha, Score beta) const {
            return (bound != Bound::Upper && score >= beta) ||
                   (bound != Bound::Lower && score <= alpha);
        }
    };

    /// Takes at most `bytes`, and less if the system will not give that much.
    explicit TranspositionTable(std::size_t bytes);

    /// Makes what is stored so far the first to be replaced.
    void beginSearch() { ++generation_; }

    /// Wins and losses count their plies from the root, so both calls take the node's distance from
    /// it.
    [[nodiscard]] std::optional<Entry> find(std::uint64_t hash, int ply) const;
    void store(std::uint64_t hash, int ply, Entry entry);

    void prefetch([[maybe_unused]] std::uint64_t hash) const {
#if defined(__GNUC__)
        __builtin_prefetch(&bucketOf(hash));
#endif
    }

private:
    using Bucket = std::array<std::atomic<std::uint64_t>, 2>;
    struct Free {
        void operator()(Bucket* buckets) const { std::free(buckets); }
    };

    [[nodiscard]] Bucket& bucketOf(std::uint64_t hash) const {
        return buckets_.get()[hash & mask_];
    }

    std::unique_ptr<Bucket, Free> buckets_;
    std::uint64_t mask_ = 0;
    unsigned generation_ = 0;
};

}  // namespace gomoku::engine
