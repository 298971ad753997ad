#include "core/engine/levels.h"

#include "core/engine/tactics.h"

namespace gomoku::engine {
namespace {

// What a shape is worth to someone who looks at one line at a time, in the order of `LineShape`.
constexpr std::array<double, shapeCount> ownWorth{0,  0,  1,  3,  4,  9,   10,  11,
                                                  12, 14, 40, 46, 30, 1e4, 1e8, 0};
constexpr std::array<double, shapeCount> otherWorth{0, 0, 0.5, 2,  3,  6,   7,   8,
                                                    7, 8, 24,  30, 16, 2e3, 1e6, 0};

constexpr double ownCombinationWorth = 400;
constexpr double otherCombinationWorth = 150;
constexpr double harderIfBroken = 2.0;
constexpr double harderIfDiagonal = 1.6;

bool isCombination(Threat threat) {
    return threat == Threat::DoubleThree || threat == Threat::FourThree ||
           threat == Threat::OpenFour;
}

/// Values the points of one position, overlooking some of the other side's lines at random.
class CasualEvaluator {
public:
    CasualEvaluator(const SearchBoard& board, const Oversights& oversights, Random& random)
        : board_(board),
          oversights_(oversights),
          seed_(random.next()),
          seesCombinations_(random.fraction() >= oversights.combination) {}

    [[nodiscard]] double worth(Cell cell) const {
        const Colour mover = board_.turn();
        const Colour other = opponent(mover);
        double sum = 0;
        bool missedLine = false;
        for (int direction = 0; direction < directionCount; ++direction) {
            sum += ownWorth[static_cast<std::size_t>(board_.shape(cell, mover, direction))];
            if (misses(cell, direction)) {
                missedLine = true;
            } else {
                sum += otherWorth[static_cast<std::size_t>(board_.shape(cell, other, direction))];
            }
        }
        if (!seesCombinations_) return sum;
        if (isCombination(board_.threat(cell, mover))) sum += ownCombinationWorth;
        if (!missedLine && isCombination(board_.threat(cell, other)) &&
            board_.isLegal(cell, other)) {
            sum += otherCombinationWorth;
        }
        return sum;
    }

private:
    [[nodiscard]] bool misses(Cell cell, int direction) const {
        const Colour other = opponent(board_.turn());
        const LineShape shape = board_.shape(cell, other, direction);
        if (shape < LineShape::Four) return false;
        double chance = shape == LineShape::Five ? oversights_.four : oversights_.three;
        const Window window = board_.window(cell, direction);
        const bool fillsGap =
            contentAt(window, -1) == contentOf(other) && contentAt(window, 1) == contentOf(other);
        if (fillsGap) chance *= harderIfBroken;
        const Step step = lineSteps[direction];
        if (step.columns != 0 && step.rows != 0) chance *= harderIfDiagonal;

        // One random number serves the whole line: whoever misses a three misses both its ends.
        const Point point = toPoint(cell);
        const int line = point.column * step.rows - point.row * step.columns;
        return Random(seed_ + static_cast<std::uint64_t>(line * directionCount + direction))
                   .fraction() < chance;
    }

    const SearchBoard& board_;
    Oversights oversights_;
    std::uint64_t seed_;
    bool seesCombinations_;
};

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
    {0.42, {0.00, 0.00, 0.1, 0.4}, 100, 185},
    {0.11, {0.00, 0.00, 0.0, 0.3}, 170, 230},
    {0.02, {0.00, 0.00, 0.0, 0.2}, 260, 130},
    {0.0, {}, 700, 40},
    {0.0, {}, std::nullopt, 4},
}};

}  // namespace

std::optional<Point> casualMove(const Position& position, const Oversights& oversights,
                                Random& random, const std::vector<Point>& excluded) {
    const auto isAllowed = [&](Point point) { return std::ranges::count(excluded, point) == 0; };
    const Point centre = position.rules().size.centre();
    if (position.board().stoneCount() == 0 && isAllowed(centre)) return centre;
    const SearchBoard board(position);
    const CasualEvaluator evaluator(board, oversights, random);

    CellSet besideStones;
    for (const Colour colour : colours) {
        for (const Point stone : position.board().stonesOf(colour)) {
            besideStones |=
                cellsOnLines(board, toCell(stone), position.board().stoneCount() < 3 ? 1 : 2);
        }
    }
    for (const CellSet& cells : {besideStones, board.emptyCells()}) {
        std::optional<Point> best;
        double bestWorth = -1;
        for (const Cell cell : cells) {
            const double worth =
                (1 + evaluator.worth(cell)) * (1 + oversights.noise * random.fraction());
            if (worth > bestWorth && board.isLegal(cell, board.turn()) &&
                isAllowed(toPoint(cell))) {
                bestWorth = worth;
                best = toPoint(cell);
            }
        }
        if (best) return best;
    }
    return std::nullopt;
}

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
