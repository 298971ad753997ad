#include "core/game/merge.h"

#include <algorithm>
#include <bit>

#include "core/game/edits.h"
#include "core/rules/position_key.h"

namespace gomoku {
namespace {

/// A node of the library, and the way to turn the other record so that it arrives there.
struct Anchor {
    NodeId node = NodeId::Root;
    Symmetry symmetry;
};

/// Where one node of the other record lies in the library. While a line is symmetric it matches in
/// several orientations, and new moves are added under the first.
using Anchors = std::vector<Anchor>;

bool isSameSetUp(const Notes& first, const Notes& second) {
    return first.turn == second.turn && std::ranges::is_permutation(first.setUp, second.setUp);
}

/// A hash of a node's action and set-up, whatever the order of the set-up stones.
std::uint64_t hashOfChild(Action action, const Notes& setUp) {
    std::uint64_t hash = scrambled(std::bit_cast<std::uint32_t>(action));
    for (const auto& [point, stone] : setUp.setUp) {
        const Action code = stone ? Action::place(*stone, point) : Action::offer(point);
        hash += scrambled(~std::uint64_t{std::bit_cast<std::uint32_t>(code)});
    }
    return hash;
}

/// Merges another tree into a library. It walks the other tree in pre-order, carrying each node's
/// `Anchors`. A child that the library has under some anchor's symmetry keeps the anchors that
/// still match. Any other child is added under the first anchor, turned by its symmetry.
///
/// Nodes that leave the position as it is, such as comments and swaps, are called neutral. A move
/// is looked for beyond them too.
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

    MergeReport run(const Anchors& start, const std::stop_token& stop) {
        const NodeId endOfMainLine = other_.mainLine().back();
        std::vector<std::pair<NodeId, Anchors>> waiting{{NodeId::Root, start}};
        while (!waiting.empty() && !stop.stop_requested()) {
            const auto [source, anchors] = std::move(waiting.back());
            waiting.pop_back();
            const auto firstNew = std::ssize(waiting);
            for (auto child = other_.firstChild(source); child;
                 child = other_.nextSibling(*child)) {
                waiting.emplace_back(*child, follow(anchors, *child));
            }
            std::reverse(waiting.begin() + firstNew, waiting.end());
            if (other_.hasNotes(source)) joinNotes(source, anchors);
            if (source == endOfMainLine) report_.end = anchors.front().node;
        }
        return report_;
    }

private:
    /// Whether the node leaves the stones and the turn as they were.
    static bool keepsPosition(const GameTree& tree, NodeId id) {
        return !tree.action(id).isMove() && !tree.notes(id).changesPosition();
    }

    [[nodiscard]] bool isSame(NodeId id, Action action, const Notes& setUp) const {
        return library_.action(id) == action && isSameSetUp(library_.notes(id), setUp);
    }

    /// If there is no such child, the neutral ones are added to `neutral`.
    [[nodiscard]] std::optional<NodeId> findChild(NodeId parent, Action action, const Notes& setUp,
                                                  std::vector<NodeId>& neutral) const {
        constexpr int mostWithoutIndex = 32;
        const std::size_t neutralBefore = neutral.size();
        std::optional<NodeId> child = library_.firstChild(parent);
        for (int count = 0; child && count < mostWithoutIndex;
             ++count, child = library_.nextSibling(*child)) {
            if (isSame(*child, action, setUp)) return child;
            if (keepsPosition(library_, *child)) neutral.push_back(*child);
        }
        if (!child) return std::nullopt;

        const MergeIndex::Fork& fork = indexedFork(parent);
        if (const auto found = findInFork(fork, action, setUp)) return found;
        neutral.resize(neutralBefore);
        if (action.isMove())
            neutral.insert(neutral.end(), fork.neutral.begin(), fork.neutral.end());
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
            if (keepsPosition(library_, *child)) fork.neutral.push_back(*child);
            fork.last = child;
        }
        return fork;
    }

    [[nodiscard]] bool startsWithOpeningStep(NodeId id) const {
        const std::optional<NodeId> child = library_.firstChild(id);
        return child && library_.action(*child).isOpeningDecision();
    }

    [[nodiscard]] Transform transformOf(const Anchor& anchor) const {
        return {size_, anchor.symmetry};
    }

    [[nodiscard]] Notes turnedSetUpOf(NodeId source, const Anchor& anchor) const {
        const Notes& notes = other_.notes(source);
        if (!notes.changesPosition()) return {};
        return transformOf(anchor).apply(Notes{.setUp = notes.setUp, .turn = notes.turn});
    }

    [[nodiscard]] std::optional<NodeId> matchOf(NodeId source, const Anchor& parent) const {
        return find(parent.node, transformOf(parent).apply(other_.action(source)),
                    turnedSetUpOf(source, parent));
    }

    [[nodiscard]] Anchors matchesOf(NodeId source, const Anchors& parents) const {
        Anchors matches;
        for (const Anchor& parent : parents) {
            if (const auto match = matchOf(source, parent))
                matches.push_back({*match, parent.symmetry});
        }
        return matches;
    }

    /// Where `source` is in the library. It is added if need be.
    Anchors follow(const Anchors& parents, NodeId source) {
        Anchors matches = matchesOf(source, parents);
        if (!matches.empty()) return matches;
        const Action action = other_.action(source);
        const bool isKeptStep = keepsOpeningSteps_ && action.isOpeningDecision();
        if (keepsPosition(other_, source) && !isKeptStep) return parents;

        const Anchor& first = parents.front();
        add(first.node, transformOf(first).apply(action), turnedSetUpOf(source, first));
        return matchesOf(source, parents);
    }

    [[nodiscard]] Mark markAt(Mark mark, const Anchor& anchor) const {
        mark.point = transformOf(anchor).apply(mark.point);
        return mark;
    }

    /// A mark on a next move goes where that move went. Another may be in the library already.
    [[nodiscard]] const Anchor& anchorFor(const Mark& mark, NodeId source,
                                          const Anchors& all) const {
        if (all.size() == 1) return all.front();
        const std::vector<NodeId> children = other_.children(source);
        const auto move = std::ranges::find_if(children, [&](NodeId child) {
            return other_.action(child).isPlace() && other_.action(child).point() == mark.point;
        });
        const auto found = std::ranges::find_if(all, [&](const Anchor& anchor) {
            if (move != children.end()) return matchOf(*move, anchor).has_value();
            return std::ranges::count(library_.notes(anchor.node).marks, markAt(mark, anchor)) > 0;
        });
        return found == all.end() ? all.front() : *found;
    }

    void joinNotes(NodeId source, const Anchors& anchors) {
        const Notes& notes = other_.notes(source);
        // All are placed before any is added, lest one be taken for the mirror image of another.
        std::vector<std::pair<NodeId, Mark>> marks;
        for (const Mark& mark : notes.marks) {
            const Anchor& anchor = anchorFor(mark, source, anchors);
            marks.emplace_back(anchor.node, markAt(mark, anchor));
        }
        for (const auto& [node, mark] : marks) index_.notes.joinMark(library_, node, mark);

        const Anchor& first = anchors.front();
        index_.notes.joinComment(library_, first.node, notes.comment);
        // The root's foreign properties are about the other record as a whole.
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

Anchors startsOf(const Merger& merger, const Position& libraryStart, const Position& otherStart) {
    const Size size = libraryStart.rules().size;
    Anchors starts;
    for (const Symmetry symmetry : symmetries) {
        if (symmetry.apply(size) != size) continue;
        const Notes setUp = setUpBetween(libraryStart, otherStart, symmetry);
        const auto node =
            setUp.changesPosition() ? merger.find(NodeId::Root, {}, setUp) : NodeId::Root;
        if (node) starts.push_back({*node, symmetry});
    }
    return starts;
}

bool hasRulesOf(const Record& whole, const Record& part) {
    Rules stated = part.rules;
    if (part.isRuleAssumed) stated.winRule = whole.rules.winRule;
    if (stated.opening == OpeningRule::Free) stated.opening = whole.rules.opening;
    return stated == whole.rules && (part.isRuleAssumed || !whole.isRuleAssumed);
}

bool hasInformationOf(const GameInfo& whole, const GameInfo& part) {
    const auto keeps = [](const std::string& kept, const std::string& text) {
        return text.empty() || kept == text;
    };
    const auto keepsField = [&](std::string GameInfo::* field) {
        return keeps(whole.*field, part.*field);
    };
    const auto keepsPlayer = [&](Colour colour) {
        return keeps(whole.players[colour], part.players[colour]);
    };
    constexpr std::array fields{&GameInfo::title, &GameInfo::event, &GameInfo::round,
                                &GameInfo::date,  &GameInfo::place, &GameInfo::rulesName};
    return std::ranges::all_of(fields, keepsField) && std::ranges::all_of(colours, keepsPlayer) &&
           (!part.result || part.result == whole.result);
}

/// A word for each thing in `tree` that a merge would pass over, in sorted order.
std::vector<std::string> unmergedParts(const GameTree& tree) {
    std::vector<std::string> parts;
    for (std::optional id = NodeId::Root; id; id = tree.nextInWalk(*id)) {
        if (tree.action(*id).isEnding()) parts.emplace_back("ending");
        const Notes& notes = tree.notes(*id);
        if (!notes.review.empty()) parts.emplace_back("verdict");
        for (const ForeignProperty& property : notes.foreign) {
            for (const std::string& value : property.values)
                parts.push_back(property.name + '[' + value);
        }
    }
    std::ranges::sort(parts);
    return parts;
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

    Anchors starts = startsOf(merger, libraryStart, otherStart);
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

bool contains(const Record& whole, const Record& part) {
    if (!hasRulesOf(whole, part) || !hasInformationOf(whole.info, part.info)) return false;
    const std::vector<std::string> unmerged = unmergedParts(part.tree);
    if (!unmerged.empty() && !std::ranges::includes(unmergedParts(whole.tree), unmerged))
        return false;
    Record merged = whole;
    mergeInto(merged, part);
    return merged.tree.size() == whole.tree.size() && merged.tree.touchedSince(whole.tree).empty();
}

}  // namespace gomoku
