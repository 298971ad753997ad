#include "core/database/lookup_result.h"

#include <algorithm>

#include "core/formats/scanner.h"

namespace gomoku {
namespace {

void addIfNew(std::vector<std::string>& texts, std::string_view text) {
    // A library can reach one position in thousands of ways, and nobody reads so many remarks.
    constexpr std::size_t mostTexts = 50;
    text = formats::trimmed(text);
    if (text.empty() || texts.size() == mostTexts) return;
    if (std::ranges::find(texts, text) == texts.end()) texts.emplace_back(text);
}

std::string withSeparators(const std::vector<std::string>& texts, char separator) {
    std::string all;
    for (const std::string& text : texts) {
        if (!all.empty()) all += separator;
        all += text;
    }
    return all;
}

}  // namespace

void ResultCounts::add(GameResult result, int count) {
    games += count;
    if (result == GameResult::BlackWins) blackWins += count;
    if (result == GameResult::WhiteWins) whiteWins += count;
    if (result == GameResult::Draw) draws += count;
}

std::optional<double> ResultCounts::scoreOf(Colour colour) const {
    const int withResult = blackWins + whiteWins + draws;
    if (withResult == 0) return std::nullopt;
    const int wins = colour == Colour::Black ? blackWins : whiteWins;
    return (wins + draws / 2.0) / withResult;
}

void LookupEntry::add(const LookupEntry& other) {
    results.games += other.results.games;
    results.blackWins += other.results.blackWins;
    results.whiteWins += other.results.whiteWins;
    results.draws += other.results.draws;
    isInLibrary = isInLibrary || other.isInLibrary;
    for (const std::string& text : other.labels) addLabel(text);
    for (const std::string& text : other.comments) addComment(text);
}

void LookupEntry::addLabel(const std::string& label) {
    addIfNew(labels, label);
}

void LookupEntry::addComment(const std::string& comment) {
    addIfNew(comments, comment);
}

std::string LookupEntry::label() const {
    return withSeparators(labels, '/');
}

std::string LookupEntry::comment() const {
    return withSeparators(comments, '\n');
}

LookupResult::LookupResult(const Position& position)
    : key_(position),
      board_(position.board()),
      winLength_(position.rules().winLength),
      winRule_(position.rules().winRule) {}

/// The point that stands for all those equivalent to `point`. It is chosen as books draw the
/// openings: the second stone above the first, and the third to the right.
std::optional<Point> LookupResult::usualImageOf(std::optional<Point> point) const {
    if (!point) return std::nullopt;
    const bool prefersTop = ownSymmetries_.size() == symmetries.size();
    const auto rank = [&](Point image) {
        return prefersTop ? Point{image.row, image.column} : image;
    };
    Point usual = *point;
    for (const Symmetry symmetry : ownSymmetries_) {
        const Point image = symmetry.apply(*point, key_.size());
        if (rank(image) > rank(usual)) usual = image;
    }
    return usual;
}

LookupMove& LookupResult::move(std::optional<Point> point) {
    const std::optional<Point> usual = usualImageOf(point);
    const auto known = std::ranges::find(usualPoints_, usual);
    if (known != usualPoints_.end()) return moves_[known - usualPoints_.begin()];
    usualPoints_.push_back(usual);
    moves_.emplace_back().point = usual;
    return moves_.back();
}

const LookupMove* LookupResult::find(std::optional<Point> point) const {
    const auto known = std::ranges::find(usualPoints_, usualImageOf(point));
    return known == usualPoints_.end() ? nullptr : &moves_[known - usualPoints_.begin()];
}

LookupMove& LookupResult::libraryMove(std::optional<Point> point) {
    LookupMove& known = move(point);
    // Of equivalent points, show the library's own, since its comments speak of that one.
    if (!known.isInLibrary) known.point = point;
    known.isInLibrary = true;
    return known;
}

void LookupResult::add(const LookupResult& other) {
    position_.add(other.position_);
    for (const auto& [rule, games] : other.otherRules_) otherRules_[rule] += games;
    for (const LookupMove& theirs : other.moves_) {
        LookupMove& ours = theirs.isInLibrary ? libraryMove(theirs.point) : move(theirs.point);
        ours.add(theirs);
    }
}

void LookupResult::prefer(Point point) {
    if (find(point) != nullptr) move(point).point = point;
}

std::vector<LookupMove> LookupResult::moves() const {
    std::vector<LookupMove> sorted = moves_;
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const LookupMove& move) { return move.results.games; });
    return sorted;
}

}  // namespace gomoku
