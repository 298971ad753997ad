#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <span>
#include <stop_token>
#include <vector>

#include "core/database/game_filter.h"
#include "core/database/sqlite.h"
#include "core/game/record.h"

namespace gomoku {

/// Ids are never used again within one database. A game whose record changes gets a new id.
enum class GameId : std::uint32_t {};
enum class ImportId : std::int64_t {};

/// What a list shows of a game.
struct GameSummary {
    GameId id{};
    PerColour<std::string> players;
    std::string event;
    std::optional<GameDate> date;
    GameResult result = GameResult::Unknown;
    int moves = 0;
};

struct ImportSummary {
    ImportId id{};
    std::string name;
    std::chrono::sys_seconds time;
    int games = 0;  ///< With those that other imports brought too.
};

/// A collection of games in one SQLite file, which can be searched by position and filtered by
/// player, date and so on. `GameImport` adds games, and docs/database.md describes the file. Each
/// call is one transaction. One thread at a time may use it.
class GameDatabase {
public:
    /// Whether the file is an SQLite database, of ours or not. Ask this before opening a file that
    /// the user has named: on most systems, closing a database by plain I/O drops the locks of
    /// every connection to it.
    [[nodiscard]] static bool isSqlite(const std::filesystem::path& path);

    [[nodiscard]] static DatabaseResult<GameDatabase> open(const std::filesystem::path& path,
                                                           const std::stop_token& stop = {});
    /// A file that is there and is not a game database is left as it is.
    [[nodiscard]] static DatabaseResult<GameDatabase> openOrCreate(
        const std::filesystem::path& path, const std::stop_token& stop = {});
    /// An empty database that leaves no file behind.
    [[nodiscard]] static DatabaseResult<GameDatabase> temporary() { return openOrCreate({}); }

    /// Adds the games that reached the position and pass `filter` to `lookup`, and gives them,
    /// the first imported first. A filter is worked out when it is first used, and after that costs
    /// next to nothing.
    [[nodiscard]] DatabaseResult<std::vector<GameId>> explore(LookupResult& lookup,
                                                              const GameFilter& filter = {},
                                                              const std::stop_token& stop = {});

    /// All that pass `filter`, whatever their positions.
    [[nodiscard]] DatabaseResult<std::vector<GameId>> games(const GameFilter& filter = {},
                                                            const std::stop_token& stop = {});

    [[nodiscard]] DatabaseResult<std::vector<GameSummary>> summaries(std::span<const GameId> games);

    /// The whole record, with its variations and comments.
    [[nodiscard]] DatabaseResult<Record> record(GameId game);
    [[nodiscard]] DatabaseResult<std::string> sgf(std::span<const GameId> games,
                                                  const std::stop_token& stop = {});

    [[nodiscard]] DatabaseResult<int> gameCount(const std::stop_token& stop = {});

    /// The oldest first.
    [[nodiscard]] DatabaseResult<std::vector<ImportSummary>> imports(
        const std::stop_token& stop = {});

    /// Takes out the games that an import brought, and gives their number. A game that another
    /// import brought too stays, as that import had it.
    [[nodiscard]] DatabaseResult<int> remove(ImportId id, const std::stop_token& stop = {});

private:
    friend class GameImport;

    struct Selection {
        GameFilter filter;
        std::int64_t revision = 0;
        std::vector<bool> hasGame;
    };

    /// The games that were played under another win rule than `usual`.
    struct OtherRules {
        WinRule usual = WinRule::Freestyle;
        std::int64_t revision = 0;
        std::vector<WinRule> ruleOfGame;  ///< By id. Games beyond its end have the usual rule.
    };

    GameDatabase() = default;
    [[nodiscard]] static DatabaseResult<GameDatabase> connect(
        const std::filesystem::path& path, sqlite::Connection::IfMissing ifMissing,
        const std::stop_token& stop);
    [[nodiscard]] const std::vector<bool>& select(const GameFilter& filter);
    [[nodiscard]] const std::vector<WinRule>& rulesOfGames(WinRule usual);

    std::unique_ptr<sqlite::Connection> connection_;
    std::optional<Selection> selection_;
    std::optional<OtherRules> otherRules_;
};

}  // namespace gomoku
