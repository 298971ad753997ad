#include "core/database/postings.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace gomoku::postings {
namespace {

static_assert(std::endian::native == std::endian::little,
              "Blocks hold their numbers in this order.");

constexpr std::uint32_t resultCodes = 4;
constexpr int pointsInRow = 22;
constexpr std::uint32_t passCode = 510;
constexpr std::uint32_t noMoveCode = 511;
static_assert(maxSide <= pointsInRow);

/// Small enough to search from the start, and large enough that rows cost little.
constexpr std::size_t blockBytes = 1000;

std::uint32_t moveCodeOf(Action next) {
    if (next.isPlace()) return next.point().row * pointsInRow + next.point().column;
    return next.isMove() ? passCode : noMoveCode;
}

template <typename Number>
void appendNumber(std::vector<std::byte>& block, Number number) {
    block.resize(block.size() + sizeof number);
    std::memcpy(&block[block.size() - sizeof number], &number, sizeof number);
}

template <typename Number>
Number takeNumber(std::span<const std::byte>& bytes) {
    Number number = 0;
    std::memcpy(&number, bytes.data(), sizeof number);
    bytes = bytes.subspan(sizeof number);
    return number;
}

struct StoredList {
    std::int64_t key = 0;
    std::span<const std::byte> postings;
};

/// Takes the first list off `block`; nothing if it is damaged.
std::optional<StoredList> takeList(std::span<const std::byte>& block) {
    if (block.size() < sizeof(std::int64_t) + sizeof(std::uint32_t)) return std::nullopt;
    const auto key = takeNumber<std::int64_t>(block);
    const auto count = takeNumber<std::uint32_t>(block);
    if (count == 0 || count > block.size() / sizeof(std::uint32_t)) return std::nullopt;
    const StoredList list{key, block.first(count * sizeof(std::uint32_t))};
    block = block.subspan(list.postings.size());
    return list;
}

}  // namespace

Posting::Posting(std::uint32_t game, Action next, GameResult result)
    : bits_(game * continuations + moveCodeOf(next) * resultCodes +
            static_cast<std::uint32_t>(result)) {}

Action Posting::next(Colour turn) const {
    const std::uint32_t code = continuation() / resultCodes;
    if (code == noMoveCode) return {};
    if (code == passCode) return Action::pass(turn);
    return Action::place(
        turn, {static_cast<int>(code) % pointsInRow, static_cast<int>(code) / pointsInRow});
}

GameResult Posting::result() const {
    return static_cast<GameResult>(bits_ % resultCodes);
}

std::int64_t keyOf(const PositionKey& key, int winLength) {
    return static_cast<std::int64_t>(key.value() + static_cast<std::uint64_t>(winLength));
}

void writeBlocks(std::vector<Entry>& entries,
                 const std::function<void(std::int64_t, std::span<const std::byte>)>& take) {
    std::sort(entries.begin(), entries.end(), [](const Entry& left, const Entry& right) {
        return left.key != right.key ? left.key < right.key
                                     : left.posting.bits() < right.posting.bits();
    });
    const auto isRepeat = [](const Entry& left, const Entry& right) {
        return left.key == right.key && left.posting.game() == right.posting.game();
    };
    entries.erase(std::unique(entries.begin(), entries.end(), isRepeat), entries.end());

    std::vector<std::byte> block;
    for (auto entry = entries.begin(); entry != entries.end();) {
        const std::int64_t key = entry->key;
        const auto end =
            std::find_if(entry, entries.end(), [&](const Entry& next) { return next.key != key; });
        appendNumber(block, key);
        appendNumber(block, static_cast<std::uint32_t>(end - entry));
        for (; entry != end; ++entry) appendNumber(block, entry->posting.bits());
        if (block.size() >= blockBytes || end == entries.end()) {
            take(key, block);
            block.clear();
        }
    }
}

std::optional<std::vector<std::uint32_t>> find(std::span<const std::byte> block, std::int64_t key) {
    while (!block.empty()) {
        const std::optional<StoredList> list = takeList(block);
        if (!list) return std::nullopt;
        if (list->key != key) continue;
        std::vector<std::uint32_t> bits(list->postings.size() / sizeof(std::uint32_t));
        std::memcpy(bits.data(), list->postings.data(), list->postings.size());
        return bits;
    }
    return std::vector<std::uint32_t>();
}

std::optional<std::vector<std::byte>> without(std::span<const std::byte> block,
                                              const std::function<bool(Posting)>& isUnwanted) {
    std::vector<std::byte> rest;
    std::vector<std::uint32_t> kept;
    while (!block.empty()) {
        std::optional<StoredList> list = takeList(block);
        if (!list) return std::nullopt;
        kept.clear();
        while (!list->postings.empty()) {
            const auto bits = takeNumber<std::uint32_t>(list->postings);
            if (!isUnwanted(Posting(bits))) kept.push_back(bits);
        }
        if (kept.empty()) continue;
        appendNumber(rest, list->key);
        appendNumber(rest, static_cast<std::uint32_t>(kept.size()));
        for (const std::uint32_t bits : kept) appendNumber(rest, bits);
    }
    return rest;
}

}  // namespace gomoku::postings
