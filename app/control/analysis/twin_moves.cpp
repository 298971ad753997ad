#include "app/control/analysis/twin_moves.h"

#include <algorithm>
#include <utility>

#include "core/rules/symmetry.h"

namespace gomoku {
namespace {

/// Those under which the edges stay where they are too.
std::vector<Symmetry> exactSymmetriesOf(const Board& board) {
    const Size size = board.size();
    std::vector<Symmetry> exact;
    for (const Symmetry symmetry : symmetries) {
        const auto isKept = [&](Point point) {
            return board.at(symmetry.apply(point, size)) == board.at(point);
        };
        if (symmetry.apply(size) == size && std::ranges::all_of(size.points(), isKept))
            exact.push_back(symmetry);
    }
    return exact;
}

}  // namespace

engine::Limits TwinMoves::widened(engine::Limits wanted) const {
    if (board_.stoneCount() == 0) return wanted;
    const Size size = board_.size();
    const std::vector<Symmetry> exact = exactSymmetriesOf(board_);
    const std::vector<Point> chosen = std::exchange(wanted.excluded, {});
    for (const Point point : size.points()) {
        // Of exact twins only one need be searched. The others must all be, as one may have more
        // room.
        const auto comesLater = [&](Symmetry symmetry) {
            return point < symmetry.apply(point, size);
        };
        const bool isChosen =
            std::ranges::find_first_of(chosen, imagesOf(point, board_)) != chosen.end();
        if (board_.isEmpty(point) && (isChosen || std::ranges::any_of(exact, comesLater)))
            wanted.excluded.push_back(point);
    }
    const auto twinsSearched =
        static_cast<int>(imagesOf(size.centre(), board_).size() / exact.size());
    wanted.lines = (wanted.lines - 1) * twinsSearched + 1;
    return wanted;
}

bool TwinMoves::areAlike(const engine::ScoredLine& first, const engine::ScoredLine& second) const {
    const bool endAlike = engine::isWin(first.score) == engine::isWin(second.score) &&
                          engine::isLoss(first.score) == engine::isLoss(second.score);
    return endAlike &&
           std::ranges::count(imagesOf(first.moves.front(), board_), second.moves.front()) > 0;
}

std::vector<engine::ScoredLine> TwinMoves::distinct(const std::vector<engine::ScoredLine>& lines,
                                                    int count) const {
    std::vector<engine::ScoredLine> kept;
    for (const engine::ScoredLine& line : lines) {
        const auto isTwin = [&](const engine::ScoredLine& other) { return areAlike(other, line); };
        if (std::ssize(kept) < count && std::ranges::none_of(kept, isTwin)) kept.push_back(line);
    }
    return kept;
}

std::vector<engine::ScoredLine> TwinMoves::levelled(std::vector<engine::ScoredLine> lines) const {
    if (imagesOf(board_.size().centre(), board_).size() < 2) return lines;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        const auto isTwin = [&](const engine::ScoredLine& other) { return areAlike(other, *line); };
        if (!engine::isDecisive(line->score))
            line->score = std::find_if(lines.begin(), line, isTwin)->score;
    }
    std::ranges::stable_sort(lines, std::greater(), &engine::ScoredLine::score);
    return lines;
}

}  // namespace gomoku
