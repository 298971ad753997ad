#pragma once

#include <stop_token>
#include <unordered_map>

#include "core/game/game.h"
#include "core/game/join_notes.h"

namespace gomoku {

struct MergeReport {
    std::size_t addedMoves = 0;
    /// Where the other record's main line ends in the library.
    NodeId end = NodeId::Root;
};

/// What merging has worked out about one library. Without it, each further record would have to
/// search all the set-up positions and comments that the library has gathered. It holds until
/// anything else changes the library.
struct MergeIndex {
    /// The children of a node that has many, up to `last`.
    struct Fork {
        std::unordered_multimap<std::uint64_t, NodeId> byHash;  ///< Of the action and the set-up.
        std::vector<NodeId> silent;  ///< Those that leave the position as it is.
        std::optional<NodeId> last;
    };

    std::unordered_map<NodeId, Fork> forks;
    NoteJoiner notes;
};

/// Adds the lines of `other` to `library`, after those that it has. A line follows the library's
/// for as long as some turn or flip of the board makes them alike, and goes on from there turned in
/// that way, with its marks. Comments and labels are joined. The library keeps its own rules and
/// information.
///
/// A resignation or a flag fall is left out, and so are the steps of an opening rule that is not
/// the library's. A record that starts from other stones hangs below a node that sets them up.
/// `stop` cuts the work short.
/// @pre The boards are of one size, and the records are not the same object.
MergeReport mergeInto(Record& library, const Record& other, const std::stop_token& stop = {});
/// The same, for one of many records.
MergeReport mergeInto(Record& library, MergeIndex& index, const Record& other,
                      const std::stop_token& stop = {});

/// Adds what follows the root of `lines` at the cursor, as it stands, reusing the moves that are
/// there already. The cursor stays.
void addLines(Game& game, const GameTree& lines);

}  // namespace gomoku
