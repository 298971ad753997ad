#include "core/engine/search_board.h"

#include <algorithm>
#include <cassert>

#include "core/engine/random.h"

namespace gomoku::engine {
namespace {

/// Random keys for hashing. A pass is a move on `noCell`, which only changes the turn.
constexpr auto stoneKeys = [] {
    PerColour<std::array<std::uint64_t, cellCount>> keys;
    Random random(1);
    for (const Colour colour : colours) {
        for (Cell cell = 0; cell < noCell; ++cell) keys[colour][cell] = random.next();
    }
    return keys;
}();
constexpr std::uint64_t turnKey = Random(2).next();

}  // namespace

SearchBoard::SearchBoard(const Position& position)
    : rules_(position.rules()),
      shapeTable_(&ShapeTable::of(rules_.winRule)),
      reach_(Lines::reachOf(rules_.winRule)),
      lines_(rules_.size),
      turn_(position.turn()) {
    assert(rules_.winLength == 5);
    for (const Colour colour : colours) threatTables_[colour] = &ThreatTable::of(rules_.hasFouls(colour));

    std::uint64_t hash =
        scrambled(gomocupCode(rules_.winRule) * cellCount + toCell({rules_.size.columns, rules_.size.rows}));
    if (turn_ == Colour::White) hash ^= turnKey;
    for (const Point point : rules_.size.points()) {
        if (const auto stone = position.board().at(point)) {
            lines_.toggle(toCell(point), *stone);
            hash ^= stoneKeys[*stone][toCell(point)];
        } else {
            empty_.add(toCell(point));
            ++emptyCount_;
        }
    }
    for (const Cell cell : empty_) {
        for (const Colour colour : colours) {
            cells_[cell][colour] = prospect(lines_, cell, colour);
            account(cell, colour, 1);
        }
    }

    history_.resize(2 * emptyCount_ + maxPly);  // Room for a pass between any two stones.
    history_[ply_].hash = hash;
    if (const auto last = position.lastStone()) history_[ply_].cell = toCell(*last);
    changes_.resize(static_cast<std::size_t>(emptyCount_) * changesPerCell);
    threatChanges_.resize(2 * changes_.size());
}

std::uint64_t SearchBoard::hashAfter(Cell cell) const {
    return hash() ^ turnKey ^ stoneKeys[turn_][cell];
}

/// Adds an empty cell to the running totals (`sign` 1) or takes it out of them (-1).
inline void SearchBoard::account(Cell cell, Colour colour, int sign) {
    const auto index = static_cast<std::size_t>(threat(cell, colour));
    threatCounts_[colour][index] += sign;
    threatCells_[colour][index].toggle(cell);
}

inline void SearchBoard::moveThreat(Cell cell, Colour colour, Threat from, Threat to) {
    --threatCounts_[colour][static_cast<std::size_t>(from)];
    ++threatCounts_[colour][static_cast<std::size_t>(to)];
    threatCells_[colour][static_cast<std::size_t>(from)].toggle(cell);
    threatCells_[colour][static_cast<std::size_t>(to)].toggle(cell);
}

/// Which cells change their threat is unpredictable, so rather than branch on it, each is written to
/// the log, and the log's end moves on only if it did.
template <int Direction>
inline void SearchBoard::updateLine(Cell cell, Update& update) {
    lines_.forEachEmptyNear(cell, Direction, reach_, [&](Cell other, Window window) {
        const unsigned shapes = shapeTable_->bothShapes(window);
        const PerColour<Prospect> before = cells_[other];
        *update.change++ = {other, before};
        const auto reshape = [&](Colour colour, unsigned shape) {
            const ShapeCode code = withShape(before[colour].code, Direction, static_cast<Shape>(shape));
            const ThreatTable::Entry facts = threatTable(colour)[code];
            *update.threatChange = {other, colour, before[colour].facts.threat, facts.threat};
            update.threatChange += static_cast<int>(before[colour].facts.threat != facts.threat);
            return Prospect{code, facts};
        };
        cells_[other] = {{reshape(Colour::Black, shapes & 15U), reshape(Colour::White, shapes >> 4U)}};
    });
}

void SearchBoard::play(Cell cell) {
    const Move& previous = history_[ply_];
    Move& move = history_[ply_ + 1];
    move = {cell, previous.changesEnd, previous.threatChangesEnd, hashAfter(cell)};
    ++ply_;
    if (cell != noCell) {
        assert(empty_.contains(cell));
        lines_.toggle(cell, turn_);
        empty_.toggle(cell);
        --emptyCount_;
        for (const Colour colour : colours) account(cell, colour, -1);

        const ThreatChange* firstThreatChange = &threatChanges_[move.threatChangesEnd];
        Update update{&changes_[move.changesEnd], &threatChanges_[move.threatChangesEnd]};
        updateLine<0>(cell, update);
        updateLine<1>(cell, update);
        updateLine<2>(cell, update);
        updateLine<3>(cell, update);
        for (const ThreatChange* change = firstThreatChange; change != update.threatChange; ++change) {
            moveThreat(change->cell, change->colour, change->from, change->to);
        }
        move.changesEnd = update.change - changes_.data();
        move.threatChangesEnd = update.threatChange - threatChanges_.data();
    }
    turn_ = opponent(turn_);
}

void SearchBoard::undo() {
    const Move move = history_[ply_--];
    const Move previous = history_[ply_];
    turn_ = opponent(turn_);
    if (move.cell == noCell) return;
    for (auto index = previous.changesEnd; index < move.changesEnd; ++index) {
        cells_[changes_[index].cell] = changes_[index].before;
    }
    for (auto index = previous.threatChangesEnd; index < move.threatChangesEnd; ++index) {
        const ThreatChange change = threatChanges_[index];
        moveThreat(change.cell, change.colour, change.to, change.from);
    }
    lines_.toggle(move.cell, turn_);
    empty_.toggle(move.cell);
    ++emptyCount_;
    for (const Colour colour : colours) account(move.cell, colour, 1);
}

CellSet SearchBoard::cellsNearStones() const {
    constexpr int margin = 3;
    const std::uint32_t columns = (1U << rules_.size.columns) - 1;
    std::array<std::uint32_t, maxSide + 2 * margin> near{};
    for (int row = 0; row < rules_.size.rows; ++row) {
        const std::uint32_t stones = ~empty_.row(row) & columns;
        const std::uint32_t square = stones | stones << 1U | stones >> 1U | stones << 2U | stones >> 2U;
        const std::uint32_t star = stones | stones << 3U | stones >> 3U;
        for (int offset = -2; offset <= 2; ++offset) near[margin + row + offset] |= square;
        for (const int offset : {-3, 0, 3}) near[margin + row + offset] |= star;
    }
    CellSet cells;
    for (int row = 0; row < rules_.size.rows; ++row) cells.addRow(row, near[margin + row]);
    return cells & empty_;
}

SearchBoard::Prospect SearchBoard::prospect(const Lines& lines, Cell cell, Colour colour) const {
    ShapeCode code = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        code = withShape(code, direction, shapeTable_->shape(lines.window(cell, direction), colour));
    }
    return {code, threatTable(colour)[code]};
}

/// Whether the three through the stone on `cell` can legally become a straight four.
bool SearchBoard::isRealThree(const Lines& lines, Cell cell, int direction) const {
    const Window around = lines.window(cell, direction);
    if (!isOpenThree(shapeTable_->shape(around, Colour::Black))) return false;
    for (const int side : {-1, 1}) {
        int offset = side;
        while (contentAt(around, offset) == BlackStone) offset += side;
        if (contentAt(around, offset) != Empty) continue;
        const Cell end = cell + offset * cellStep(direction);
        if (shapeTable_->shape(lines.window(end, direction), Colour::Black) != Shape::OpenFour) continue;
        const ThreatTable::Entry facts = prospect(lines, end, Colour::Black).facts;
        if (facts.threat == Threat::OpenFour && !(facts.looksLikeFoul && isFoul(lines, end))) return true;
    }
    return false;
}

/// @pre `cell` looks like a foul on `lines`.
bool SearchBoard::isFoul(Lines lines, Cell cell) const {
    if (prospect(lines, cell, Colour::Black).facts.threat == Threat::Foul) return true;
    lines.toggle(cell, Colour::Black);
    int threes = 0;
    for (int direction = 0; direction < directionCount && threes < 2; ++direction) {
        if (isRealThree(lines, cell, direction)) ++threes;
    }
    return threes == 2;
}

}  // namespace gomoku::engine
