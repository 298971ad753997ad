#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>

#include "core/formats/read.h"

namespace gomoku::formats {

/// UTF-8 SGF, which holds everything.
[[nodiscard]] std::string writeSgf(const Record& record);

/// Piskvork's format: the board's size and the main line. Players' names are left out, because
/// Piskvork would take them for the paths of engines.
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
    Information,
    GameBoundaries,  ///< Several games become one tree.
    MarkShapes,
    Removals,  ///< The lines in which a set-up takes stones off.
    Characters,
};

/// What a file's name asks for.
struct FileType {
    Format format = Format::Sgf;
    bool isCompressed = false;

    friend bool operator==(const FileType&, const FileType&) = default;
};

/// By the ending, in any case: .sgf, .sgf.gz, .lib, .psq or .txt.
[[nodiscard]] std::optional<FileType> fileTypeOfName(std::string_view name);

[[nodiscard]] std::string gzip(std::string_view bytes);

/// Why records cannot be written in a format at all.
enum class UnwritableReason : std::uint8_t { ReadOnlyFormat, BoardNot15x15 };

[[nodiscard]] std::optional<UnwritableReason> whyUnwritable(std::span<const Record> records,
                                                            Format format);

/// The bytes of a file that holds `records`. RenLib knows only its user's code page, so a library's
/// text is written in `olderEncoding`, or in GB18030 if that is empty.
/// @pre `!whyUnwritable(records, format)`, and `records` is not empty.
[[nodiscard]] std::string writeRecords(std::span<const Record> records, Format format,
                                       std::string_view olderEncoding = {});

/// What `writeRecords` would drop, given the same arguments.
/// @pre `!whyUnwritable(records, format)`
[[nodiscard]] std::set<Loss> lossesOf(std::span<const Record> records, Format format,
                                      std::string_view olderEncoding = {});

/// The main line as alternating moves from an empty board, for the formats that know no other way.
/// For `Psq`, set-up stones become moves where they can, and the line stops at a pass or a move out
/// of turn. For `MoveList` such a line gives no moves at all.
[[nodiscard]] std::vector<Action> plainMoves(const Record& record, Format format);

}  // namespace gomoku::formats
