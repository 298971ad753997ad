#include "core/database/line_index.h"

#include <algorithm>

namespace gomoku {
namespace {

/// Two engines can repeat one game in thousands of rounds, and each must not be compared with all
/// the others.
constexpr int mostCandidates = 100;

std::span<const std::byte> blobOf(std::string_view key) {
    return std::as_bytes(std::span(key));
}

LineIndex::Match matchInRow(const sqlite::Statement& row) {
    return {row.number(1),
            {std::string(row.text(0)), std::string(row.text(2)),
             static_cast<GameResult>(row.number(3))}};
}

bool mayBeOneGame(const GameLine& first, const GameLine& second) {
    using enum GameResult;
    return (first.round.empty() || second.round.empty() || first.round == second.round) &&
           (first.result == Unknown || second.result == Unknown || first.result == second.result);
}

}  // namespace

void LineIndex::add(std::int64_t game, const GameLine& line) {
    add_.with(blobOf(line.key), game, std::string_view(line.round), static_cast<int>(line.result))
        .step();
}

std::optional<LineIndex::Match> LineIndex::find(const GameLine& line) {
    // Most players meet once in a day, so one seek usually shows that there is no match.
    const std::string_view header = std::string_view(line.key).substr(0, GameLine::headerBytes);
    if (!upwards_.with(blobOf(header)).step() || !upwards_.text(0).starts_with(header))
        return std::nullopt;

    std::optional<Match> match = findLonger(line);
    return match ? std::move(match) : findShorter(line);
}

std::optional<LineIndex::Match> LineIndex::findLonger(const GameLine& line) {
    upwards_.with(blobOf(line.key));
    for (int candidates = 0; candidates < mostCandidates && upwards_.step(); ++candidates) {
        if (!upwards_.text(0).starts_with(line.key)) break;
        if (Match match = matchInRow(upwards_); mayBeOneGame(match.line, line)) return match;
    }
    return std::nullopt;
}

/// Any key that `line` begins with is also a beginning of every key that sorts between the two. So
/// each row that is no such key tells how much of `line` can still be one.
std::optional<LineIndex::Match> LineIndex::findShorter(const GameLine& line) {
    const std::string_view key = line.key;
    downwards_.with(blobOf(key.substr(0, key.size() - 1)));
    for (int candidates = 0; candidates < mostCandidates && downwards_.step();) {
        const std::string_view found = downwards_.text(0);
        const auto shared =
            static_cast<std::size_t>(std::ranges::mismatch(key, found).in1 - key.begin());
        if (shared <= GameLine::headerBytes) break;
        if (shared < found.size()) {
            downwards_.with(blobOf(key.substr(0, shared)));
            continue;
        }
        if (Match match = matchInRow(downwards_); mayBeOneGame(match.line, line)) return match;
        ++candidates;
    }
    return std::nullopt;
}

void LineIndex::extend(const Match& match, const GameLine& line) {
    GameLine joined = match.line;
    if (line.key.size() > joined.key.size()) joined.key = line.key;
    if (joined.round.empty()) joined.round = line.round;
    if (joined.result == GameResult::Unknown) joined.result = line.result;
    if (joined == match.line) return;
    remove_.with(blobOf(match.line.key), match.game).step();
    add(match.game, joined);
}

}  // namespace gomoku
