#include "core/database/position_index.h"

#include <algorithm>
#include <bit>

#include "core/database/position_walk.h"

namespace gomoku {

PositionIndex::PositionIndex(const Record& record, const std::stop_token& stop) {
    entries_.reserve(record.tree.size());
    toCanonical_.reserve(record.tree.size());
    PositionWalk walk(record);
    do {
        if (!walk.isNewPosition()) continue;
        entries_.push_back({walk.key().value(), walk.node()});
        const auto symmetry =
            std::ranges::find(symmetries, walk.key().toCanonical()) - symmetries.begin();
        toCanonical_.push_back(static_cast<std::uint8_t>(symmetry));
    } while (walk.next() && !stop.stop_requested());

    // Backwards, so that each bucket lists its entries in the order of the walk.
    buckets_.assign(std::bit_ceil(entries_.size()), none);
    for (std::size_t count = entries_.size(); count > 0; --count) {
        Entry& entry = entries_[count - 1];
        std::uint32_t& first = buckets_[bucketOf(entry.key)];
        entry.next = first;
        first = static_cast<std::uint32_t>(count - 1);
    }
}

std::vector<PositionIndex::Match> PositionIndex::find(const PositionKey& key) const {
    const std::uint64_t value = key.value();
    const Symmetry fromCanonical = key.toCanonical().inverse();
    std::vector<Match> matches;
    for (std::uint32_t index = buckets_[bucketOf(value)]; index != none;
         index = entries_[index].next) {
        if (entries_[index].key != value) continue;
        matches.push_back(
            {entries_[index].node, combined(symmetries[toCanonical_[index]], fromCanonical)});
    }
    return matches;
}

}  // namespace gomoku
