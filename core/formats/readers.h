#pragma once

#include "core/formats/reading.h"

/// One pair of functions for each format, in a source file of its own. `Source` chooses among them.
///
/// A `looksLike` function for text says whether the format begins at the start of that text. The
/// input of a format that people type or paste has been through `halfWidth`: that is all but SGF,
/// XML and JSON.
namespace gomoku::formats {

/// Where the first game starts, if any does near the start.
[[nodiscard]] std::optional<std::size_t> findSgf(std::string_view text);
[[nodiscard]] bool looksLikeSgf(std::string_view text);
[[nodiscard]] Read<Records> readSgf(Reading& reading);
/// One game, from the `source` that `readSgf` handed over with it.
[[nodiscard]] Read<Record> readSgfGame(Reading& reading, std::string_view source);

/// Piskvork's and the Gomocup judge's games.
[[nodiscard]] bool looksLikePsq(std::string_view text);
[[nodiscard]] Read<Records> readPsq(Reading& reading);

/// RenjuNet's XML database.
[[nodiscard]] bool looksLikeRif(std::string_view text);
[[nodiscard]] Read<Records> readRif(Reading& reading);

/// Chinese contest records, "C5".
[[nodiscard]] bool looksLikeContest(std::string_view text);
[[nodiscard]] Read<Records> readContest(Reading& reading);

[[nodiscard]] bool looksLikePlayOk(std::string_view text);
[[nodiscard]] Read<Records> readPlayOk(Reading& reading);

/// The puzzle sets of 开宝五子棋 and of lfz084's Renju tool.
[[nodiscard]] bool looksLikePuzzleJson(std::string_view text);
[[nodiscard]] Read<Records> readPuzzleJson(Reading& reading);

/// Boards drawn in text.
[[nodiscard]] bool looksLikeDiagram(std::string_view text);
[[nodiscard]] Read<Records> readDiagrams(Reading& reading);

/// Yixin-Board's .sav.
[[nodiscard]] bool looksLikeYixinSave(std::string_view text);
[[nodiscard]] Read<Records> readYixinSave(Reading& reading);

/// ShowRenju's .bdt, a game to a line.
[[nodiscard]] bool looksLikeShowRenju(std::string_view text);
[[nodiscard]] Read<Records> readShowRenju(Reading& reading);

/// Piskvork's openings: offsets from the centre, an opening to a line.
[[nodiscard]] bool looksLikeOpeningList(std::string_view text);
[[nodiscard]] Read<Records> readOpeningList(Reading& reading);

/// Moves as people type them, position text and board links.
[[nodiscard]] Read<Records> readMoveList(Reading& reading);

[[nodiscard]] bool looksLikeRenLib(std::string_view bytes);
/// The oldest libraries have no header, so this is only a guess, to be tried once all else has
/// failed.
[[nodiscard]] bool looksLikeHeaderlessRenLib(std::string_view bytes);
/// Its comments and labels that are not ASCII, one to a line and still in their author's encoding.
[[nodiscard]] std::string textInRenLib(std::string_view bytes);
[[nodiscard]] Read<Records> readRenLib(Reading& reading);

/// Rapfi's and Yixin's .db, unpacked. Each rule and board size in it becomes one tree.
[[nodiscard]] bool looksLikeEngineDatabase(std::string_view bytes);
[[nodiscard]] std::string textInEngineDatabase(std::string_view bytes);
[[nodiscard]] Read<Records> readEngineDatabase(Reading& reading);

/// A count byte and a byte for each move. It has no signature either.
[[nodiscard]] bool looksLikePos(std::string_view bytes);
[[nodiscard]] Read<Records> readPos(Reading& reading);

}  // namespace gomoku::formats
