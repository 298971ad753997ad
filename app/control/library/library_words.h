#pragma once

#include <QCoreApplication>

#include "core/database/position_index.h"

namespace gomoku {

/// Places in a tree, in the current language.
struct LibraryWords {
    Q_DECLARE_TR_FUNCTIONS(LibraryWords)
public:
    /// "H8 H9 I9": the moves that lead to a node.
    [[nodiscard]] static QString line(const GameTree& tree, NodeId id);
    /// Which way up the position is there, and whether the record goes on from it.
    [[nodiscard]] static QString transposition(const GameTree& tree,
                                               const PositionIndex::Match& place);
};

}  // namespace gomoku
