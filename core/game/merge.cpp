#include "core/game/merge.h"

#include <algorithm>
#include <bit>

#include "core/game/branch.h"
#include "core/rules/position_key.h"

namespace gomoku {

namespace {

/// A node of the library, and the way to turn the other record so that it arrives there.
struct Junction {
    NodeId node = NodeId::Root;
    Symmetry symmetry;
};

/// There are several while a line is symmetric. Whatever is new goes to the first.
using Junctions = std::vector<Junction>;

bool isSameSetUp(const Notes& first, const Notes& second) {
    return first.turn == second.turn && std::ranges::is_permutation(first.setUp, second.setUp);
}

/// It does not depend on the order of the stones.
std::uint64_t hashOfChild(Action action, const Notes& setUp) {
    std::uint64_t hash = scrambled(std::bit_cast<std::uint32_t>(action));
    for (const auto& [point, stone] : setUp.setUp) {
        const Action code = stone ? Action::place(*stone, point) : Action::offer(point);
        hash += scrambled(~std::uint64_t{std::bit_cast<std::uint32_t>(code)});
    }
    return hash;
}

/// Walks another tree, and grows the library beside it.
class Merger {
public:
    Merger(GameTree& library, MergeIndex& index, const GameTree& other, Size size,
           bool keepsOpeningSteps)
        : library_(library),
          index_(index),
          other_(other),
          size_(size),
          keepsOpeningSteps_(keepsOpeningSteps) {}

    /// The child with this action and set-up. A move may lie beyond comments and opening steps.
    [[nodiscard]] std::optional<NodeId> find(NodeId parent, Action action,
                                             const Notes& setUp) const {
        std::vector<NodeId> beyond;
        while (true) {
            if (const auto child = findChild(parent, action, setUp, beyond)) return child;
            if (!action.isMove() || beyond.empty()) return std::nullopt;
            parent = beyond.back();
            beyond.pop_back();
        }
    }

    NodeId add(NodeId parent, Action action, const Notes& setUp) {
        // Without steps of its own, a move takes those of the library.
        while (!keepsOpeningSteps_ && action.isMove() && startsWithOpeningStep(parent)) {
            parent = *library_.firstChild(parent);
        }
        const auto fork = index_.forks.find(parent);
        const NodeId child = library_.addChild(
            parent, action, fork == index_.forks.end() ? std::nullopt : fork->second.last);
        if (setUp.changesPosition()) library_.editNotes(child) = setUp;
        if (action.isMove()) ++report_.addedMoves;
        return child;
    }

    MergeReport run(const Junctions& start, const std::stop_token& stop) {
        const NodeId endOfMainLine = other_.mainLine().back();
        std::vector<std::pair<NodeId, Junctions>> waiting{{NodeId::Root, start}};
        while (!waiting.empty() && !stop.stop_requested()) {
            const auto [source, junctions] = std::move(waiting.back());
            waiting.pop_back();
            const auto firstNew = std::ssize(waiting);
            for (auto child = other_.firstChild(source); child;
                 child = other_.nextSibling(*child)) {
                waiting.emplace_back(*child, follow(junctions, *child));
            }
            std::reverse(waiting.begin() + firstNew, waiting.end());
            if (other_.hasNotes(source)) joinNotes(source, junctions);
            if (source == endOfMainLine) report_.end = junctions.front().node;
        }
        return report_;
    }

private:
    /// Whether the node leaves the stones and the turn as they were.
    static bool isSilent(const GameTree& tree, NodeId id) {
        return !tree.action(id).isMove() && !tree.notes(id).changesPosition();
    }

    [[nodiscard]] bool isSame(NodeId id, Action action, const Notes& setUp) const {
        return library_.action(id) == action && isSameSetUp(library_.notes(id), setUp);
    }

    /// If there is no such child, the silent ones are added to `silent`.
    [[nodiscard]] std::optional<NodeId> findChild(NodeId parent, Action action, const Notes& setUp,
                                                  std::vector<NodeId>& silent) const {
        constexpr int mostWithoutIndex = 32;
        const std::size_t silentBefore = silent.size();
        std::optional<NodeId> child = library_.firstChild(parent);
        for (int count = 0; child && count < mostWithoutIndex;
             ++count, child = library_.nextSibling(*child)) {
            if (isSame(*child, action, setUp)) return child;
            if (isSilent(library_, *child)) silent.push_back(*child);
        }
        if (!child) return std::nullopt;

        const MergeIndex::Fork& fork = indexedFork(parent);
        if (const auto found = findInFork(fork, action, setUp)) return found;
        silent.resize(silentBefore);
        if (action.isMove()) silent.insert(silent.end(), fork.silent.begin(), fork.silent.end());
        return std::nullopt;
    }

    [[nodiscard]] std::optional<NodeId> findInFork(const MergeIndex::Fork& fork, Action action,
                                                   const Notes& setUp) const {
        const auto [first, last] = fork.byHash.equal_range(hashOfChild(action, setUp));
        const auto found = std::find_if(
            first, last, [&](const auto& entry) { return isSame(entry.second, action, setUp); });
        return found == last ? std::nullopt : std::optional(found->second);
    }

    /// Indexes the children that are new since the last call. Of equal ones, only the first is ever
    /// found.
    [[nodiscard]] const MergeIndex::Fork& indexedFork(NodeId parent) const {
        MergeIndex::Fork& fork = index_.forks[parent];
        auto child = fork.last ? library_.nextSibling(*fork.last) : library_.firstChild(parent);
        for (; child; child = library_.nextSibling(*child)) {
            const Action action = library_.action(*child);
            const Notes& notes = library_.notes(*child);
            if (!findInFork(fork, action, notes))
                fork.byHash.emplace(hashOfChild(action, notes), *child);
            if (isSilent(library_, *child)) fork.silent.push_back(*child);
            fork.last = child;
        }
        return fork;
    }

    [[nodiscard]] bool startsWithOpeningStep(NodeId id) const {
        const std::optional<NodeId> child = library_.firstChild(id);
        return child && library_.action(*child).isOpeningDecision();
    }

    [[nodiscard]] Transform transformOf(const Junction& junction) const {
        return {size_, junction.symmetry};
    }

    [[nodiscard]] Notes setUpOf(NodeId source, const Junction& junction) const {
        const Notes& notes = other_.notes(source);
        if (!notes.changesPosition()) return {};
        return transformOf(junction).apply(Notes{.setUp = notes.setUp, .turn = notes.turn});
    }

    [[nodiscard]] std::optional<NodeId> twinOf(NodeId source, const Junction& parent) const {
        return find(parent.node, transformOf(parent).apply(other_.action(source)),
                    setUpOf(source, parent));
    }

    [[nodiscard]] Junctions twinsOf(NodeId source, const Junctions& parents) const {
        Junctions twins;
        for (const Junction& parent : parents) {
            if (const auto twin = twinOf(source, parent)) twins.push_back({*twin, parent.symmetry});
        }
        return twins;
    }

    /// Where `source` is in the library. It is added if need be.
    Junctions follow(const Junctions& parents, NodeId source) {
        Junctions twins = twinsOf(source, parents);
        if (!twins.empty()) return twins;
        const Action action = other_.action(source);
        const bool isKeptStep = keepsOpeningSteps_ && action.isOpeningDecision();
        if (isSilent(other_, source) && !isKeptStep) return parents;

        const Junction& first = parents.front();
        add(first.node, transformOf(first).apply(action), setUpOf(source, first));
        return twinsOf(source, parents);
    }

    [[nodiscard]] Mark markAt(Mark mark, const Junction& junction) const {
        mark.point = transformOf(junction).apply(mark.point);
        return mark;
    }

    /// A mark on a next move goes where that move went. Another may be in the library already.
    [[nodiscard]] const Junction& junctionFor(const Mark& mark, NodeId source,
                                              const Junctions& all) const {
        if (all.size() == 1) return all.front();
        const std::vector<NodeId> children = other_.children(source);
        const auto move = std::ranges::find_if(children, [&](NodeId child) {
            return other_.action(child).isPlace() && other_.action(child).point() == mark.point;
        });
        const auto found = std::ranges::find_if(all, [&](const Junction& junction) {
            if (move != children.end()) return twinOf(*move, junction).has_value();
            return std::ranges::count(library_.notes(junction.node).marks, markAt(mark, junction)) >
                   0;
        });
        return found == all.end() ? all.front() : *found;
    }

    void joinNotes(NodeId source, const Junctions& junctions) {
        const Notes& notes = other_.notes(source);
        // All are placed before any is added, lest one be taken for the mirror image of another.
        std::vector<std::pair<NodeId, Mark>> marks;
        for (const Mark& mark : notes.marks) {
            const Junction& junction = junctionFor(mark, source, junctions);
            marks.emplace_back(junction.node, markAt(mark, junction));
        }
        for (const auto& [node, mark] : marks) index_.notes.joinMark(library_, node, mark);

        const Junction& first = junctions.front();
        index_.notes.joinComment(library_, first.node, notes.comment);
        // Those of the root are about the other record as a whole.
        if (source == NodeId::Root) return;
        const Notes moved = transformOf(first).apply(Notes{.foreign = notes.foreign});
        for (const ForeignProperty& property : moved.foreign) {
            std::vector<ForeignProperty>& known = library_.editNotes(first.node).foreign;
            if (std::ranges::count(known, property.name, &ForeignProperty::name) == 0)
                known.push_back(property);
        }
    }

    GameTree& library_;
    MergeIndex& index_;
    const GameTree& other_;
    Size size_;
    bool keepsOpeningSteps_;
    MergeReport report_;
};

/// The set-up that leads from one position to the other, turned. It is empty if they are the same.
Notes setUpBetween(const Position& from, const Position& to, Symmetry symmetry) {
    const Size size = from.rules().size;
    Notes notes;
    for (const Point point : size.points()) {
        const Point target = symmetry.apply(point, size);
        const std::optional<Colour> stone = to.board().at(point);
        if (from.board().at(target) != stone) notes.setUp.push_back({target, stone});
    }
    if (!notes.setUp.empty() || from.turn() != to.turn()) notes.turn = to.turn();
    return notes;
}

Junctions startsOf(const Merger& merger, const Position& libraryStart, const Position& otherStart) {
    const Size size = libraryStart.rules().size;
    Junctions starts;
    for (const Symmetry symmetry : symmetries) {
        if (symmetry.apply(size) != size) continue;
        const Notes setUp = setUpBetween(libraryStart, otherStart, symmetry);
        const auto node =
            setUp.changesPosition() ? merger.find(NodeId::Root, {}, setUp) : NodeId::Root;
        if (node) starts.push_back({*node, symmetry});
    }
    return starts;
}

}  // namespace

MergeReport mergeInto(Record& library, const Record& other, const std::stop_token& stop) {
    MergeIndex index;
    return mergeInto(library, index, other, stop);
}

MergeReport mergeInto(Record& library, MergeIndex& index, const Record& other,
                      const std::stop_token& stop) {
    constexpr std::array root{NodeId::Root};
    const Position libraryStart = replay(library, root).position;
    const Position otherStart = replay(other, root).position;
    Merger merger(library.tree, index, other.tree, library.rules.size,
                  library.rules.opening == other.rules.opening);

    Junctions starts = startsOf(merger, libraryStart, otherStart);
    if (starts.empty()) {
        merger.add(NodeId::Root, {}, setUpBetween(libraryStart, otherStart, {}));
        starts = startsOf(merger, libraryStart, otherStart);
    }
    return merger.run(starts, stop);
}

void addLines(Game& game, const GameTree& lines) {
    GameTree tree = game.tree();
    MergeIndex index;
    Merger(tree, index, lines, game.rules().size, true).run({{game.cursor(), {}}}, {});
    replaceTree(game, std::move(tree));
}

}  // namespace gomoku
