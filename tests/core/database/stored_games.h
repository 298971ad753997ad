#pragma once

#include <gmock/gmock.h>

#include "core/database/game_import.h"
#include "tests/support/reading.h"

namespace gomoku::test {

/// Throws if that fails.
inline void importInto(GameDatabase& database, const std::vector<Record>& games) {
    GameImport import(database);
    for (const Record& game : games) import.add(game).value();
    if (!import.commit("games", {})) throw std::runtime_error("the import failed");
}

inline GameDatabase databaseOf(std::string_view bytes) {
    GameDatabase database = GameDatabase::temporary().value();
    importInto(database, readAll(bytes));
    return database;
}

inline LookupResult explored(GameDatabase& database, const Position& position,
                             const GameFilter& filter = {}) {
    LookupResult lookup(position);
    const std::vector<GameId> games = database.explore(lookup, filter).value();
    EXPECT_EQ(std::ssize(games), lookup.position().results.games);
    return lookup;
}

/// "h9:3 i9:1 pass:1": the most played first, and then by name.
inline std::string movesOf(const LookupResult& lookup) {
    std::set<std::pair<int, std::string>> moves;
    for (const LookupMove& move : lookup.moves()) {
        moves.emplace(-move.results.games, move.point ? toText(*move.point) : "pass");
    }
    std::string text;
    for (const auto& [games, name] : moves)
        text += (text.empty() ? "" : " ") + name + ':' + std::to_string(-games);
    return text;
}

}  // namespace gomoku::test
