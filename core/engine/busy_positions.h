#pragma once

#include <array>
#include <atomic>
#include <cstdint>

namespace gomoku::engine {

/// The positions that some thread is searching now, so that the others can do something else first.
/// It may forget one or mistake one for another, which only costs time.
class BusyPositions {
public:
    [[nodiscard]] bool contains(std::uint64_t hash) const {
        return slots_[hash % slotCount].load(std::memory_order_relaxed) == hash;
    }
    void add(std::uint64_t hash) {
        slots_[hash % slotCount].store(hash, std::memory_order_relaxed);
    }
    void remove(std::uint64_t hash) {
        slots_[hash % slotCount].compare_exchange_strong(hash, 0, std::memory_order_relaxed);
    }

private:
    static constexpr std::size_t slotCount = 1024;

    std::array<std::atomic<std::uint64_t>, slotCount> slots_{};
};

}  // namespace gomoku::engine
