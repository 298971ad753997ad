#include "app/trainer/commands.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <memory>
#include <set>
#include <span>
#include <utility>

#include "core/engine/random.h"
#include "core/formats/read.h"
#include "core/formats/write.h"
#include "core/match/match.h"
#include "core/match/player.h"
#include "core/training/puzzle_mine.h"

namespace gomoku::trainer {
namespace {

constexpr std::size_t transpositionTableBytes = std::size_t{1} << 21U;

void reportProgress(std::int64_t done, std::int64_t total) {
    if (done % 100 == 0 || done == total) std::cerr << done << " of " << total << " games\n";
}

void reportEpoch(const training::Fit& fit) {
    std::cerr << "epoch " << fit.epochsDone() << " on " << fit.sampleCount() << " positions: ";
    if (!fit.hasHeldOut()) {
        std::cerr << "too few games to hold any out and measure the loss\n";
        return;
    }
    const training::Loss loss = fit.heldOutLoss();
    std::cerr << "held-out value loss " << loss.value << ", policy loss " << loss.policy
              << ", draw loss " << loss.draw << ", swing loss " << loss.swing << '\n';
}

bool isSameFile(const Path& first, const Path& second) {
    std::error_code absent;
    return std::filesystem::equivalent(first, second, absent);
}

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

Result<> checkWeightsOutput(const Path& output) {
    const auto replaced = readReplaced(output);
    if (!replaced) return tl::unexpected(replaced.error());
    if (replaced->empty() || looksLikeWeights(*replaced)) return {};
    return fileError(output, "holds something other than weights, which would be lost");
}

/// A user's own puzzles cannot be told from mined ones, so only a file that is `kept` is replaced.
Result<> checkPuzzleOutput(const Path& output, const std::vector<Path>& kept) {
    const auto replaced = readReplaced(output);
    if (!replaced) return tl::unexpected(replaced.error());
    const auto isOutput = [&](const Path& file) { return isSameFile(file, output); };
    if (replaced->empty() || std::ranges::any_of(kept, isOutput)) return {};
    return fileError(output, "exists, and what it holds would be lost");
}

Result<> writePuzzles(const std::vector<coach::Puzzle>& puzzles, const Path& output) {
    std::string text;
    for (const coach::Puzzle& puzzle : puzzles) text += formats::writeSgf(puzzle.toRecord());
    std::cerr << puzzles.size() << " puzzles\n";
    return writeAtomically(output, text);
}

}  // namespace

Result<> selfPlay(const SelfPlayOptions& options) {
    const auto weights = loadWeights(options.weights);
    if (!weights) return tl::unexpected(weights.error());
    const auto earlier = resumeShard(options.shard);
    if (!earlier) return tl::unexpected(earlier.error());
    int played = static_cast<int>(earlier->size());
    std::ofstream file(options.shard, std::ios::binary | std::ios::app);
    while (file && played < options.games) {
        const auto game = training::playSelf(training::mixedRules(played), **weights, options.nodes,
                                             engine::scrambled(options.seed) + played,
                                             options.exploringShare, options.lines);
        file << toLine(game) << '\n' << std::flush;
        reportProgress(++played, options.games);
    }
    if (!file) return fileError(options.shard, "cannot be written");
    return {};
}

Result<> addSideLines(const SideLinesOptions& options) {
    const auto weights = loadWeights(options.weights);
    if (!weights) return tl::unexpected(weights.error());
    const auto games = readGames({options.games});
    if (!games) return tl::unexpected(games.error());
    if (games->front().isSideLine) return fileError(options.games, "holds side lines, not games");
    if (isSameFile(options.games, options.output))
        return fileError(options.output, "side lines need a shard of their own");
    const auto earlier = resumeShard(options.output);
    if (!earlier) return tl::unexpected(earlier.error());

    const auto linesOfGame = [&](int index) {
        return training::sideLines((*games)[index], options.linesPerGame, **weights, options.nodes,
                                   engine::scrambled(options.seed) + index);
    };
    const int done = static_cast<int>(earlier->size());
    // The search is deterministic, so repeating the last side line checks the games and settings.
    if (done > 0) {
        const int index = (done - 1) / options.linesPerGame;
        const int line = (done - 1) % options.linesPerGame;
        if (index >= std::ssize(*games) ||
            toLine(linesOfGame(index)[line]) != toLine(earlier->back())) {
            return fileError(options.output, "was begun with other games or settings");
        }
    }

    std::ofstream file(options.output, std::ios::binary | std::ios::app);
    int skipped = done % options.linesPerGame;
    for (int index = done / options.linesPerGame; file && index < std::ssize(*games); ++index) {
        const auto lines = linesOfGame(index);
        for (const auto& line : std::span(lines).subspan(std::exchange(skipped, 0)))
            file << toLine(line) << '\n';
        file.flush();
        reportProgress(index + 1, std::ssize(*games));
    }
    if (!file) return fileError(options.output, "cannot be written");
    return {};
}

Result<> fit(const FitOptions& options) {
    if (Result<> usable = checkWeightsOutput(options.output); !usable) return usable;
    auto start = training::randomModel(options.settings.seed);
    if (!options.start.empty()) {
        const auto weights = loadWeights(options.start);
        if (!weights) return tl::unexpected(weights.error());
        start = (*weights)->toFloats();
    }

    training::Fit fit(*start, options.settings);
    const auto add = [&](const training::TrainingGame& game) { fit.add(game); };
    if (Result<> read = forEachGame(options.shards, add); !read) return read;
    const Path checkpoint = Path(options.output) += ".checkpoint";
    if (const auto bytes = readFile(checkpoint); bytes && !fit.resume(*bytes))
        return fileError(checkpoint, "is of another fit; remove it to start afresh");
    while (fit.epochsDone() < options.settings.epochs) {
        fit.runEpoch();
        reportEpoch(fit);
        if (Result<> saved = writeAtomically(checkpoint, fit.checkpoint()); !saved) return saved;
    }
    Result<> saved = writeAtomically(options.output, engine::Weights(fit.model()).toBytes());
    if (saved) std::filesystem::remove(checkpoint);
    return saved;
}

Result<> duel(const DuelOptions& options) {
    const auto rule = parseWinRule(options.rule);
    if (!rule) return tl::unexpected(options.rule + ": not a rule");
    match::MatchPlan plan{.rules = {.winRule = *rule},
                          .games = options.games,
                          .parallel = options.parallel,
                          .seed = options.seed};
    for (const Seat seat : seats) {
        auto loaded = loadWeights(options.weights[seat]);
        if (!loaded) return tl::unexpected(loaded.error());
        plan.players[seat] = [weights = std::shared_ptr(std::move(*loaded)),
                              nodes = options.nodes](std::uint64_t /*seed*/) {
            return std::make_unique<match::FixedNodesPlayer>(
                engine::Engine(transpositionTableBytes, *weights), nodes);
        };
    }
    const auto report = [&](const match::PlayedGame& /*game*/, const match::Standing& standing) {
        reportProgress(standing.played, options.games);
    };
    const match::Tally tally = match::playMatch(plan, {.onGame = report}).tally;
    std::cout << "won " << tally.wins << ", lost " << tally.losses << ", drawn " << tally.draws
              << ": Elo " << std::lround(tally.elo()) << " +- " << std::lround(tally.margin())
              << '\n';
    return {};
}

Result<> calibration(const std::vector<Path>& shards) {
    const auto games = readGames(shards);
    if (!games) return tl::unexpected(games.error());
    if (std::ranges::all_of(*games, &training::TrainingGame::isSideLine)) {
        return tl::unexpected<std::string>(
            "the shards hold only side lines, which have no results");
    }
    struct Band {
        int positions = 0;
        double chances = 0;
        double results = 0;
    };
    std::array<Band, 10> bands;
    for (const training::TrainingGame& game : *games) {
        if (game.isSideLine) continue;
        for (std::size_t index = 0; index < game.moves.size(); ++index) {
            const auto score = game.moves[index].score;
            if (!score || engine::isDecisive(*score)) continue;
            const double chance = engine::winChance(*score);
            Band& band =
                bands[std::min(static_cast<std::size_t>(chance * bands.size()), bands.size() - 1)];
            ++band.positions;
            band.chances += chance;
            band.results +=
                game.winner ? static_cast<double>(game.winner == colours[index % 2]) : 0.5;
        }
    }
    std::cout << "positions  chance  result\n" << std::fixed << std::setprecision(3);
    for (const Band& band : bands) {
        if (band.positions == 0) continue;
        std::cout << std::setw(9) << band.positions << std::setw(8) << band.chances / band.positions
                  << std::setw(8) << band.results / band.positions << '\n';
    }
    return {};
}

Result<> minePuzzles(const MineOptions& options) {
    const auto rule = parseWinRule(options.rule);
    if (!rule) return tl::unexpected(options.rule + ": not a rule");
    if (Result<> usable = checkPuzzleOutput(options.output, options.kept); !usable) return usable;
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

    return writePuzzles(mine.puzzles(), options.output);
}

Result<> mineStarters(const StarterOptions& options) {
    return checkPuzzleOutput(options.output, {}).and_then([&] {
        return writePuzzles(training::starterPuzzles(options.perMotif, options.games),
                            options.output);
    });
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
