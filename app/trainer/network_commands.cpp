#include "app/trainer/network_commands.h"

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <utility>

#include "core/engine/random.h"
#include "core/match/match.h"
#include "core/match/player.h"
#include "core/training/self_play.h"

namespace gomoku::trainer {
namespace {

constexpr std::size_t entrantHashBytes = std::size_t{1} << 21U;

/// Takes off a last line that was cut short, so that more can be added.
Result<std::vector<training::TrainingGame>> gamesKeptIn(const Path& path) {
    if (!std::filesystem::exists(path)) return {};
    auto shard = readShard(path);
    if (!shard) return tl::unexpected(shard.error());
    std::error_code error;
    std::filesystem::resize_file(path, shard->completeBytes, error);
    if (error) return tl::unexpected(path.string() + ": " + error.message());
    return std::move(shard->games);
}

void reportEpoch(const training::Fit& fit) {
    std::cerr << "epoch " << fit.epochsDone() << " on " << fit.sampleCount() << " positions: ";
    if (!fit.hasHeldOut()) {
        std::cerr << "too few games to hold any out and measure the loss\n";
        return;
    }
    const training::Loss loss = fit.heldOutLoss();
    std::cerr << "held-out value loss " << loss.value << ", policy loss " << loss.policy
              << ", draw loss " << loss.draw << '\n';
}

}  // namespace

Result<> selfPlay(const SelfPlayJob& job) {
    const auto weights = loadWeights(job.weights);
    if (!weights) return tl::unexpected(weights.error());
    const auto earlier = gamesKeptIn(job.shard);
    if (!earlier) return tl::unexpected(earlier.error());
    int played = static_cast<int>(earlier->size());
    std::ofstream file(job.shard, std::ios::binary | std::ios::app);
    while (file && played < job.games) {
        const auto game =
            training::playSelf(training::mixedRules(played), **weights, job.nodes,
                               engine::scrambled(job.seed) + played, job.exploringShare, job.lines);
        file << toLine(game) << '\n' << std::flush;
        if (++played % 100 == 0) std::cerr << played << " of " << job.games << " games\n";
    }
    if (!file) return tl::unexpected(job.shard.string() + ": cannot be written");
    return {};
}

Result<> addSideLines(const SideLinesJob& job) {
    const auto weights = loadWeights(job.weights);
    if (!weights) return tl::unexpected(weights.error());
    const auto games = readGames({job.games});
    if (!games) return tl::unexpected(games.error());
    if (games->front().isSideLine)
        return tl::unexpected(job.games.string() + ": holds side lines, not games");
    if (std::error_code absent; std::filesystem::equivalent(job.games, job.output, absent)) {
        return tl::unexpected(job.output.string() + ": side lines need a shard of their own");
    }
    const auto earlier = gamesKeptIn(job.output);
    if (!earlier) return tl::unexpected(earlier.error());

    const auto linesOfGame = [&](int index) {
        return training::sideLines((*games)[index], job.linesPerGame, **weights, job.nodes,
                                   engine::scrambled(job.seed) + index);
    };
    const int done = static_cast<int>(earlier->size());
    if (done > 0) {
        const int index = (done - 1) / job.linesPerGame;
        const int line = (done - 1) % job.linesPerGame;
        if (index >= std::ssize(*games) ||
            toLine(linesOfGame(index)[line]) != toLine(earlier->back())) {
            return tl::unexpected(job.output.string() + ": was begun with other games or settings");
        }
    }

    std::ofstream file(job.output, std::ios::binary | std::ios::app);
    int skipped = done % job.linesPerGame;
    for (int index = done / job.linesPerGame; file && index < std::ssize(*games); ++index) {
        const auto lines = linesOfGame(index);
        for (const auto& line : std::span(lines).subspan(std::exchange(skipped, 0)))
            file << toLine(line) << '\n';
        file.flush();
        if ((index + 1) % 100 == 0) std::cerr << index + 1 << " of " << games->size() << " games\n";
    }
    if (!file) return tl::unexpected(job.output.string() + ": cannot be written");
    return {};
}

Result<> fit(const FitJob& job) {
    if (Result<> usable = checkOutput(job.output, job.shards); !usable) return usable;
    const auto games = readGames(job.shards);
    if (!games) return tl::unexpected(games.error());
    auto start = training::randomModel(job.settings.seed);
    if (!job.start.empty()) {
        const auto weights = loadWeights(job.start);
        if (!weights) return tl::unexpected(weights.error());
        start = (*weights)->toFloats();
    }

    training::Fit fit(*games, *start, job.settings);
    const Path checkpoint = Path(job.output) += ".checkpoint";
    if (const auto bytes = contentsOf(checkpoint); bytes && !fit.resume(*bytes)) {
        return tl::unexpected(checkpoint.string() +
                              ": is of another fit; remove it to start afresh");
    }
    while (fit.epochsDone() < job.settings.epochs) {
        fit.runEpoch();
        reportEpoch(fit);
        if (Result<> saved = writeWhole(checkpoint, fit.checkpoint()); !saved) return saved;
    }
    if (Result<> saved = writeWhole(job.output, engine::Weights(fit.model()).toBytes()); !saved)
        return saved;
    std::filesystem::remove(checkpoint);
    return {};
}

Result<> duel(const DuelJob& job) {
    const auto rule = parseWinRule(job.rule);
    if (!rule) return tl::unexpected(job.rule + ": not a rule");
    match::MatchPlan plan{.rules = {.winRule = *rule},
                          .games = job.games,
                          .parallel = job.parallel,
                          .seed = job.seed};
    for (const Seat seat : seats) {
        auto loaded = loadWeights(job.weights[seat]);
        if (!loaded) return tl::unexpected(loaded.error());
        plan.players[seat] = [weights = std::shared_ptr(std::move(*loaded)),
                              nodes = job.nodes](std::uint64_t /*seed*/) {
            return std::make_unique<match::FixedNodesPlayer>(nodes, entrantHashBytes, *weights);
        };
    }
    const auto report = [&](const match::PlayedGame& /*game*/, const match::Standing& standing) {
        if (standing.played % 100 == 0)
            std::cerr << standing.played << " of " << job.games << " games\n";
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

}  // namespace gomoku::trainer
