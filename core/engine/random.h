#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gomoku::engine {

/// Scrambles the bits of `value` (the SplitMix64 finaliser).
[[nodiscard]] constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30U)) * 0xbf58476d1ce4e5b9ULL;
    value = (value ^ (value >> 27U)) * 0x94d049bb133111ebULL;
    return value ^ (value >> 31U);
}

/// Unlike the standard distributions, this gives the same numbers for a seed on every platform.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) : state_(scrambled(seed)) {}

    constexpr std::uint64_t next() { return scrambled(state_ += 0x9e3779b97f4a7c15ULL); }

    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) {
        return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1));
    }

    /// Above 0 and below 1.
    constexpr double fraction() { return (static_cast<double>(next() >> 12U) + 0.5) * 0x1p-52; }

    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t count = items.size(); count > 1; --count)
            std::swap(items[count - 1], items[next() % count]);
    }

private:
    std::uint64_t state_;
};

}  // namespace gomoku::engine
