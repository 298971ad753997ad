#include "core/rules/position_key.h"

#include <algorithm>

namespace gomoku {
namespace {

/// Each fact that a key holds is hashed from a number of its own.
enum class KeyPart : std::uint8_t { BlackStone, WhiteStone, BoardSize, WhiteToMove };

constexpr std::uint64_t hashOf(KeyPart part, int column = 0, int row = 0) {
    return scrambled(static_cast<std::uint64_t>(part) << 16U |
                     static_cast<std::uint64_t>(column) << 8U | static_cast<std::uint64_t>(row));
}

/// `point` under each of `symmetries`. It is written out, as it runs for every move of a library.
std::array<Point, symmetries.size()> imagesOf(Point point, Size size) {
    const int left = point.column;
    const int below = point.row;
    const int right = size.columns - 1 - left;
    const int above = size.rows - 1 - below;
    return {{{left, below},
             {below, right},
             {right, above},
             {above, left},
             {right, below},
             {below, left},
             {left, above},
             {above, right}}};
}

}  // namespace

PositionKey::PositionKey(Size size) : size_(size) {
    for (std::size_t index = 0; index < symmetries.size(); ++index) {
        const Size turned = symmetries[index].apply(size);
        hashes_[index] = hashOf(KeyPart::BoardSize, turned.columns, turned.rows);
    }
}

PositionKey::PositionKey(const Board& board, Colour turn) : PositionKey(board.size()) {
    turn_ = turn;
    for (const Colour colour : colours) {
        for (const Point point : board.stonesOf(colour)) toggle(point, colour);
    }
}

void PositionKey::toggle(Point point, Colour colour) {
    const KeyPart part = colour == Colour::Black ? KeyPart::BlackStone : KeyPart::WhiteStone;
    const auto images = imagesOf(point, size_);
    for (std::size_t index = 0; index < images.size(); ++index) {
        hashes_[index] ^= hashOf(part, images[index].column, images[index].row);
    }
}

std::uint64_t PositionKey::value() const {
    // The least of eight numbers is a small one, so it is spread out again.
    const std::uint64_t stones = scrambled(std::ranges::min(hashes_));
    return turn_ == Colour::Black ? stones : stones ^ hashOf(KeyPart::WhiteToMove);
}

Symmetry PositionKey::toCanonical() const {
    return symmetries[std::ranges::min_element(hashes_) - hashes_.begin()];
}

Point PositionKey::canonical(Point point) const {
    const std::uint64_t least = std::ranges::min(hashes_);
    const auto images = imagesOf(point, size_);
    Point first{maxSide, maxSide};
    for (std::size_t index = 0; index < images.size(); ++index) {
        if (hashes_[index] == least) first = std::min(first, images[index]);
    }
    return first;
}

std::optional<Symmetry> PositionKey::symmetryTo(const PositionKey& other) const {
    if (turn_ != other.turn_) return std::nullopt;
    for (std::size_t index = 0; index < symmetries.size(); ++index) {
        if (hashes_[index] == other.hashes_.front()) return symmetries[index];
    }
    return std::nullopt;
}

std::vector<Symmetry> PositionKey::ownSymmetries() const {
    std::vector<Symmetry> own;
    for (std::size_t index = 0; index < symmetries.size(); ++index) {
        if (hashes_[index] == hashes_.front()) own.push_back(symmetries[index]);
    }
    return own;
}

}  // namespace gomoku
