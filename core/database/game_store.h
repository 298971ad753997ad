#pragma once

#include "core/database/line_index.h"

namespace gomoku {

/// Changes the games of a database, inside the caller's write transaction, and keeps its indices in
/// step.
///
/// Each import keeps the copy of a game that it brought. The game's record is its copies joined, so
/// it loses nothing that any of them has, and an import can be taken out again as if it had never
/// been made.
class GameStore {
public:
    /// @pre The schema is the current one.
    explicit GameStore(sqlite::Connection& connection) : connection_(connection) {}

    [[nodiscard]] LineIndex& lines() { return lines_; }

    /// Gives the new game's id.
    std::int64_t add(std::int64_t import, const Record& record, const GameFacts& facts);
    void addCopy(std::int64_t import, std::int64_t game, const Record& record);

    /// Takes out the import's copies, and gives the number of games that had no other.
    int removeCopies(std::int64_t import);

    /// Joins the copies of the games that have gained or lost one, and writes the index. Gives the
    /// number of games whose records changed by that; they have new ids.
    int finish();

private:
    std::int64_t insert(const Record& record, const GameFacts& facts, std::string_view sgf);
    [[nodiscard]] std::optional<std::int64_t> idOfName(std::string_view name);
    [[nodiscard]] std::string sgfOf(std::int64_t game);
    bool rejoin(std::int64_t game);
    void drop(std::int64_t game);
    void writeSegment();
    void removeDroppedPostings();
    void removeDroppedPostingsOf(std::int64_t segment);

    sqlite::Connection& connection_;
    LineIndex lines_{connection_};
    sqlite::Statement findName_{connection_, "SELECT id FROM names WHERE name = ?"};
    sqlite::Statement addName_{connection_, "INSERT INTO names (name) VALUES (?)"};
    sqlite::Statement addGame_{
        connection_,
        "INSERT INTO games (result, date, opening, rule, opening_rule, black, white, "
        "event, moves, fingerprint) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"};
    sqlite::Statement dropGame_{connection_, "DELETE FROM games WHERE id = ?"};
    sqlite::Statement findRecord_{connection_, "SELECT sgf FROM records WHERE game = ?"};
    sqlite::Statement addRecord_{connection_, "INSERT INTO records (game, sgf) VALUES (?, ?)"};
    sqlite::Statement dropRecord_{connection_, "DELETE FROM records WHERE game = ?"};
    sqlite::Statement findCopies_{connection_, "SELECT sgf FROM copies WHERE game = ? ORDER BY id"};
    sqlite::Statement addCopy_{connection_,
                               "INSERT INTO copies (game, import, sgf) VALUES (?, ?, ?)"};
    sqlite::Statement moveCopies_{
        connection_,
        "UPDATE copies SET game = ?, sgf = nullif(coalesce(sgf, ?), ?) WHERE game = ?"};

    std::int64_t segment_ = 0;  ///< Its first game.
    std::vector<postings::Entry> entries_;
    std::vector<std::int64_t> toRejoin_;
    std::vector<std::int64_t> dropped_;
};

}  // namespace gomoku
