#include "app/trainer/puzzle_commands.h"

#include <iostream>

#include "core/formats/write.h"
#include "core/training/puzzle_mine.h"

namespace gomoku::trainer {

Result<> minePuzzles(const MineJob& job) {
    const auto rule = parseWinRule(job.rule);
    if (!rule) return tl::unexpected(job.rule + ": not a rule");
    const auto games = readGames(job.shards);
    if (!games) return tl::unexpected(games.error());
    training::PuzzleMine mine(*rule, job.perDifficulty);
    for (std::size_t index = 0; index < games->size() && !mine.isFull(); ++index) mine.dig((*games)[index]);

    std::string text;
    for (const coach::Puzzle& puzzle : mine.puzzles()) text += formats::writeSgf(puzzle.toRecord());
    std::cerr << mine.puzzles().size() << " puzzles\n";
    return writeWhole(job.output, text);
}

Result<> provePuzzles(const std::vector<Path>& files) {
    std::set<std::string> keys;
    for (const Path& file : files) {
        const auto bytes = contentsOf(file);
        if (!bytes) return tl::unexpected(bytes.error());
        const auto collection = formats::readRecords(*bytes, {});
        if (!collection) return tl::unexpected(file.string() + ": not a collection of positions");
        int number = 0;
        for (const Record& record : collection->records) {
            const std::string place = file.string() + ", puzzle " + std::to_string(++number);
            const auto puzzle = coach::Puzzle::of(record);
            if (!puzzle || !training::isSound(*puzzle))
                return tl::unexpected(place + ": no win could be proved");
            if (!keys.insert(puzzle->key()).second) return tl::unexpected(place + ": repeats an earlier one");
        }
    }
    std::cout << keys.size() << " puzzles proved, all different\n";
    return {};
}

}  // namespace gomoku::trainer
