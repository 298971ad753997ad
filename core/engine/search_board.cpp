#include "core/engine/search_board.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "core/engine/random.h"

namespace gomoku::engine {
namespace {

/// Zobrist keys. A pass is a move on `noCell`, which only changes the turn.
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
      kinds_(&LineKinds::of(rules_.winRule)),
      reach_(Lines::reachOf(rules_.winRule)),
      lines_(rules_.size),
      turn_(position.turn()) {
    assert(rules_.winLength == 5);
    for (const Colour colour : colours)
        threatTables_[colour] = &ThreatTable::of(rules_.hasFouls(colour));

    std::uint64_t hash = scrambled(gomocupCode(rules_.winRule) * cellCount +
                                   toCell({rules_.size.columns, rules_.size.rows}));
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
        for (int direction = 0; direction < directionCount; ++direction) {
            kindsOf_[cell][direction] = kinds_->kind(window(cell, direction));
        }
        for (const Colour colour : colours) {
            cells_[cell][colour] = threatOn(lines_, cell, colour);
            countThreat(cell, colour, 1);
        }
    }

    history_.resize(2 * emptyCount_ + maxPly);  // Room for a pass between any two stones.
    history_[ply_].hash = hash;
    if (const auto last = position.lastStone()) history_[ply_].cell = toCell(*last);
    lineChanges_.resize(static_cast<std::size_t>(emptyCount_) * changesPerCell);
    changes_.resize(2 * lineChanges_.size());
}

std::uint64_t SearchBoard::hashAfter(Cell cell) const {
    return hash() ^ turnKey ^ stoneKeys[turn_][cell];
}

ShapeCode SearchBoard::shapeCode(Cell cell, Colour colour) const {
    ShapeCode code = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        code = withShape(code, direction, shape(cell, colour, direction));
    }
    return code;
}

/// Adds an empty cell to the running totals (`sign` 1) or takes it out of them (-1).
inline void SearchBoard::countThreat(Cell cell, Colour colour, int sign) {
    const auto index = static_cast<std::size_t>(threat(cell, colour));
    threatCounts_[colour][index] += sign;
    threatCells_[colour][index].toggle(cell);
}

inline void SearchBoard::setThreat(Cell cell, Colour colour, CellThreat after) {
    const auto from = static_cast<std::size_t>(threat(cell, colour));
    const auto to = static_cast<std::size_t>(after.entry.threat);
    cells_[cell][colour] = after;
    --threatCounts_[colour][from];
    ++threatCounts_[colour][to];
    threatCells_[colour][from].toggle(cell);
    threatCells_[colour][to].toggle(cell);
}

/// Updates the line kinds round a new stone. Which of them change is unpredictable, so rather than
/// branch, each is written to the log, whose end moves on only if it did change.
inline void SearchBoard::changeLines(Move& move) {
    const LineKinds& kinds = *kinds_;
    LineChange* const changes = lineChanges_.data() + move.lineChangesEnd;
    unsigned count = 0;
    PerColour<std::uint64_t> reshaped;
#pragma GCC unroll 4
    for (std::uint16_t direction = 0; direction < directionCount; ++direction) {
        lines_.forEachEmptyNear(move.cell, direction, reach_, [&](Cell cell, Window window) {
            const LineKinds::Kind to = kinds.kind(window);
            const LineKinds::Kind from = std::exchange(kindsOf_[cell][direction], to);
            changes[count] = {static_cast<std::uint16_t>(cell), direction, from, to};
            const unsigned difference = kinds.baseShapes(from) ^ kinds.baseShapes(to);
            reshaped[Colour::Black] |= std::uint64_t{(difference & 15U) != 0} << count;
            reshaped[Colour::White] |= std::uint64_t{difference > 15U} << count;
            count += static_cast<unsigned>(from != to);
        });
    }
    move.lineChangesEnd += static_cast<int>(count);
    changeThreats<Colour::Black>(move, changes, reshaped[Colour::Black]);
    changeThreats<Colour::White>(move, changes, reshaped[Colour::White]);
}

/// Updates the threats of `Side`. `reshaped` has a bit for each of `lines` whose base shape has
/// changed for it.
template <Colour Side>
inline void SearchBoard::changeThreats(Move& move, const LineChange* lines,
                                       std::uint64_t reshaped) {
    Change* change = changes_.data() + move.changesEnd;
    const ThreatTable& threats = *threatTables_[Side];
    for (; reshaped != 0; reshaped &= reshaped - 1) {
        const LineChange& line = lines[std::countr_zero(reshaped)];
        const CellThreat before = cells_[line.cell][Side];
        *change++ = {line.cell, Side, before};
        const unsigned shapes = kinds_->baseShapes(line.to);
        const auto shape =
            static_cast<LineShape>(Side == Colour::Black ? shapes & 15U : shapes >> 4U);
        const ShapeCode code = withShape(before.code, line.direction, shape);
        setThreat(line.cell, Side, {code, threats[code]});
    }
    move.changesEnd = static_cast<int>(change - changes_.data());
}

void SearchBoard::play(Cell cell) {
    Move& move = history_[ply_ + 1] = history_[ply_];
    move.cell = cell;
    move.hash = hashAfter(cell);
    ++ply_;
    if (cell != noCell) {
        assert(empty_.contains(cell));
        lines_.toggle(cell, turn_);
        empty_.toggle(cell);
        --emptyCount_;
        for (const Colour colour : colours) countThreat(cell, colour, -1);
        changeLines(move);
    }
    turn_ = opponent(turn_);
}

void SearchBoard::undo() {
    for (const LineChange& change : changesAt(ply_))
        kindsOf_[change.cell][change.direction] = change.from;
    const Move move = history_[ply_--];
    const Move previous = history_[ply_];
    turn_ = opponent(turn_);
    if (move.cell == noCell) return;
    for (int index = previous.changesEnd; index < move.changesEnd; ++index) {
        const Change change = changes_[index];
        setThreat(change.cell, change.colour, change.before);
    }
    lines_.toggle(move.cell, turn_);
    empty_.toggle(move.cell);
    ++emptyCount_;
    for (const Colour colour : colours) countThreat(move.cell, colour, 1);
}

CellSet SearchBoard::cellsNearStones() const {
    constexpr int margin = 3;
    const std::uint32_t columns = (1U << rules_.size.columns) - 1;
    std::array<std::uint32_t, maxSide + 2 * margin> near{};
    for (int row = 0; row < rules_.size.rows; ++row) {
        const std::uint32_t stones = ~empty_.row(row) & columns;
        const std::uint32_t square =
            stones | stones << 1U | stones >> 1U | stones << 2U | stones >> 2U;
        const std::uint32_t star = stones | stones << 3U | stones >> 3U;
        for (int offset = -2; offset <= 2; ++offset) near[margin + row + offset] |= square;
        for (const int offset : {-3, 0, 3}) near[margin + row + offset] |= star;
    }
    CellSet cells;
    for (int row = 0; row < rules_.size.rows; ++row) cells.addRow(row, near[margin + row]);
    return cells & empty_;
}

SearchBoard::CellThreat SearchBoard::threatOn(const Lines& lines, Cell cell, Colour colour) const {
    ShapeCode code = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        code = withShape(code, direction,
                         baseShape(shapeTable_->shape(lines.window(cell, direction), colour)));
    }
    return {code, (*threatTables_[colour])[code]};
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
        if (shapeTable_->shape(lines.window(end, direction), Colour::Black) != LineShape::OpenFour)
            continue;
        const ThreatTable::Entry entry = threatOn(lines, end, Colour::Black).entry;
        if (entry.threat == Threat::OpenFour && !(entry.looksLikeFoul && isFoul(lines, end)))
            return true;
    }
    return false;
}

/// Whether a black stone on `cell` is a Renju foul, which for two threes needs both to be real.
/// @pre `cell` looks like a foul on `lines`.
bool SearchBoard::isFoul(Lines lines, Cell cell) const {
    if (threatOn(lines, cell, Colour::Black).entry.threat == Threat::Foul) return true;
    lines.toggle(cell, Colour::Black);
    int threes = 0;
    for (int direction = 0; direction < directionCount && threes < 2; ++direction) {
        if (isRealThree(lines, cell, direction)) ++threes;
    }
    return threes == 2;
}

}  // namespace gomoku::engine
