#pragma once

#include "core/formats/write.h"

/// What the reader and the writer of RenLib's libraries agree on.
namespace gomoku::formats::renlib {

inline constexpr std::string_view signature = "\xFFRenLib\xFF";
inline constexpr std::size_t headerBytes = 20;
inline constexpr Size boardSize{15, 15};

enum Flag : unsigned {
    HasSibling = 0x80,
    HasNoChild = 0x40,
    OldComment = 0x20,
    Marked = 0x10,
    Comment = 0x08,
    Start = 0x04,
    NotAMove = 0x02,
    Extended = 0x01,
};

/// Keeps the flag `Start`, which marks the position that RenLib opens at, while a library is not
/// one.
inline constexpr std::string_view startProperty = "XSTART";

/// In the two further bytes of an extended entry.
inline constexpr unsigned labelFollows = 0x0001;

/// The side to move after `id`. A library stores no colours: they alternate, beginning with Black.
[[nodiscard]] inline Colour turnAfter(const GameTree& tree, NodeId id) {
    return id == NodeId::Root ? Colour::Black : opponent(tree.action(id).colour());
}

struct Library {
    std::string bytes;
    std::set<Loss> losses;
};

/// All the games as one tree.
/// @pre Their boards are of `boardSize`.
[[nodiscard]] Library write(std::span<const Record> records, std::string_view olderEncoding);

}  // namespace gomoku::formats::renlib
