#include <algorithm>
#include <cmath>
#include <functional>

#include "core/engine/levels.h"
#include "core/engine/random.h"

namespace gomoku::engine {
namespace {

using Kind = OpeningStep::Kind;

/// A decision takes about a third of a second, and less when there is less time.
constexpr std::uint64_t mostNodesForADecision = 300'000;
constexpr std::uint64_t nodesPerMillisecond = 300;

// So that openings vary, a choice is made at random from all that are about equally good. Near even
// chances, a score of 8 is one percentage point of winning chance.

/// How far a choice may fall short of the best.
constexpr Score equallyGood = 40;
/// How far from even chances a position may be laid, where the other seat can swap.
constexpr Score evenEnough = 64;

constexpr int mostOffersWorthDeclaring = 8;

/// About what Black loses by having to play the worst of several fifth moves.
Score costOfOffers(int offers) {
    return static_cast<Score>(60 * std::log(std::max(offers, 1)));
}

Score nearlyEven(Score leastUnevenness) {
    return std::max(leastUnevenness, evenEnough);
}

/// Makes one decision of an opening rule: a stone, a colour, a number of offers or an offer. It
/// scores the options by short searches. All scores here are Black's.
class OpeningPlayer {
public:
    OpeningPlayer(Engine& engine, const Position& position, const MoveRequest& request,
                  std::stop_token stop)
        : engine_(engine),
          position_(position),
          opening_(position.opening()),
          nodes_(std::min<std::uint64_t>(mostNodesForADecision,
                                         nodesPerMillisecond * request.time.count())),
          stop_(std::move(stop)),
          random_(request.seedFor(position)) {}

    Action choose() {
        if (opening_.step().kind == Kind::Choose) return chooseColour();
        if (opening_.step().kind == Kind::Declare) return declare();
        return position_.actionAt(choosePoint());
    }

private:
    struct Option {
        Point point;
        Score score = 0;
        Score cost = 0;
        std::uint64_t tieBreak = 0;
    };
    using Cost = std::function<Score(Score)>;
    /// Given the least cost among the options, the greatest cost that is still acceptable.
    using Allowance = std::function<Score(Score)>;

    Score scoreOf(const Position& position, std::uint64_t nodes) {
        const SearchResult result = engine_.search(position, {.nodes = nodes}, stop_);
        const Score score = result.lines.empty() ? 0 : result.lines.front().score;
        return position.turn() == Colour::Black ? score : -score;
    }

    /// Sorts the cheapest first, but those within the allowance in random order.
    static void rank(std::vector<Option>& options, const Allowance& allowance) {
        const Score goodEnough = allowance(std::ranges::min(options, {}, &Option::cost).cost);
        std::ranges::sort(options, {}, [&](const Option& option) {
            return std::pair(std::max(option.cost, goodEnough), option.tieBreak);
        });
    }

    /// The first `kept` points by `rank`. All get a short search, and then ever fewer a longer one.
    std::vector<Option> cheapest(const std::vector<Point>& points, std::size_t kept,
                                 const Cost& cost, const Allowance& allowance) {
        std::vector<Option> options;
        options.reserve(points.size());
        for (const Point point : points)
            options.push_back({.point = point, .tieBreak = random_.next()});
        for (const std::size_t survivors : {kept + 12, kept + 3, kept}) {
            for (Option& option : options) {
                Position next = position_;
                next.force(Action::place(next.turn(), option.point));
                option.score = scoreOf(next, nodes_ / 3 / options.size());
                option.cost = cost(option.score);
            }
            rank(options, allowance);
            // The cheapest stays to the last, as the measure of the others.
            const auto best = std::ranges::min_element(options, {}, &Option::cost);
            if (survivors > kept) std::rotate(options.begin(), best, best + 1);
            options.resize(std::min(survivors, options.size()));
        }
        return options;
    }

    /// Whether to prefer Black at `score`. Near even chances the answer is random.
    bool leansToBlack(Score score) { return score > random_.between(-equallyGood, equallyGood); }

    /// Black's scores after the best `count` fifth moves that may be offered together, best first.
    std::vector<Score> fifthMoveScores(int count) {
        Position offering = position_;
        while (offering.opening().step().kind != Kind::Offer) {
            const OpeningStep& step = offering.opening().step();
            const Action stay = step.mayExtend ? Action::extend() : Action::take(step.holder);
            offering.force(step.kind == Kind::Declare ? Action::declare(count) : stay);
        }
        std::vector<Score> scores;
        for (const Option& option :
             cheapest(allowedPoints(offering), 2 * count, std::negate{}, std::identity{})) {
            if (offering.play(Action::offer(option.point))) scores.push_back(option.score);
        }
        std::ranges::sort(scores, std::greater{});
        return scores;
    }

    static std::vector<Point> allowedPoints(const Position& position) {
        std::vector<Point> points = position.rules().size.points();
        std::erase_if(points,
                      [&](Point point) { return position.moveError(position.actionAt(point)); });
        return points;
    }

    /// A random one of `points`, away from the edge or near the last stone. A later stone of ours
    /// will balance the position.
    Point randomPoint(std::vector<Point> points) {
        random_.shuffle(points);
        const Size size = position_.rules().size;
        const auto last = position_.lastStone();
        const auto isSensible = [&](Point point) {
            if (last) return distanceBetween(point, *last) <= 3;
            return size.contains(point.moved({2, 2})) && size.contains(point.moved({-2, -2}));
        };
        const auto found = std::ranges::find_if(points, isSensible);
        return found == points.end() ? points.front() : *found;
    }

    Point choosePoint() {
        const std::vector<Point> points = allowedPoints(position_);
        const std::span ahead = opening_.stepsAhead();
        if (points.size() == 1) return points.front();
        if (std::ranges::count(ahead, Kind::Choose, &OpeningStep::kind) == 0) {
            const int sign = opening_.step().holder == Colour::Black ? -1 : 1;
            const auto loss = [sign](Score score) { return sign * score; };
            const auto nearlyBest = [](Score least) { return least + equallyGood; };
            return cheapest(points, 1, loss, nearlyBest).front().point;
        }
        if (ahead[1].kind == Kind::Place) return randomPoint(points);
        // A declaration can take away an edge of Black's, but cannot make up for a lack of one.
        const Score aim =
            costOfOffers(ahead[1].kind == Kind::Declare ? 3 : opening_.offersWanted());
        const auto unevenness = [aim](Score score) { return std::abs(score - aim); };
        // Stones that were laid at random, anywhere on the board, have given variety enough.
        const OpeningRule rule = position_.rules().opening;
        const bool isVaried = rule == OpeningRule::Swap || rule == OpeningRule::Swap2;
        const Allowance allowance = isVaried ? Allowance(std::identity{}) : nearlyEven;
        return cheapest(points, 1, unevenness, allowance).front().point;
    }

    Action declare() {
        std::vector<Score> scores;
        if (position_.turn() == Colour::Black) {
            scores = fifthMoveScores(mostOffersWorthDeclaring);
        } else {
            const Score score = scoreOf(position_, nodes_);
            for (int count = 1; count <= mostOffersWorthDeclaring; ++count)
                scores.push_back(score - costOfOffers(count));
        }
        for (Score& score : scores) score = std::abs(score);
        const Score allowed = nearlyEven(std::ranges::min(scores));
        std::vector<int> counts;
        for (int count = 1; count <= std::ssize(scores); ++count) {
            if (scores[count - 1] <= allowed) counts.push_back(count);
        }
        random_.shuffle(counts);
        return Action::declare(counts.front());
    }

    Action chooseColour() {
        if (opening_.extendsByOffers()) {
            // Offer ten fifth moves if even the worst is good for Black. Otherwise leave the fifth
            // stone to the other seat, and keep the last swap.
            return leansToBlack(fifthMoveScores(10).back()) ? Action::extend()
                                                            : Action::take(Colour::White);
        }
        const int offers = opening_.offersWanted();
        const Score score = offers > 0 && position_.turn() == Colour::Black
                                ? fifthMoveScores(offers).back()
                                : scoreOf(position_, nodes_) - costOfOffers(offers);
        // The more even the position, the less there is to lose by leaving the choice to the other
        // seat.
        const bool isEven = std::abs(score) < random_.between(-evenEnough / 2, evenEnough);
        if (opening_.step().mayExtend && isEven) return Action::extend();
        return Action::take(leansToBlack(score) ? Colour::Black : Colour::White);
    }

    Engine& engine_;
    const Position& position_;
    const OpeningProcedure& opening_;
    std::uint64_t nodes_;
    std::stop_token stop_;
    Random random_;
};

}  // namespace

Action chooseOpeningAction(Engine& engine, const Position& position, const MoveRequest& request,
                           const std::stop_token& stop) {
    return OpeningPlayer(engine, position, request, stop).choose();
}

}  // namespace gomoku::engine
