#pragma once

#include <map>
#include <vector>

#include "app/control/learn/learning_progress.h"
#include "core/course/practice.h"
#include "core/formats/catalogue.h"

namespace gomoku {

enum class PuzzleSet : std::uint8_t { Freestyle, Renju, Mistakes, File };

inline constexpr std::array<PuzzleSet, 4> puzzleSets{PuzzleSet::Freestyle, PuzzleSet::Renju,
                                                     PuzzleSet::Mistakes, PuzzleSet::File};

/// Ours, which are rated and tagged.
[[nodiscard]] constexpr bool isBuiltIn(PuzzleSet set) {
    return set < PuzzleSet::Mistakes;
}

/// The sets of puzzles, and how the user has done at them. Nothing is read until it is wanted.
class PuzzleBook {
public:
    /// Puzzles with their keys, which take a while to work out.
    struct Shelf {
        Shelf() = default;
        explicit Shelf(std::vector<coach::Puzzle> all);

        /// Notes what `coach::proved` has made of a puzzle.
        void settle(int index, std::optional<coach::Puzzle> proved);

        std::vector<coach::Puzzle> puzzles;
        std::vector<std::string> keys;
        std::map<int, bool> isSolvable;  ///< Of those that have been through `coach::proved`.
    };

    explicit PuzzleBook(Folders folders) : folders_(std::move(folders)), progress_(folders_) {}

    /// The puzzles among `games`.
    [[nodiscard]] static std::vector<coach::Puzzle> puzzlesIn(const formats::Catalogue& games,
                                                              const std::stop_token& stop = {},
                                                              std::optional<WinRule> unstated = {});
    /// The rules of the first game that states no win rule. The user is then asked for `unstated`.
    [[nodiscard]] static std::optional<Rules> assumedRulesIn(const formats::Catalogue& games);

    /// Easiest first. The first call reads them all, so make it on a worker. Any thread may call
    /// it.
    /// @pre `isBuiltIn(set)`
    [[nodiscard]] static const Shelf& builtIn(PuzzleSet set);

    [[nodiscard]] const std::vector<coach::Puzzle>& puzzles(PuzzleSet set) {
        return shelf(set).puzzles;
    }
    void setFile(Shelf shelf) { file_ = std::move(shelf); }

    /// Nothing until `settle` is told. The built-in puzzles are all proved already.
    [[nodiscard]] std::optional<bool> isSolvable(PuzzleSet set, int index);
    /// @pre `!isBuiltIn(set)`, and the set has been read.
    void settle(PuzzleSet set, int index, std::optional<coach::Puzzle> proved);

    /// Adds those that are new to My mistakes, and gives their number.
    [[nodiscard]] Result<int> addMistakes(const std::vector<coach::Puzzle>& found);

    [[nodiscard]] LearningProgress& progress() { return progress_; }
    [[nodiscard]] course::PuzzleProgress standing(PuzzleSet set, int index);
    [[nodiscard]] int solvedCount(PuzzleSet set);
    [[nodiscard]] int dueCount(PuzzleSet set);

    /// Someone who has none yet starts from the puzzles that they solved before there were ratings.
    [[nodiscard]] course::Rating rating();

    /// The first try at a built-in puzzle also moves the rating.
    [[nodiscard]] Result<> note(PuzzleSet set, int index, bool isSolvedAlone);

    /// The puzzle to do after `current`, or to start with: by the rating in a built-in set, the
    /// easiest of the mistakes, or a file's in order. Those that are due come first. Nothing if the
    /// set has none, or none of that `motif`. One that is known to have no solution is passed over.
    [[nodiscard]] std::optional<int> next(PuzzleSet set, std::optional<int> current = std::nullopt,
                                          std::optional<coach::Motif> motif = std::nullopt);

    /// In the freestyle set.
    [[nodiscard]] int puzzleOfDay();

    [[nodiscard]] PuzzleSet lastSet();
    [[nodiscard]] Result<> setLastSet(PuzzleSet set);

    /// Says, once, that a damaged file has been set aside.
    [[nodiscard]] QStringList takeProblems() {
        return std::exchange(problems_, {}) + progress_.takeProblems();
    }

private:
    [[nodiscard]] const Shelf& shelf(PuzzleSet set);
    [[nodiscard]] Result<std::vector<coach::Puzzle>> readMistakes();

    Folders folders_;
    LearningProgress progress_;
    std::optional<Shelf> mistakes_;
    Shelf file_;
    QStringList problems_;
};

}  // namespace gomoku
