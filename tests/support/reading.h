#pragma once

#include <stdexcept>

#include "core/formats/write.h"
#include "core/game/transform.h"
#include "tests/support/positions.h"

namespace gomoku::test {

/// Throws if `bytes` cannot be read.
inline std::vector<Record> readAll(std::string_view bytes,
                                   const formats::ReadOptions& options = {}) {
    auto collection = formats::readRecords(bytes, options);
    if (!collection) {
        throw std::runtime_error("read error " +
                                 std::to_string(static_cast<int>(collection.error().cause)) +
                                 " at '" + collection.error().detail + "'");
    }
    return std::move(collection->records);
}

inline Record readOne(std::string_view bytes, const formats::ReadOptions& options = {}) {
    return readAll(bytes, options).front();
}

/// Throws if `bytes` can be read.
inline formats::ReadError errorOf(std::string_view bytes,
                                  const formats::ReadOptions& options = {}) {
    const auto collection = formats::readRecords(bytes, options);
    if (collection) throw std::runtime_error("read without an error: " + std::string(bytes));
    return collection.error();
}

/// Whether one of `games` has a line that begins with `moves`, under some turn or flip of the
/// board.
inline bool hasLine(const std::vector<Record>& games, const std::vector<Action>& moves) {
    for (const Record& game : games) {
        for (const Symmetry symmetry : symmetries) {
            std::optional node = NodeId::Root;
            for (const Action move : moves) {
                if (node)
                    node = game.tree.childWith(*node,
                                               Transform{game.rules.size, symmetry}.apply(move));
            }
            if (node) return true;
        }
    }
    return false;
}

}  // namespace gomoku::test
