#include "core/engine/levels.h"

#include "core/engine/casual_player.h"

namespace gomoku::engine {
namespace {

/// How a level plays. Without `nodes` it searches by the clock.
struct LevelSettings {
    double casualShare = 0;  ///< The share of moves made by `casualMove`, without search.
    Oversights oversights;
    std::optional<std::uint64_t> nodes;
    Score noise = 0;
};

constexpr std::array<LevelSettings, highestLevel> levels{{
    {1.0, {0.25, 0.04, 1.0, 2.5}, 0, 0},
    {1.0, {0.10, 0.01, 0.7, 1.2}, 0, 0},
    {0.83, {0.03, 0.00, 0.3, 0.6}, 100, 150},
    {0.42, {0.00, 0.00, 0.1, 0.4}, 100, 150},
    {0.11, {0.00, 0.00, 0.0, 0.3}, 170, 140},
    {0.02, {0.00, 0.00, 0.0, 0.2}, 440, 85},
    {0.0, {}, 1'100, 40},
    {0.0, {}, std::nullopt, 4},
}};

}  // namespace

std::optional<Point> chooseMove(Engine& engine, const Position& position,
                                const MoveRequest& request, const std::stop_token& stop) {
    const LevelSettings& level = levels.at(request.level - lowestLevel);
    Random random(request.seedFor(position));
    const bool isCasual = random.fraction() < level.casualShare;
    if (isCasual) return casualMove(position, level.oversights, random, request.excluded);

    // Search alone would always answer the first stones alike, and one memorised game could win
    // twice.
    const Score openingNoise = position.board().stoneCount() < 4 ? 25 : 0;
    const Limits limits{.time = level.nodes ? std::nullopt : std::optional(request.time),
                        .nodes = level.nodes,
                        .threads = level.nodes ? 1 : request.threads,
                        .noise = std::max(level.noise, openingNoise),
                        .seed = level.nodes ? random.next() : request.seed,
                        .excluded = request.excluded};
    return engine.search(position, limits, stop).bestMove();
}

Action chooseAction(Engine& engine, const Position& position, const MoveRequest& request,
                    const std::stop_token& stop) {
    if (!position.opening().isOver()) return chooseOpeningAction(engine, position, request, stop);
    const auto point = chooseMove(engine, position, request, stop);
    return point ? Action::place(position.turn(), *point) : Action::pass(position.turn());
}

void ponder(Engine& engine, const Position& position, const MoveRequest& request,
            const std::stop_token& stop) {
    const LevelSettings& level = levels.at(request.level - lowestLevel);
    if (level.nodes || position.isOver() || !position.opening().isOver()) return;
    const Limits limits{.threads = request.threads, .noise = level.noise, .seed = request.seed};
    std::ignore = engine.search(position, limits, stop);
}

bool acceptsDraw(Engine& engine, const Position& position, Colour colour,
                 const std::stop_token& stop) {
    const SearchResult result = engine.search(position, {.nodes = 50'000}, stop);
    if (result.lines.empty()) return true;
    const Score score =
        position.turn() == colour ? result.lines.front().score : -result.lines.front().score;
    const bool isLong = 4 * position.board().stoneCount() >= position.rules().size.area();
    return position.opening().isOver() && winChance(score) < (isLong ? 0.6 : 0.2);
}

}  // namespace gomoku::engine
