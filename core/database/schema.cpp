#include "core/database/schema.h"

#include "core/database/line_index.h"
#include "core/formats/read.h"

namespace gomoku {
namespace {

constexpr std::int64_t applicationId = 0x476D6B75;  // "Gmku"
constexpr std::int64_t schemaVersion = 2;

/// The rows of `games` are kept narrow, because a filter may read them all.
constexpr const char* schemaTables = R"(
CREATE TABLE imports (
    id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, time INTEGER NOT NULL,
    games INTEGER NOT NULL);
CREATE TABLE names (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, result INTEGER NOT NULL, date INTEGER, opening TEXT,
    rule TEXT NOT NULL, opening_rule TEXT,
    black INTEGER REFERENCES names, white INTEGER REFERENCES names, event INTEGER REFERENCES names,
    moves INTEGER NOT NULL, fingerprint INTEGER NOT NULL);
CREATE INDEX games_by_black ON games (black) WHERE black IS NOT NULL;
CREATE INDEX games_by_white ON games (white) WHERE white IS NOT NULL;
CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL;
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE TABLE records (game INTEGER PRIMARY KEY REFERENCES games, sgf TEXT NOT NULL);
CREATE TABLE segments (first_game INTEGER PRIMARY KEY);
CREATE TABLE blocks (
    segment INTEGER NOT NULL REFERENCES segments, last_key INTEGER NOT NULL, postings BLOB NOT NULL,
    UNIQUE (segment, last_key));
)";

constexpr const char* tablesSinceVersion2 = R"(
CREATE TABLE copies (
    id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games,
    import INTEGER NOT NULL REFERENCES imports, sgf TEXT);
CREATE INDEX copies_by_game ON copies (game);
CREATE TABLE lines (
    key BLOB NOT NULL, game INTEGER NOT NULL REFERENCES games, round TEXT NOT NULL,
    result INTEGER NOT NULL, PRIMARY KEY (key, game)) WITHOUT ROWID;
)";

/// In version 1 a game belonged to one import, which named a range of ids.
constexpr const char* copiesFromRanges = R"(
INSERT INTO copies (game, import) SELECT games.id, imports.id FROM imports CROSS JOIN games
    WHERE games.id BETWEEN imports.first_game AND imports.first_game + imports.games - 1;
ALTER TABLE imports DROP COLUMN first_game;
)";

void indexStoredLines(sqlite::Connection& connection) {
    LineIndex lines(connection);
    sqlite::Statement games(connection,
                            "SELECT id, sgf FROM games JOIN records ON game = id "
                            "WHERE black IS NOT NULL AND white IS NOT NULL AND date % 100 != 0");
    while (games.step()) {
        // One damaged record must not keep the database from being added to.
        const auto read = formats::readRecords(games.text(1));
        if (!read) continue;
        const auto facts = GameFacts::of(read->records.front());
        if (facts && facts->line) lines.add(games.number(0), *facts->line);
    }
}

void stampVersion(sqlite::Connection& connection) {
    connection.execute(("PRAGMA user_version = " + std::to_string(schemaVersion)).c_str());
}

std::int64_t numberFrom(sqlite::Connection& connection, std::string_view sql) {
    return sqlite::Statement(connection, sql).nextNumber().value_or(0);
}

bool holdsNothing(sqlite::Connection& connection) {
    return numberFrom(connection, "PRAGMA application_id") == 0 &&
           numberFrom(connection, "SELECT count(*) FROM sqlite_master") == 0;
}

}  // namespace

DatabaseResult<bool> isBlank(sqlite::Connection& connection, const std::stop_token& stop) {
    sqlite::Transaction transaction(connection, sqlite::Transaction::Kind::Read, stop);
    return transaction.commit(holdsNothing(connection));
}

DatabaseResult<> createSchema(sqlite::Connection& connection, const std::stop_token& stop) {
    // These must precede the first table. The second makes the file shrink when an import is
    // removed.
    connection.execute("PRAGMA page_size = 16384; PRAGMA auto_vacuum = FULL");
    if (connection.error()) return tl::unexpected(*connection.error());

    sqlite::Transaction transaction(connection, sqlite::Transaction::Kind::Write, stop);
    // Another program may have come first.
    if (holdsNothing(connection)) {
        connection.execute(schemaTables);
        connection.execute(tablesSinceVersion2);
        connection.execute(("PRAGMA application_id = " + std::to_string(applicationId)).c_str());
        stampVersion(connection);
    }
    return transaction.commit();
}

DatabaseResult<> checkSchema(sqlite::Connection& connection, const std::stop_token& stop) {
    sqlite::Transaction transaction(connection, sqlite::Transaction::Kind::Read, stop);
    const bool isOurs = numberFrom(connection, "PRAGMA application_id") == applicationId;
    const bool isNewer = numberFrom(connection, "PRAGMA user_version") > schemaVersion;
    if (!isOurs) connection.fail(DatabaseError::Cause::NotOurs);
    if (isNewer) connection.fail(DatabaseError::Cause::NewerVersion);
    connection.execute("PRAGMA trusted_schema = OFF; PRAGMA cache_size = -32768");
    return transaction.commit();
}

void upgradeSchema(sqlite::Connection& connection) {
    // Another program may have upgraded it since it was opened.
    const std::int64_t version = numberFrom(connection, "PRAGMA user_version");
    if (version > schemaVersion) connection.fail(DatabaseError::Cause::NewerVersion);
    if (version >= schemaVersion) return;
    connection.execute(tablesSinceVersion2);
    connection.execute(copiesFromRanges);
    indexStoredLines(connection);
    stampVersion(connection);
}

}  // namespace gomoku
