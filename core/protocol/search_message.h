#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/engine/score.h"
#include "core/rules/point.h"

namespace gomoku::protocol {

/// What one MESSAGE line says about a search.
struct SearchMessage {
    std::size_t rank = 0;  ///< From 0, among several lines of play.
    std::optional<int> depth;
    std::optional<std::uint64_t> nodes;
    std::optional<engine::Score> score;
    /// As written, from 0: a letter and a number if `hasLetters`, and otherwise x and y.
    std::vector<Point> moves;
    bool hasLetters = false;
};

/// Nothing unless the line has a score with a depth or with moves, or is a "Bestline". For example:
///
///     MESSAGE Depth 12-20 | Eval 135 | Time 210ms | H8 I9 G7
///     MESSAGE (2) 97 | 12-18 | I7 H7
///     MESSAGE depth 12-20 multipv 2 ev +M7 n 190K n/ms 900 tm 210 pv H8 I9
///     MESSAGE depth 1-26 ev 37.1 winrate 20.7 pv Of10 Xh10
[[nodiscard]] std::optional<SearchMessage> parseSearchMessage(std::string_view line);

}  // namespace gomoku::protocol
