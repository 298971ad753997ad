#pragma once

#include <functional>
#include <map>
#include <vector>

#include <QJsonObject>

#include "app/control/base/files.h"
#include "core/coach/puzzle.h"
#include "core/formats/catalogue.h"

namespace gomoku {

enum class PuzzleSet : std::uint8_t { Lessons, Freestyle, Renju, Mistakes, File };

inline constexpr std::array<PuzzleSet, 5> puzzleSets{PuzzleSet::Lessons, PuzzleSet::Freestyle,
                                                     PuzzleSet::Renju, PuzzleSet::Mistakes, PuzzleSet::File};

/// The sets of puzzles, and how the user has done at each puzzle. Nothing is read until it is wanted.
class PuzzleBook {
public:
    explicit PuzzleBook(Folders folders) : folders_(std::move(folders)) {}

    /// The puzzles among `games`.
    [[nodiscard]] static std::vector<coach::Puzzle> puzzlesIn(const formats::Catalogue& games,
                                                              const std::stop_token& stop = {});

    [[nodiscard]] const std::vector<coach::Puzzle>& puzzles(PuzzleSet set);
    void setFile(std::vector<coach::Puzzle> puzzles) { sets_[PuzzleSet::File] = std::move(puzzles); }

    /// Adds those that are new to My mistakes, and gives their number.
    [[nodiscard]] Result<int> addMistakes(const std::vector<coach::Puzzle>& found);

    [[nodiscard]] bool isSolved(const coach::Puzzle& puzzle);
    [[nodiscard]] int solvedCount(PuzzleSet set);

    /// One that was failed, or solved only with help, comes back a few puzzles later.
    [[nodiscard]] Result<> note(const coach::Puzzle& puzzle, bool solvedAlone);

    /// The puzzle to do after `current`, or to start with: one that is due again, else the next unsolved.
    /// @pre The set is not empty.
    [[nodiscard]] int next(PuzzleSet set, std::optional<int> current);

    [[nodiscard]] PuzzleSet lastSet();
    [[nodiscard]] Result<> setLastSet(PuzzleSet set);

    /// Says, once, that a damaged file has been set aside.
    [[nodiscard]] QStringList takeProblems() { return std::exchange(problems_, {}); }

private:
    [[nodiscard]] const QJsonObject& progress();
    [[nodiscard]] Result<> store(const std::function<void(QJsonObject&)>& change);
    [[nodiscard]] std::vector<coach::Puzzle> readMistakes();

    Folders folders_;
    std::map<PuzzleSet, std::vector<coach::Puzzle>> sets_;
    std::optional<QJsonObject> progress_;
    QStringList problems_;
};

}  // namespace gomoku
