#include <iostream>
#include <set>
#include <utility>

#include "app/trainer/commands.h"
#include "core/formats/read.h"
#include "core/formats/write.h"
#include "core/training/puzzle_mine.h"

namespace gomoku::trainer {
namespace {

std::string placeOf(const Path& file, std::size_t index) {
    return file.string() + ", puzzle " + std::to_string(index + 1);
}

Result<std::vector<coach::Puzzle>> readPuzzles(const Path& file) {
    const auto bytes = readFile(file);
    if (!bytes) return tl::unexpected(bytes.error());
    const auto collection = formats::readRecords(*bytes, {});
    if (!collection) return fileError(file, "not a collection of positions");
    std::vector<coach::Puzzle> puzzles;
    for (const Record& record : collection->records) {
        auto puzzle = coach::Puzzle::of(record);
        if (!puzzle)
            return tl::unexpected(placeOf(file, puzzles.size()) + ": not a position to solve");
        puzzles.push_back(std::move(*puzzle));
    }
    return puzzles;
}

}  // namespace

Result<> minePuzzles(const MineOptions& options) {
    const auto rule = parseWinRule(options.rule);
    if (!rule) return tl::unexpected(options.rule + ": not a rule");
    if (Result<> usable = checkOutput(options.output, options.shards); !usable) return usable;
    training::PuzzleMine mine(*rule, options.perDifficulty,
                              options.wantsDefences ? coach::Goal::Defend : coach::Goal::Win);
    for (const Path& file : options.kept) {
        const auto puzzles = readPuzzles(file);
        if (!puzzles) return tl::unexpected(puzzles.error());
        for (const coach::Puzzle& puzzle : *puzzles) mine.keep(puzzle);
    }
    const auto games = readGames(options.shards);
    if (!games) return tl::unexpected(games.error());
    for (std::size_t index = 0; index < games->size() && !mine.isFull(); ++index)
        mine.addGame((*games)[index]);

    std::string text;
    for (const coach::Puzzle& puzzle : mine.puzzles()) text += formats::writeSgf(puzzle.toRecord());
    std::cerr << mine.puzzles().size() << " puzzles\n";
    return writeAtomically(options.output, text);
}

Result<> provePuzzles(const std::vector<Path>& files) {
    std::set<std::string> keys;
    for (const Path& file : files) {
        const auto puzzles = readPuzzles(file);
        if (!puzzles) return tl::unexpected(puzzles.error());
        for (std::size_t index = 0; index < puzzles->size(); ++index) {
            const coach::Puzzle& puzzle = (*puzzles)[index];
            if (!training::isSound(puzzle))
                return tl::unexpected(placeOf(file, index) + ": could not be proved");
            const bool isNew = keys.insert(puzzle.key()).second;
            if (!isNew) return tl::unexpected(placeOf(file, index) + ": repeats an earlier one");
        }
    }
    std::cout << keys.size() << " puzzles proved, all different\n";
    return {};
}

}  // namespace gomoku::trainer
