#include "core/protocol/search_report.h"

#include <algorithm>
#include <span>
#include <sstream>
#include <utility>

#include "core/protocol/wire.h"
#include "core/rules/text.h"

namespace gomoku::protocol {
namespace {

/// Hosts cut long lines, and would take the remainder for an answer.
constexpr std::size_t mostMovesReported = 20;
constexpr std::size_t mostLinesRead = 32;

std::string scoreText(engine::Score score) {
    if (!engine::isDecisive(score)) return std::to_string(score);
    return (engine::isWin(score) ? "+M" : "-M") + std::to_string(engine::pliesToEnd(score));
}

std::string movesText(const engine::ScoredLine& line, Size size) {
    std::string text;
    for (const Point point :
         std::span(line.moves).first(std::min(line.moves.size(), mostMovesReported))) {
        text += ' ' + toWire(point, size);
    }
    return text;
}

}  // namespace

std::optional<engine::Score> parseDecisiveScore(std::string_view text) {
    const bool isWin = text.starts_with("+M") || text.starts_with('W');
    const bool isLoss = text.starts_with("-M") || text.starts_with('L');
    if (!isWin && !isLoss) return std::nullopt;
    const std::string_view count =
        text.substr(text.starts_with('W') || text.starts_with('L') ? 1 : 2);
    const std::optional<int> plies = count == "*" ? engine::maxPly : parseNumber(count);
    if (!plies) return std::nullopt;
    const engine::Score win = engine::winIn(std::clamp(*plies, 1, maxSide * maxSide));
    return isWin ? win : -win;
}

std::optional<double> parseDecimal(std::string_view text) {
    std::istringstream input{std::string(text)};
    input.imbue(std::locale::classic());
    double number = 0;
    input >> number;
    return !input.fail() && input.eof() ? std::optional(number) : std::nullopt;
}

engine::Score scoreOfChance(double chance) {
    chance = std::clamp(chance, 1e-4, 1 - 1e-4);
    return static_cast<engine::Score>(
        std::lround(engine::scorePerLogit * std::log(chance / (1 - chance))));
}

bool putLine(std::vector<engine::ScoredLine>& lines, std::size_t rank, engine::ScoredLine line) {
    if (line.moves.empty() || rank > lines.size() || rank >= mostLinesRead) return false;
    // A move that has risen is still there further down, from the depth before.
    const auto place = lines.begin() + static_cast<std::ptrdiff_t>(rank);
    const auto earlier = std::find_if(place, lines.end(), [&](const engine::ScoredLine& other) {
        return other.moves.front() == line.moves.front();
    });
    if (earlier != lines.end()) std::rotate(place, earlier, earlier + 1);
    lines.resize(std::max(lines.size(), rank + 1));
    lines[rank] = std::move(line);
    return true;
}

std::vector<std::string> reportMessages(const engine::SearchResult& result, Size size) {
    std::vector<std::string> lines;
    lines.reserve(result.lines.size());
    for (const engine::ScoredLine& line : result.lines) {
        lines.push_back("MESSAGE (" + std::to_string(lines.size() + 1) + ") depth " +
                        std::to_string(result.depth) + " ev " + scoreText(line.score) + " n " +
                        std::to_string(result.nodes) + " tm " +
                        std::to_string(result.time.count()) + " pv" + movesText(line, size));
    }
    return lines;
}

std::vector<std::string> reportDetails(const engine::SearchResult& result, Size size) {
    std::vector<std::string> lines;
    int rank = 0;
    for (const engine::ScoredLine& line : result.lines) {
        lines.insert(lines.end(), {"INFO PV " + std::to_string(rank++),
                                   "INFO NUMPV " + std::to_string(result.lines.size()),
                                   "INFO DEPTH " + std::to_string(result.depth),
                                   "INFO TOTALNODES " + std::to_string(result.nodes),
                                   "INFO EVAL " + scoreText(line.score),
                                   "INFO WINRATE " + std::to_string(engine::winChance(line.score)),
                                   "INFO BESTLINE" + movesText(line, size), "INFO PV DONE"});
    }
    return lines;
}

bool DetailReader::read(std::string_view line) {
    const Line info = splitLine(line);
    if (info.keyword != "INFO") return false;
    const auto [key, value] = splitLine(info.rest);
    if (key == "PV" && value == "DONE")
        return putLine(result_.lines, rank_, std::exchange(line_, {}));
    if (key == "PV") {
        rank_ = parseNumber<std::size_t>(value).value_or(mostLinesRead);
        line_ = {};
    } else if (key == "DEPTH") {
        result_.depth = parseNumber(value).value_or(0);
    } else if (key == "TOTALNODES") {
        result_.nodes = parseNumber<std::uint64_t>(value).value_or(0);
    } else if (key == "EVAL") {
        line_.score = parseDecisiveScore(value).value_or(line_.score);
    } else if (key == "WINRATE" && !engine::isDecisive(line_.score)) {
        // Each engine has a scale of its own for EVAL, but a chance means the same to all.
        line_.score = scoreOfChance(parseDecimal(value).value_or(0.5));
    } else if (key == "BESTLINE") {
        const std::vector<Point> moves = parsePoints(value, size_).value_or(std::vector<Point>{});
        line_.moves.assign(moves.begin(), std::ranges::find_if(moves, [&](Point move) {
                               return !size_.contains(move);
                           }));
    }
    return false;
}

}  // namespace gomoku::protocol
