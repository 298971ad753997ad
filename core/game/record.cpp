#include "core/game/record.h"

namespace gomoku {
namespace {

Colour turnByStoneCount(const Board& board) {
    const bool blackHasMore = 2 * std::ssize(board.stonesOf(Colour::Black)) > board.stoneCount();
    return blackHasMore ? Colour::White : Colour::Black;
}

/// Where a set-up does not say whose turn it is, the next move does, or else the count of stones.
Colour turnAfterSetUp(const GameTree& tree, NodeId id, const Board& board) {
    if (tree.notes(id).turn) return *tree.notes(id).turn;
    for (std::optional next = id; next; next = tree.firstChild(*next)) {
        if (tree.action(*next).isMove()) return tree.action(*next).colour();
        if (*next != id) break;
    }
    return turnByStoneCount(board);
}

}  // namespace

StatedResult resultOf(const Outcome& outcome) {
    if (outcome.reason == EndReason::Time) return {outcome.winner, "T"};
    return {outcome.winner, outcome.reason == EndReason::Resignation ? "R" : ""};
}

Record Record::ofMoves(const Rules& rules, std::span<const Action> moves) {
    Record record{.rules = rules};
    NodeId last = NodeId::Root;
    for (const Action move : moves) last = record.tree.addChild(last, move);
    return record;
}

Record Record::ofPosition(const Position& position) {
    Record record{.rules = position.rules()};
    record.tree.editNotes(NodeId::Root) = setUpOf(position.board(), position.turn());
    return record;
}

std::optional<Record> Record::startingWith(const Rules& rules, std::span<const Point> stones) {
    Position position(rules);
    std::vector<Action> actions;
    for (const Point stone : stones) {
        if (const OpeningStep step = position.opening().step();
            step.kind == OpeningStep::Kind::Choose) {
            position.force(actions.emplace_back(Action::take(step.holder)));
        }
        if (!position.play(actions.emplace_back(Action::place(position.turn(), stone))))
            return std::nullopt;
    }
    return ofMoves(rules, actions);
}

std::vector<Action> Record::mainMoves() const {
    std::vector<Action> moves;
    for (std::optional id = NodeId::Root; id; id = tree.firstChild(*id)) {
        if (tree.action(*id).isMove()) moves.push_back(tree.action(*id));
    }
    return moves;
}

Notes setUpOf(const Board& board, std::optional<Colour> turn) {
    Notes notes{.turn = turn ? *turn : turnByStoneCount(board)};
    for (const Colour colour : colours) {
        for (const Point point : board.stonesOf(colour)) notes.setUp.push_back({point, colour});
    }
    return notes;
}

void applySetUp(const GameTree& tree, NodeId id, Position& position) {
    if (!tree.notes(id).changesPosition()) return;
    Board board = position.board();
    for (const SetUpStone& stone : tree.notes(id).setUp) board.set(stone.point, stone.stone);
    position.setUp(board, turnAfterSetUp(tree, id, board));
}

Position positionBefore(const Record& record, NodeId id) {
    std::vector<NodeId> path = record.tree.pathTo(id);
    path.pop_back();
    Position before = replay(record, path).position;
    applySetUp(record.tree, id, before);
    return {before.rules(), before.board(), record.tree.action(id).colour()};
}

Replay replay(const Record& record, std::span<const NodeId> path) {
    Replay result{Position(record.rules), std::nullopt};
    Position& position = result.position;
    for (const NodeId id : path) {
        applySetUp(record.tree, id, position);
        const Action action = record.tree.action(id);
        if (action.isMove() && !result.firstIllegal) {
            const auto error = position.moveError(action);
            if (error == MoveError::GameOver || error == MoveError::Occupied) {
                result.firstIllegal = {position.moveCount() + 1, action, *error};
            }
        }
        position.force(action);
    }
    return result;
}

}  // namespace gomoku
