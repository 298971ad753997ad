#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>

#include "core/formats/read.h"

namespace gomoku::formats {

/// UTF-8 SGF, which holds everything.
[[nodiscard]] std::string writeSgf(const Record& record);

/// Piskvork's format: the board's size, the main line and the names.
[[nodiscard]] std::string writePsq(const Record& record);

/// One line: the main line's moves, or its final position where it cannot be told as moves.
[[nodiscard]] std::string writeMoveList(const Record& record);

/// "black=h8,i9 white=g7 turn=white"
[[nodiscard]] std::string writePosition(const Position& position);

/// The parts of a record that some format cannot hold.
enum class Loss : std::uint8_t {
    OtherGames,
    Variations,
    Comments,
    Marks,
    Moves,
    MoveOrder,
    Rules,
    Information
};

/// What writing `records` as `format` would drop.
/// @pre `format` is `Sgf`, `Psq` or `MoveList`.
[[nodiscard]] std::set<Loss> lossesOf(std::span<const Record> records, Format format);

/// @pre `format` is `Sgf`, `Psq` or `MoveList`, and `records` is not empty.
[[nodiscard]] std::string writeRecords(std::span<const Record> records, Format format);

/// The main line as alternating moves from an empty board, for the formats that know no other way.
/// For `Psq`, set-up stones become moves where they can, and the line stops at a pass or a move out
/// of turn. For `MoveList` such a line gives no moves at all.
[[nodiscard]] std::vector<Action> plainMoves(const Record& record, Format format);

}  // namespace gomoku::formats
