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

/// The low bit of each cell of a window within `reach` of the middle.
constexpr Window lowBitsWithin(int reach) {
    Window mask = 0;
    for (int offset = -reach; offset <= reach; ++offset) mask |= 1U << (2 * (offset + windowReach));
    return mask;
}

/// Over a game, each pair of cells within reach of each other is logged once at most.
constexpr int changesPerCell = windowReach * directionCount;

}  // namespace

SearchBoard::SearchBoard(const Position& position, const Weights& weights)
    : rules_(position.rules()),
      shapeTable_(&ShapeTable::of(rules_.winRule)),
      // In freestyle a stone five points away changes nothing.
      reachMask_(lowBitsWithin(rules_.winRule == WinRule::Freestyle ? 4 : windowReach)),
      turn_(position.turn()) {
    assert(rules_.winLength == 5);
    for (const Colour colour : colours) tables_[colour] = &weights.forMover(rules_.winRule, colour);
    for (const Colour colour : colours) {
        const bool withFouls = rules_.hasFouls(colour);
        for (Combination index = 0; index < combinationCount; ++index) {
            const Threat threat = combinations_->threat(index, withFouls);
            const bool twoThrees = withFouls && threat != Threat::Five && combinations_->hasTwoThrees(index);
            facts_[colour][index] = {tables_[colour]->ownValue[index],
                                     tables_[opponent(colour)]->otherValue[index], threat,
                                     threat == Threat::Foul || twoThrees};
        }
    }

    hash_ =
        scrambled(gomocupCode(rules_.winRule) * cellCount + toCell({rules_.size.columns, rules_.size.rows}));
    if (turn_ == Colour::White) hash_ ^= turnKey;
    for (const Point point : rules_.size.points()) {
        const auto stone = position.board().at(point);
        lines_.flip(toCell(point), stone ? contentOf(*stone) : Empty);
        if (stone) {
            hash_ ^= stoneKeys[*stone][toCell(point)];
        } else {
            empty_.add(toCell(point));
            ++emptyCount_;
        }
    }
    for (const Cell cell : empty_) {
        for (const Colour colour : colours) {
            ShapeCode code = 0;
            for (int direction = 0; direction < directionCount; ++direction) {
                code = withShape(code, direction, shapeTable_->shape(window(cell, direction), colour));
            }
            cells_[cell][colour] = {code, combinations_->combination(code)};
            account(cell, colour, 1);
        }
    }

    history_.resize(2 * emptyCount_ + maxPly);  // Room for a pass between any two stones.
    if (const auto last = position.lastStone()) history_[ply_].cell = toCell(*last);
    changes_.resize(static_cast<std::size_t>(emptyCount_) * changesPerCell);
    threatChanges_.resize(2 * changes_.size());
}

std::uint64_t SearchBoard::hashAfter(Cell cell) const {
    return hash_ ^ turnKey ^ stoneKeys[turn_][cell];
}

/// Adds an empty cell to the running totals (`sign` 1) or takes it out of them (-1).
inline void SearchBoard::account(Cell cell, Colour colour, int sign) {
    const Facts& facts = facts_[colour][combination(cell, colour)];
    values_[colour] += sign * facts.valueOnTurn;
    values_[opponent(colour)] += sign * facts.valueOffTurn;
    threatCounts_[colour][static_cast<std::size_t>(facts.threat)] += sign;
    threatCells_[colour][static_cast<std::size_t>(facts.threat)].toggle(cell);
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
    const Window around = window(cell, Direction);
    const std::uint64_t line = lines_.line(cell, Direction);
    const int firstShift = Lines::shiftOf(cell, Direction) - 2 * windowReach;
    for (Window empties = around & (around >> 1U) & reachMask_; empties != 0; empties &= empties - 1) {
        const int bit = std::countr_zero(empties);
        const Cell other = cell + (bit / 2 - windowReach) * cellStep(Direction);
        const unsigned shapes = shapeTable_->bothShapes(static_cast<Window>(line >> (firstShift + bit)));
        const PerColour<Prospect> before = cells_[other];
        *update.change++ = {other, before};
        const auto reshape = [&](Colour colour, unsigned shape) {
            const ShapeCode code = withShape(before[colour].code, Direction, static_cast<Shape>(shape));
            const Prospect prospect{code, combinations_->combination(code)};
            const Facts from = facts_[colour][before[colour].combination];
            const Facts to = facts_[colour][prospect.combination];
            update.values[colour] += to.valueOnTurn - from.valueOnTurn;
            update.values[opponent(colour)] += to.valueOffTurn - from.valueOffTurn;
            *update.threatChange = {other, colour, from.threat, to.threat};
            update.threatChange += static_cast<int>(from.threat != to.threat);
            return prospect;
        };
        cells_[other] = {{reshape(Colour::Black, shapes & 15U), reshape(Colour::White, shapes >> 4U)}};
    }
}

void SearchBoard::play(Cell cell) {
    const Move& previous = history_[ply_];
    Move& move = history_[++ply_];
    move = {cell, previous.changesEnd, previous.threatChangesEnd, values_};
    hash_ = hashAfter(cell);
    if (cell != noCell) {
        assert(empty_.contains(cell));
        lines_.flip(cell, Empty ^ contentOf(turn_));
        empty_.toggle(cell);
        --emptyCount_;
        for (const Colour colour : colours) account(cell, colour, -1);

        const ThreatChange* firstThreatChange = &threatChanges_[move.threatChangesEnd];
        Update update{values_, &changes_[move.changesEnd], &threatChanges_[move.threatChangesEnd]};
        updateLine<0>(cell, update);
        updateLine<1>(cell, update);
        updateLine<2>(cell, update);
        updateLine<3>(cell, update);
        for (const ThreatChange* change = firstThreatChange; change != update.threatChange; ++change) {
            moveThreat(change->cell, change->colour, change->from, change->to);
        }
        values_ = update.values;
        move.changesEnd = update.change - changes_.data();
        move.threatChangesEnd = update.threatChange - threatChanges_.data();
    }
    turn_ = opponent(turn_);
}

void SearchBoard::undo() {
    const Move move = history_[ply_--];
    const Move previous = history_[ply_];
    turn_ = opponent(turn_);
    hash_ = hashAfter(move.cell);
    if (move.cell == noCell) return;
    for (auto index = previous.changesEnd; index < move.changesEnd; ++index) {
        cells_[changes_[index].cell] = changes_[index].before;
    }
    for (auto index = previous.threatChangesEnd; index < move.threatChangesEnd; ++index) {
        const ThreatChange change = threatChanges_[index];
        moveThreat(change.cell, change.colour, change.to, change.from);
    }
    lines_.flip(move.cell, Empty ^ contentOf(turn_));
    empty_.toggle(move.cell);
    ++emptyCount_;
    for (const Colour colour : colours) account(move.cell, colour, 1);
    values_ = move.valuesBefore;
}

int SearchBoard::threatMask(Colour colour) const {
    int mask = 0;
    for (int threat = static_cast<int>(Threat::OpenFour); threat >= static_cast<int>(Threat::Three);
         --threat) {
        mask = 2 * mask + (threatCounts_[colour][threat] > 0 ? 1 : 0);
    }
    return mask;
}

Score SearchBoard::evaluate() const {
    const int threats = moverTables().threatValue[threatMask(turn_)][threatMask(opponent(turn_))];
    return std::clamp((values_[turn_] + threats) / valueScale, -maxEstimate, maxEstimate);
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

Combination SearchBoard::blackCombination(const Lines& lines, Cell cell) const {
    ShapeCode code = 0;
    for (int direction = 0; direction < directionCount; ++direction) {
        code = withShape(code, direction, shapeTable_->shape(lines.window(cell, direction), Colour::Black));
    }
    return combinations_->combination(code);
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
        const Facts& facts = facts_[Colour::Black][blackCombination(lines, end)];
        if (facts.threat == Threat::OpenFour && !(facts.looksLikeFoul && isFoul(lines, end))) return true;
    }
    return false;
}

/// @pre `cell` looks like a foul on `lines`.
bool SearchBoard::isFoul(Lines lines, Cell cell) const {
    if (facts_[Colour::Black][blackCombination(lines, cell)].threat == Threat::Foul) return true;
    lines.flip(cell, Empty ^ BlackStone);
    int threes = 0;
    for (int direction = 0; direction < directionCount && threes < 2; ++direction) {
        if (isRealThree(lines, cell, direction)) ++threes;
    }
    return threes == 2;
}

}  // namespace gomoku::engine
