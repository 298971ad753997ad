#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include "core/rules/point.h"

namespace gomoku::engine {

/// A point as an array index: 32 cells to a row.
using Cell = int;

inline constexpr int cellsPerRow = 32;
inline constexpr int cellCount = maxSide * cellsPerRow;
inline constexpr Cell noCell = cellCount - 1;  ///< Off every board, but safe as an index.
inline constexpr int directionCount = lineSteps.size();

[[nodiscard]] constexpr Cell toCell(Point point) {
    return point.row * cellsPerRow + point.column;
}

[[nodiscard]] constexpr Point toPoint(Cell cell) {
    return {cell & (cellsPerRow - 1), cell >> std::countr_zero(unsigned{cellsPerRow})};
}

[[nodiscard]] constexpr int cellStep(int direction) {
    return lineSteps[direction].rows * cellsPerRow + lineSteps[direction].columns;
}

/// The distance in king's moves.
[[nodiscard]] inline int distanceBetween(Point first, Point second) {
    return std::max(std::abs(first.column - second.column), std::abs(first.row - second.row));
}

/// Whether two cells could be part of one five.
[[nodiscard]] constexpr bool sharesLine(Cell first, Cell second) {
    const int across = toPoint(first).column - toPoint(second).column;
    const int up = toPoint(first).row - toPoint(second).row;
    return (across == 0 || up == 0 || across == up || across == -up) && across * across <= 16 &&
           up * up <= 16;
}

/// A set of cells, one bit each, visited in ascending order.
class CellSet {
    static constexpr int wordCount = cellCount / 64;

public:
    class Iterator {
    public:
        explicit Iterator(const CellSet& set) : set_(set), bits_(set.words_[0]) {
            skipEmptyWords();
        }

        Cell operator*() const { return word_ * 64 + std::countr_zero(bits_); }
        bool operator!=(std::nullptr_t /*end*/) const { return bits_ != 0; }
        Iterator& operator++() {
            bits_ &= bits_ - 1;
            skipEmptyWords();
            return *this;
        }

    private:
        void skipEmptyWords() {
            while (bits_ == 0 && ++word_ < wordCount) bits_ = set_.words_[word_];
        }

        const CellSet& set_;
        std::uint64_t bits_;
        int word_ = 0;
    };

    [[nodiscard]] Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] static std::nullptr_t end() { return nullptr; }

    [[nodiscard]] bool contains(Cell cell) const { return (words_[cell >> 6] & bit(cell)) != 0; }
    [[nodiscard]] bool isEmpty() const { return !(begin() != end()); }
    [[nodiscard]] Cell first() const { return isEmpty() ? noCell : *begin(); }

    void add(Cell cell) { words_[cell >> 6] |= bit(cell); }
    void remove(Cell cell) { words_[cell >> 6] &= ~bit(cell); }
    void toggle(Cell cell) { words_[cell >> 6] ^= bit(cell); }

    /// The cells of one board row, a bit for each column.
    [[nodiscard]] std::uint32_t row(int row) const {
        return static_cast<std::uint32_t>(words_[row >> 1] >> ((row & 1) * cellsPerRow));
    }
    void addRow(int row, std::uint32_t columns) {
        words_[row >> 1] |= std::uint64_t{columns} << ((row & 1) * cellsPerRow);
    }

    CellSet& operator|=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word) words_[word] |= other.words_[word];
        return *this;
    }
    CellSet& operator&=(const CellSet& other) {
        for (int word = 0; word < wordCount; ++word) words_[word] &= other.words_[word];
        return *this;
    }
    friend CellSet operator|(CellSet left, const CellSet& right) { return left |= right; }
    friend CellSet operator&(CellSet left, const CellSet& right) { return left &= right; }
    friend bool operator==(const CellSet&, const CellSet&) = default;

private:
    static constexpr std::uint64_t bit(Cell cell) { return std::uint64_t{1} << (cell & 63); }

    std::array<std::uint64_t, wordCount> words_{};
};

}  // namespace gomoku::engine
