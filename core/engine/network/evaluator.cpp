#include "core/engine/network/evaluator.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gomoku::engine {
namespace {

/// By the difference of two spread cells. The last part is all zeros, for when there is no earlier
/// move.
constexpr auto offsetIndices = [] {
    constexpr int middle = Offsets::spread(cellCount);
    std::array<std::uint8_t, std::size_t{3} * middle> indices{};
    for (int up = 1 - maxSide; up < maxSide; ++up) {
        for (int across = 1 - maxSide; across < maxSide; ++across) {
            const int first = std::min(std::max(up, -up), 7);
            const int second = std::min(std::max(across, -across), 7);
            indices[middle + up * 2 * cellsPerRow + across] =
                static_cast<std::uint8_t>(std::max(first, second) * 8 + std::min(first, second));
        }
    }
    return indices;
}();

constexpr int logitScale = activationScale << weightBits;

constexpr float mostSharpness = 2;

/// A cell needs one feature slot to start with, and one for each change. Of two cells in reach of
/// each other, only one changes the other.
constexpr int slotsPerCell = 1 + changesPerCell + Rings::steps.size() / 2;

}  // namespace

unsigned threatFlags(const SearchBoard& board) {
    unsigned flags = 0;
    for (const Colour colour : {opponent(board.turn()), board.turn()}) {
        for (int threat = threatCount - 1; threat >= static_cast<int>(Threat::Three); --threat) {
            flags = 2 * flags + (board.has(colour, static_cast<Threat>(threat)) ? 1 : 0);
        }
    }
    return flags;
}

Offsets::Offsets(Cell earlier)
    : indices_(&offsetIndices[earlier == noCell ? 2 * spread(cellCount)
                                                : spread(cellCount) - spread(earlier)]) {}

Evaluator::Evaluator(const SearchBoard& board, const Weights& weights)
    : board_(board),
      network_(weights.network(board.rules().winRule)),
      tiling_(board.rules().size),
      rings_(board.rules().size),
      turn_(board.turn()),
      ply_(board.ply()),
      frames_(std::make_unique_for_overwrite<Frame[]>(board.plyLimit())),
      tiles_(std::make_unique_for_overwrite<Features[]>(static_cast<std::size_t>(board.plyLimit()) *
                                                        tiling_.count())) {
    const int slotCount = board.emptyCount() * slotsPerCell;
    slots_.features = std::make_unique_for_overwrite<Features[]>(slotCount);
    slots_.replaced = std::make_unique_for_overwrite<Replaced[]>(slotCount);
    for (const Point point : board.rules().size.points()) {
        const Content content = contentAt(board.window(toCell(point), 0), 0);
        if (content != Empty)
            rings_.place(toCell(point), content == BlackStone ? Colour::Black : Colour::White);
    }
    fillSlots();
}

void Evaluator::fillSlots() {
    Frame& frame = frames_[ply_] = {.hash = board_.hash()};
    const std::span<Features> tiles = tilesAt(ply_);
    std::ranges::fill(tiles, Features{});
    for (const Cell cell : board_.emptyCells()) {
        Features sum = network_.rowByLookup[rings_.kind(cell)];
        for (int direction = 0; direction < directionCount; ++direction) {
            const Features& row =
                network_.rowByLookup[lookupOf(board_.kind(cell, direction), direction)];
            for (int index = 0; index < featureCount; ++index) {
                sum[index] = static_cast<std::int16_t>(sum[index] + row[index]);
            }
        }
        slots_.tileOf[cell] = static_cast<std::uint8_t>(tiling_.tileOf(cell));
        kernels_.addPoint(sum, network_.knees, tiles[slots_.tileOf[cell]]);
        slots_.slotOf[cell] = frame.slotsEnd;
        slots_.features[frame.slotsEnd++] = sum;
    }
}

std::span<Features> Evaluator::tilesAt(int ply) const {
    const std::size_t count = tiling_.count();
    return {&tiles_[ply * count], count};
}

Score Evaluator::evaluate() {
    const std::int64_t logit = kernels_.logit(head().value, pool());
    const auto score = static_cast<Score>(logit * evalPerLogit / logitScale);
    return std::clamp(score, -maxEval, maxEval);
}

double Evaluator::drawChance() {
    const double logit = kernels_.logit(head().draw, pool());
    return 1 / (1 + std::exp(-logit / logitScale));
}

float Evaluator::sharpness() {
    const float logit = static_cast<float>(kernels_.logit(head().swing, pool())) / logitScale;
    return std::clamp(logit - usualSwingLogit, -mostSharpness, mostSharpness);
}

void Evaluator::scoreMoves(std::span<const Cell> moves, Pressure pressure, std::span<int> scores) {
    kernels_.scoreMoves(head(), network_.knees, pool(), slots_, moves, scores);

    const Nearness<std::int16_t>& nearness = head().nearness[static_cast<std::size_t>(pressure)];
    const Offsets fromOtherLast(board_.recentMove(0));
    const Offsets fromOwnLast(board_.recentMove(1));
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Cell cell = moves[index];
        scores[index] +=
            nearness.toOtherLast[fromOtherLast.of(cell)] + nearness.toOwnLast[fromOwnLast.of(cell)];
    }
}

/// Catches up with the board, and returns its pooled features.
const BoardFeatures& Evaluator::pool() {
    while (ply_ > board_.ply() || frames_[ply_].hash != board_.hashAt(ply_)) pop();
    while (ply_ < board_.ply()) push();
    if (!std::exchange(isPooled_, true)) {
        kernels_.pool(head(), tiling_, tilesAt(ply_).data(), threatFlags(board_), *pooled_);
    }
    return *pooled_;
}

/// Applies the board's next move to the features.
void Evaluator::push() {
    const Slot firstFree = frames_[ply_++].slotsEnd;
    const Cell move = board_.moveAt(ply_);
    Frame& frame = frames_[ply_] = {board_.hashAt(ply_), move, firstFree};
    const Colour mover = std::exchange(turn_, opponent(turn_));
    isPooled_ = false;
    if (move == noCell) {
        std::ranges::copy(tilesAt(ply_ - 1), tilesAt(ply_).begin());
        return;
    }

    std::array<LineChange, Rings::steps.size()> rings;
    std::size_t ringCount = 0;
    for (const int step : Rings::steps) {
        rings[ringCount] = {.cell = static_cast<std::uint16_t>(move + step),
                            .from = rings_.kind(move + step)};
        ringCount += static_cast<std::size_t>(rings_.isEmpty(move + step));
    }
    rings_.place(move, mover);
    for (LineChange& ring : std::span(rings).first(ringCount)) ring.to = rings_.kind(ring.cell);

    const StoneChanges changes{move, board_.changesAt(ply_), std::span(rings).first(ringCount)};
    frame.slotsEnd = static_cast<Slot>(firstFree + changes.lines.size() + ringCount);
    kernels_.update(network_, changes, firstFree, slots_, tilesAt(ply_ - 1), tilesAt(ply_).data());
}

void Evaluator::pop() {
    const Frame& frame = frames_[ply_--];
    turn_ = opponent(turn_);
    isPooled_ = false;
    if (frame.move == noCell) return;
    rings_.remove(frame.move, turn_);
    const Replaced* replaced = slots_.replaced.get();
    for (const Replaced old :
         std::span(replaced + frames_[ply_].slotsEnd, replaced + frame.slotsEnd)) {
        slots_.slotOf[old.cell] = old.slot;
    }
}

}  // namespace gomoku::engine
