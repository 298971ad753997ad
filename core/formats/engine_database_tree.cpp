#include <algorithm>
#include <unordered_map>

#include "core/formats/engine_database.h"
#include "core/formats/sgf_syntax.h"
#include "core/rules/symmetry.h"

namespace gomoku::formats::engine_database {
namespace {

/// A position's key under each symmetry. Keys are sums, so that a stone can be taken out again.
using Keys = std::array<std::uint64_t, symmetries.size()>;

std::uint64_t keyOfStone(Colour colour, std::optional<Point> point) {
    const int index = point ? 1 + point->row * maxSide + point->column : 0;
    // SplitMix64's mixing.
    std::uint64_t key = (2 * index + static_cast<std::uint64_t>(colour) + 1) * 0x9E3779B97F4A7C15U;
    key = (key ^ key >> 30U) * 0xBF58476D1CE4E5B9U;
    key = (key ^ key >> 27U) * 0x94D049BB133111EBU;
    return key ^ key >> 31U;
}

/// `first`, and then `second`.
Symmetry combined(Symmetry first, Symmetry second) {
    if (second.flipped) first = first.thenFlipped();
    for (int turn = 0; turn < second.quarterTurns; ++turn) first = first.thenTurned();
    return first;
}

int signedPair(std::string_view bytes) {
    return static_cast<std::int16_t>(static_cast<unsigned char>(bytes[0]) |
                                     static_cast<unsigned char>(bytes[1]) << 8U);
}

/// 0 to 9, and A onwards.
int digitValue(char digit) {
    return isDigit(digit) ? digit - '0' : digit - 'A' + 10;
}

class PositionTree {
public:
    PositionTree(Reading& reading, const Rules& rules)
        : reading_(reading), size_(rules.size), record_{.rules = rules} {
        placed_[0] = {};
        for (std::size_t index = 0; index < symmetries.size(); ++index) {
            // An oblong board has only the symmetries that keep its shape.
            usable_[index] =
                symmetries[index].apply(size_) == size_ ? symmetries[index] : Symmetry{};
        }
    }

    /// @pre Those with fewer stones have been added.
    void add(const StoredPosition& position) {
        Keys keys{};
        for (std::size_t index = 0; index < position.count(); ++index) {
            const Keys stone = keysOfStone(position, index);
            for (std::size_t turn = 0; turn < keys.size(); ++turn) keys[turn] += stone[turn];
        }
        const auto least = std::ranges::min_element(keys);
        const Symmetry toLeast = usable_[least - keys.begin()];
        auto known = placed_.find(*least);
        if (known == placed_.end()) {
            const Placed placed = attach(position, keys);
            known = placed_
                        .emplace(*least,
                                 Placed{placed.node, combined(toLeast.inverse(), placed.toTree)})
                        .first;
        }
        annotate(position, known->second.node, combined(toLeast, known->second.toTree));
    }

    [[nodiscard]] Record takeRecord() { return std::move(record_); }

private:
    struct Placed {
        NodeId node = NodeId::Root;
        Symmetry toTree;  ///< In `placed_`, from the way round that has the least key.
    };

    /// A move that leads to a position from one in the tree.
    struct Way {
        NodeId parent = NodeId::Root;
        Action move;
        Symmetry toTree;
    };

    [[nodiscard]] Keys keysOfStone(const StoredPosition& position, std::size_t index) const {
        const std::optional<Point> point = position.pointAt(index, size_);
        Keys keys{};
        for (std::size_t turn = 0; turn < keys.size(); ++turn) {
            keys[turn] =
                keyOfStone(position.colourAt(index),
                           point ? std::optional(usable_[turn].apply(*point, size_)) : point);
        }
        return keys;
    }

    [[nodiscard]] bool isLabelled(NodeId node, Action move) const {
        const std::vector<Mark>& marks = record_.tree.notes(node).marks;
        return move.isPlace() &&
               std::ranges::find(marks, move.point(), &Mark::point) != marks.end();
    }

    /// The way by which the stone at `index` is played last, if the position without it is known.
    [[nodiscard]] std::optional<Way> wayBy(const StoredPosition& position, Keys keys,
                                           std::size_t index) const {
        const Keys stone = keysOfStone(position, index);
        for (std::size_t turn = 0; turn < keys.size(); ++turn) keys[turn] -= stone[turn];
        const std::uint64_t least = std::ranges::min(keys);
        const auto parent = placed_.find(least);
        if (parent == placed_.end()) return std::nullopt;

        // In a symmetric position several points are the same move. The one with a label is meant.
        const Colour mover = position.colourAt(index);
        const std::optional<Point> point = position.pointAt(index, size_);
        std::optional<Way> best;
        for (std::size_t turn = 0; turn < keys.size(); ++turn) {
            if (keys[turn] != least) continue;
            const Symmetry toTree = combined(usable_[turn], parent->second.toTree);
            const Action move =
                point ? Action::place(mover, toTree.apply(*point, size_)) : Action::pass(mover);
            if (!best || isLabelled(parent->second.node, move))
                best = {parent->second.node, move, toTree};
        }
        return best;
    }

    /// It goes under the first position that leads to it, and is only labelled in the others.
    Placed attach(const StoredPosition& position, const Keys& keys) {
        const bool blackMovedLast = position.count() % 2 == 1;
        const std::size_t end = blackMovedLast ? position.blackCount() : position.count();
        std::optional<Way> first;
        for (std::size_t index = blackMovedLast ? 0 : position.blackCount(); index < end; ++index) {
            const std::optional<Way> way = wayBy(position, keys, index);
            if (!way) continue;
            label(*way, position);
            if (!first) first = way;
        }
        if (first)
            return {record_.tree.addChild(first->parent, first->move, lastChildOf(first->parent)),
                    first->toTree};

        Board board(size_);
        for (std::size_t index = 0; index < position.count(); ++index) {
            if (const auto point = position.pointAt(index, size_))
                board.set(*point, position.colourAt(index));
        }
        lastSetUp_ = record_.tree.addChild(NodeId::Root, {}, lastSetUp_);
        record_.tree.editNotes(*lastSetUp_) =
            setUpOf(board, blackMovedLast ? Colour::White : Colour::Black);
        return {*lastSetUp_, {}};
    }

    [[nodiscard]] std::optional<NodeId> lastChildOf(NodeId parent) const {
        return parent == NodeId::Root ? lastSetUp_ : std::nullopt;
    }

    /// A win, a loss or a draw for the side that makes the move, a move that is blocked, or one
    /// that is forced.
    void label(const Way& way, const StoredPosition& position) {
        const bool isDecided =
            !position.value.empty() && contains("wldx!", position.value.substr(0, 1));
        if (!isDecided || !way.move.isPlace() || isLabelled(way.parent, way.move)) return;
        record_.tree.editNotes(way.parent)
            .marks.push_back(
                {way.move.point(), Mark::Kind::Label, {toUpper(position.value.front())}});
    }

    void annotate(const StoredPosition& position, NodeId node, Symmetry toTree) {
        const int score = position.value.size() >= 3 ? signedPair(position.value.substr(1)) : 0;
        const int depth = position.value.size() >= 5 ? signedPair(position.value.substr(3)) / 4 : 0;
        constexpr int highestScore = 30'000;
        if ((score != 0 || depth != 0) && std::abs(score) <= highestScore &&
            record_.tree.notes(node).foreign.empty()) {
            const int forBlack = position.count() % 2 == 0 ? score : -score;
            record_.tree.editNotes(node).foreign = {
                sgf::foreignText("V", std::to_string(forBlack)),
                sgf::foreignText("XDEPTH", std::to_string(depth))};
        }
        const std::string text = reading_.decoded(position.text());
        Scanner parts(text);
        if (parts.skipAny({"@btxt@"}))
            addLabels(parts.takeUntil('\b'), node, toTree, position.value);
        std::string comment(trimmed(parts.rest()));
        std::ranges::replace(comment, '\b', '\n');
        if (!comment.empty()) appendLine(record_.tree.editNotes(node).comment, comment);
    }

    void addLabels(std::string_view lines, NodeId node, Symmetry toTree, std::string_view where) {
        for (Scanner rest(lines); !rest.atEnd();) {
            const std::string_view line = rest.takeUntil('\n');
            if (line.size() <= 2) continue;
            const Point point = size_.fromTopLeft(digitValue(line[0]), digitValue(line[1]));
            if (!size_.contains(point)) {
                reading_.warn(ReadWarning::Cause::Unread, where, line);
                continue;
            }
            const Action move = Action::place(Colour::Black, toTree.apply(point, size_));
            if (isLabelled(node, move)) continue;
            record_.tree.editNotes(node).marks.push_back(
                {move.point(), Mark::Kind::Label, std::string(line.substr(2))});
        }
    }

    Reading& reading_;
    Size size_;
    Record record_;
    std::array<Symmetry, symmetries.size()> usable_;
    std::unordered_map<std::uint64_t, Placed> placed_;
    std::optional<NodeId> lastSetUp_;
};

}  // namespace

Read<Record> buildTree(Reading& reading, const Rules& rules,
                       std::vector<StoredPosition> positions) {
    const auto hasFewerStones = [](const StoredPosition& one, const StoredPosition& other) {
        return one.count() < other.count();
    };
    if (!std::ranges::is_sorted(positions, hasFewerStones))
        std::ranges::stable_sort(positions, hasFewerStones);
    PositionTree tree(reading, rules);
    for (const StoredPosition& position : positions) {
        if (const auto counted = reading.countNode(position.stones); !counted)
            return Failure(counted.error());
        tree.add(position);
    }
    return tree.takeRecord();
}

}  // namespace gomoku::formats::engine_database
