#pragma once

#include "core/formats/reading.h"

/// One pair of functions for each format, in a source file of its own. `readRecords` chooses among them.
namespace gomoku::formats {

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

/// Moves as people type them, position text and board links. The input must have been through `halfWidth`.
[[nodiscard]] Read<Records> readMoveList(Reading& reading);

[[nodiscard]] bool looksLikeRenLib(std::string_view bytes);
/// The oldest libraries have no header, so this is only a guess, to be tried once all else has failed.
[[nodiscard]] bool looksLikeHeaderlessRenLib(std::string_view bytes);
/// All its comments and labels, one to a line and still in their author's encoding.
[[nodiscard]] std::string textInRenLib(std::string_view bytes);
[[nodiscard]] Read<Records> readRenLib(Reading& reading);

/// A count byte and a byte for each move. It has no signature either.
[[nodiscard]] bool looksLikePos(std::string_view bytes);
[[nodiscard]] Read<Records> readPos(Reading& reading);

}  // namespace gomoku::formats
