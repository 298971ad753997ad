#include "core/analysis/proof_tree.h"

#include <algorithm>
#include <map>

namespace gomoku::analysis {
namespace {

/// A branch of up to so many moves is easier to read again than to look for.
constexpr std::size_t largestRepeatedBranch = 30;

/// Writes a proof into a game tree, depth-first.
class ProofWriter {
public:
    explicit ProofWriter(const ProofComments& comments) : comments_(comments) {}

    GameTree write(const ProofWalk& walk) {
        if (!walk.isOver())
            walk.isAttackersTurn() ? addAttack(walk, NodeId::Root) : addReplies(walk, NodeId::Root);
        if (const auto first = tree_.firstChild(NodeId::Root); first && walk.isAttackersTurn()) {
            std::string& comment = tree_.editNotes(*first).comment;
            comment = comment.empty() ? comments_.start : comments_.start + '\n' + comment;
        }
        return std::move(tree_);
    }

private:
    NodeId addStone(const ProofWalk& walk, NodeId parent, Point point) {
        return tree_.addChild(parent, Action::place(walk.position().turn(), point));
    }

    void addAttack(const ProofWalk& walk, NodeId parent) {
        const std::size_t sizeBefore = tree_.size();
        const NodeId node = addStone(walk, parent, walk.answer());
        const auto written = branches_.find(walk.attack());
        const bool isRepeat =
            written != branches_.end() && written->second.board == walk.position().board();
        if (isRepeat && written->second.size > largestRepeatedBranch) {
            tree_.editNotes(node).comment = comments_.transposition;
            return;
        }
        addReplies(walk.after(walk.answer()).value(), node);
        branches_.try_emplace(walk.attack(),
                              Branch{walk.position().board(), tree_.size() - sizeBefore});
    }

    void addReplies(const ProofWalk& walk, NodeId parent) {
        using Kind = ProofWalk::Reply::Kind;
        std::vector<ProofWalk::Reply> replies = walk.replies();
        const std::optional<Point> longest = walk.longestDefence();
        std::stable_partition(replies.begin(), replies.end(), [&](const ProofWalk::Reply& reply) {
            return reply.point == longest;
        });
        for (const auto [kind, point] : replies) {
            if (kind == Kind::Foul) {
                tree_.editNotes(parent).marks.push_back({point, Mark::Kind::Cross});
                tree_.editNotes(parent).comment = comments_.fouls;
                continue;
            }
            const NodeId node = addStone(walk, parent, point);
            const ProofWalk next = walk.after(point).value();
            if (kind == Kind::Other) tree_.editNotes(node).comment = comments_.otherMove;
            if (kind == Kind::Delay) {
                const NodeId block = addStone(next, node, next.answer());
                tree_.editNotes(block).comment = comments_.delay;
            } else {
                addAttack(next, node);
            }
        }
    }

    struct Branch {
        Board board;
        std::size_t size = 0;
    };

    const ProofComments& comments_;
    GameTree tree_;
    std::map<Proof::Index, Branch> branches_;
};

}  // namespace

GameTree treeOf(const ProofWalk& walk, const ProofComments& comments) {
    return ProofWriter(comments).write(walk);
}

}  // namespace gomoku::analysis
