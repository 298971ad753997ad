#include "core/coach/verdict.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace gomoku::coach {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 6> gradeNames{"best",    "good",    "inaccuracy",
                                                     "mistake", "blunder", "missed-win"};
constexpr std::array<std::string_view, 9> reasonNames{
    "-",         "misses-win",   "allows-win",   "foul",
    "procedure", "forced-block", "already-lost", "passes-over-win",
    "deep-loss"};

constexpr double realChance = 0.25;
constexpr double asGoodAsLost = 0.2;
constexpr double leastCostOfTurn = 0.09;
/// A move with a fault to show makes a better turning point than a slightly costlier one without.
constexpr double worthOfBlame = 0.15;

/// The win that a stored verdict names. A name that is no win's is read as a VCT.
Shape winNamed(std::string_view text) {
    const Shape shape = parseShape(text).value_or(Shape::Vct);
    return isDoubleThreat(shape) || (shape >= Shape::OpenFour && shape != Shape::Foul) ? shape
                                                                                       : Shape::Vct;
}

/// Reads points up to a slash or the end. Nothing if a word is no point of the board.
std::optional<std::vector<Point>> readLine(std::istream& words, Size size) {
    std::vector<Point> line;
    for (std::string word; words >> word && word != "/";) {
        const auto point = parsePoint(word);
        if (!point || !size.contains(*point) || std::ssize(line) == size.area())
            return std::nullopt;
        line.push_back(*point);
    }
    return line;
}

void writeWin(std::ostream& text, Shape kind, const std::vector<Point>& line) {
    text << ' ' << toText(kind);
    for (const Point point : line) text << ' ' << toText(point);
}

std::optional<Verdict> parseVerdict(const std::string& text, Colour mover, Size size) {
    std::istringstream words(text);
    words.imbue(std::locale::classic());
    Verdict verdict{.mover = mover};
    std::array<std::string, 4> names;
    words >> verdict.chanceBefore >> verdict.chance >> names[0] >> names[1] >> names[2] >> names[3];
    const auto isChance = [](double chance) { return chance >= 0 && chance <= 1; };
    if (!words || !isChance(verdict.chanceBefore) || !isChance(verdict.chance)) return std::nullopt;
    verdict.grade = enumNamed<Grade>(gradeNames, names[0]);
    verdict.best = parsePoint(names[1]);
    verdict.reason =
        enumNamed<Verdict::Reason>(reasonNames, names[2]).value_or(Verdict::Reason::None);
    verdict.win = winNamed(names[3]);
    const auto line = readLine(words, size);
    if (!line) return std::nullopt;
    verdict.line = *line;
    if (std::string kind; words >> kind) {
        const auto allowed = readLine(words, size);
        if (!allowed || allowed->empty()) return std::nullopt;
        verdict.allowed = {winNamed(kind), *allowed};
    }
    const bool needsLine = verdict.isLineInstead() ||
                           verdict.reason == Verdict::Reason::AllowsWin ||
                           verdict.reason == Verdict::Reason::DeepLoss;
    if ((verdict.best && !size.contains(*verdict.best)) || (needsLine && verdict.line.empty()))
        return std::nullopt;
    return verdict;
}

/// What a move cost, counting what only the reply to it brought to light.
double costOf(const Review& review, std::size_t index) {
    const Verdict& verdict = review[index].verdict;
    const bool hasReply =
        index + 1 < review.size() && review[index + 1].verdict.mover != verdict.mover;
    const double afterReply = hasReply ? 1 - review[index + 1].verdict.moversChance() : 1;
    const double cost = verdict.moversChanceBefore() - std::min(verdict.moversChance(), afterReply);
    return verdict.isBad() ? cost + worthOfBlame : cost;
}

}  // namespace

std::string_view toText(Grade grade) {
    return gradeNames[static_cast<std::size_t>(grade)];
}

std::optional<Colour> loserIn(const Review& review) {
    if (review.empty()) return std::nullopt;
    const double end = review.back().verdict.chance;
    if (std::min(end, 1 - end) > asGoodAsLost) return std::nullopt;
    return end < 0.5 ? Colour::Black : Colour::White;
}

const ReviewedMove* turningPoint(const Review& review) {
    const std::optional<Colour> loser = loserIn(review);
    if (!loser) return nullptr;
    const double end = review.back().verdict.chance;
    const bool isProved = end == 0 || end == 1;
    const ReviewedMove* costliest = nullptr;
    double highestCost = isProved ? 0 : leastCostOfTurn;
    for (std::size_t index = review.size(); index-- > 0;) {
        const Verdict& verdict = review[index].verdict;
        if (verdict.mover != loser || verdict.reason == Verdict::Reason::ForcedBlock) continue;
        const double cost = costOf(review, index);
        if (cost > highestCost) {
            costliest = &review[index];
            highestCost = cost;
        }
        if (highestCost > leastCostOfTurn && verdict.moversChanceBefore() >= realChance) break;
    }
    return costliest;
}

const ReviewedMove* lastChanceBefore(const Review& review, NodeId node) {
    const auto lost = std::ranges::find(review, node, &ReviewedMove::node);
    if (lost == review.end() || !lost->verdict.wasHopeless()) return nullptr;
    const auto wasChance = [&](const ReviewedMove& move) {
        const Verdict& verdict = move.verdict;
        if (verdict.mover != lost->verdict.mover || verdict.wasHopeless()) return false;
        // Where a game slipped away by degrees, its last few points were no chance to speak of.
        return verdict.isBad() || verdict.reason == Verdict::Reason::DeepLoss ||
               (verdict.grade && verdict.moversChanceBefore() >= realChance);
    };
    const auto found = std::find_if(std::make_reverse_iterator(lost), review.rend(), wasChance);
    return found == review.rend() ? nullptr : &*found;
}

std::string toText(const Verdict& verdict) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::fixed << std::setprecision(3) << verdict.chanceBefore << ' ' << verdict.chance
         << ' ' << (verdict.grade ? toText(*verdict.grade) : "-") << ' '
         << (verdict.best ? toText(*verdict.best) : "-") << ' '
         << reasonNames[static_cast<std::size_t>(verdict.reason)];
    writeWin(text, verdict.win, verdict.line);
    if (verdict.allowed) writeWin(text << " /", verdict.allowed->kind, verdict.allowed->line);
    return text.str();
}

Review storedReview(const GameTree& tree, std::span<const NodeId> line, Size size) {
    Review review;
    int number = 0;
    for (const NodeId id : line) {
        if (!tree.action(id).isMove()) continue;
        ++number;
        if (tree.notes(id).review.empty()) continue;
        if (auto verdict = parseVerdict(tree.notes(id).review, tree.action(id).colour(), size)) {
            review.push_back({id, number, std::move(*verdict)});
        }
    }
    return review;
}

}  // namespace gomoku::coach
