#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include <tl/expected.hpp>

#include "core/game/record.h"

namespace gomoku::formats {

inline constexpr std::size_t maxFileBytes = std::size_t{256} << 20U;
inline constexpr std::size_t maxNodes = 20'000'000;
inline constexpr std::size_t maxGames = 1'000'000;

enum class Format : std::uint8_t { Sgf, RenLib, Psq, Pos, Rif, Contest, PlayOk, MoveList };

struct ReadError {
    enum class Cause : std::uint8_t {
        Empty,
        UnknownFormat,
        TooLarge,
        TooManyNodes,
        TooManyGames,
        Cancelled,
        UnknownEncoding,
        CutShort,
        Unexpected,  ///< `detail` does not belong where it stands.
        NotAPoint,
        OffBoard,
        Occupied,  ///< In a position, which names a point twice.
        BadSize,
        BadWinLength,
        RenjuNeedsFive,
        OtherGame,  ///< The file is a record of another game, or of a newer version of its format.
        BadXml,
        BadArchive,
    };

    Cause cause = Cause::UnknownFormat;
    std::string detail;  ///< The offending text, cut short.

    /// The place: a line and column from 1 in text, a byte offset in a binary file, or neither.
    int line = 0;
    int column = 0;
    std::optional<std::size_t> offset;
};

template <typename Value>
using Read = tl::expected<Value, ReadError>;

struct ReadOptions {
    /// For what the input does not state.
    Rules defaults;
    /// Replaces the win rule that the input states.
    std::optional<WinRule> winRule;
    /// An iconv name. If it is empty the encoding is detected.
    std::string encoding;
    /// Each line of a move list is a game or position of its own.
    bool gamePerLine = false;

    std::stop_token stop;
    /// Called now and then with the share that has been read, from 0 to 1.
    std::function<void(double)> progress;
};

struct Collection {
    Format format = Format::Sgf;
    std::vector<Record> records;  ///< Never empty.
};

/// Reads any format that we know, recognised by its content.
[[nodiscard]] Read<Collection> readRecords(std::string_view bytes, const ReadOptions& options = {});

}  // namespace gomoku::formats
