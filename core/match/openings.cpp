#include "core/match/openings.h"

#include <algorithm>

#include "core/engine/random.h"

namespace gomoku::match {
namespace {

constexpr engine::Score evenEnough = 90;
constexpr int mostAttempts = 200;

Opening randomStones(const Rules& rules, engine::Random& random) {
    const Size size = rules.size;
    const int margin =
        std::min({size.columns, size.rows, 15}) / 5 - (random.between(0, 3) == 0 ? 1 : 0);
    const Point middle{random.between(margin, size.columns - 1 - margin),
                       random.between(margin, size.rows - 1 - margin)};
    const int spread = random.between(2, 4);
    const int count = random.between(3, 7);
    Position position(rules);
    Opening opening;
    while (std::ssize(opening) < count) {
        const Point point{middle.column + random.between(-spread, spread),
                          middle.row + random.between(-spread, spread)};
        if (!position.play(Action::place(position.turn(), point))) continue;
        opening.push_back(point);
    }
    return opening;
}

}  // namespace

Opening balancedOpening(const Rules& rules, std::uint64_t seed, const engine::Weights& weights,
                        std::uint64_t nodes) {
    engine::Random random(seed);
    engine::Engine engine(std::size_t{1} << 18U, weights);
    Opening opening;
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        opening = randomStones(rules, random);
        const Position position = positionAfter(rules, opening);
        const auto isWithin = [&](engine::Score bound, std::uint64_t effort) {
            return std::abs(engine.search(position, {.nodes = effort}).lines.front().score) <=
                   bound;
        };
        if (isWithin(2 * evenEnough, nodes / 16) && isWithin(evenEnough, nodes)) break;
    }
    return opening;
}

Position positionAfter(const Rules& rules, const Opening& opening) {
    Position position(rules);
    for (const Point point : opening) position.force(Action::place(position.turn(), point));
    return position;
}

}  // namespace gomoku::match
