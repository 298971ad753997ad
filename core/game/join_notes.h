#pragma once

#include <map>
#include <unordered_map>

#include "core/game/game_tree.h"

namespace gomoku {

/// Adds to the notes of a tree's nodes, so that nothing is lost and nothing is said twice. An
/// addition takes time by its own length, however much the node has gathered. It serves one tree,
/// whose comments and marks nothing else may change meanwhile.
class NoteJoiner {
public:
    /// `addition` goes on a new line, unless its lines are there already.
    void joinComment(GameTree& tree, NodeId id, const std::string& addition);
    /// Two labels on one point become one, such as "A/win".
    void joinMark(GameTree& tree, NodeId id, const Mark& addition);

private:
    /// A node, and 0 for its comment or else the number of a mark, from 1.
    using TextId = std::pair<NodeId, std::size_t>;

    /// Where each part of a long text starts, by the part's hash. Parts are what separators divide.
    struct PartIndex {
        std::unordered_map<std::size_t, std::vector<std::size_t>> starts;
        std::size_t next = 0;  ///< The start of the first part that is not indexed yet.
    };

    void join(TextId id, std::string& text, const std::string& addition, char separator);
    [[nodiscard]] bool has(TextId id, std::string_view text, std::string_view addition,
                           char separator);

    std::map<TextId, PartIndex> indices_;
};

}  // namespace gomoku
