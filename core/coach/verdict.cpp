#include "core/coach/verdict.h"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace gomoku::coach {
namespace {

// In the order of their enums.
constexpr std::array<std::string_view, 6> gradeNames{"best",    "good",    "inaccuracy",
                                                     "mistake", "blunder", "missed-win"};
constexpr std::array<std::string_view, 7> reasonNames{"-",         "misses-win",   "allows-win",  "foul",
                                                      "procedure", "forced-block", "already-lost"};
constexpr std::array<std::string_view, 8> winNames{"five",         "open-four", "double-four", "four-three",
                                                   "double-three", "foul-trap", "fours",       "threats"};

constexpr double realChance = 0.25;
constexpr double asGoodAsLost = 0.15;

template <typename Enum, std::size_t Count>
std::optional<Enum> named(const std::array<std::string_view, Count>& names, std::string_view text) {
    const auto found = std::ranges::find(names, text);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

std::optional<Verdict> parseVerdict(const std::string& text, Colour mover, Size size) {
    std::istringstream words(text);
    words.imbue(std::locale::classic());
    Verdict verdict{.mover = mover};
    std::array<std::string, 4> names;
    words >> verdict.chanceBefore >> verdict.chance >> names[0] >> names[1] >> names[2] >> names[3];
    const auto isChance = [](double chance) { return chance >= 0 && chance <= 1; };
    if (!words || !isChance(verdict.chanceBefore) || !isChance(verdict.chance)) return std::nullopt;
    verdict.grade = named<Grade>(gradeNames, names[0]);
    verdict.best = parsePoint(names[1]);
    verdict.reason = named<Verdict::Reason>(reasonNames, names[2]).value_or(Verdict::Reason::None);
    verdict.win = named<WinKind>(winNames, names[3]).value_or(WinKind::Threats);
    for (std::string word; words >> word;) {
        const auto point = parsePoint(word);
        if (!point || !size.contains(*point) || std::ssize(verdict.line) == size.area()) return std::nullopt;
        verdict.line.push_back(*point);
    }
    const bool needsLine =
        verdict.reason == Verdict::Reason::MissesWin || verdict.reason == Verdict::Reason::AllowsWin;
    if ((verdict.best && !size.contains(*verdict.best)) || (needsLine && verdict.line.empty()))
        return std::nullopt;
    return verdict;
}

}  // namespace

std::string_view toText(Grade grade) {
    return gradeNames[static_cast<std::size_t>(grade)];
}

const ReviewedMove* turningPoint(const Review& review) {
    if (review.empty()) return nullptr;
    const double end = review.back().verdict.chance;
    if (std::min(end, 1 - end) > asGoodAsLost) return nullptr;
    const Colour loser = end < 0.5 ? Colour::Black : Colour::White;
    const ReviewedMove* costliest = nullptr;
    for (std::size_t index = review.size(); index-- > 0;) {
        const ReviewedMove* move = &review[index];
        const Verdict& verdict = move->verdict;
        if (verdict.mover != loser) continue;
        if (verdict.isBad() && (costliest == nullptr || verdict.loss() > costliest->verdict.loss()))
            costliest = move;
        if (costliest != nullptr && verdict.moversChanceBefore() >= realChance) break;
    }
    return costliest;
}

std::string toText(const Verdict& verdict) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text << std::fixed << std::setprecision(3) << verdict.chanceBefore << ' ' << verdict.chance << ' '
         << (verdict.grade ? toText(*verdict.grade) : "-") << ' '
         << (verdict.best ? toText(*verdict.best) : "-") << ' '
         << reasonNames[static_cast<std::size_t>(verdict.reason)] << ' '
         << winNames[static_cast<std::size_t>(verdict.win)];
    for (const Point point : verdict.line) text << ' ' << toText(point);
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
