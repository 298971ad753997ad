#include "app/control/library/tree_finder.h"

#include "app/control/base/text.h"

namespace gomoku {

NodeTest commentContaining(const QString& text) {
    const auto plain = [](const QString& words) {
        return words.normalized(QString::NormalizationForm_KC).simplified();
    };
    return [plain, wanted = plain(text)](const GameTree& tree, NodeId id) {
        const std::string& comment = tree.notes(id).comment;
        return !comment.empty() && plain(toQString(comment)).contains(wanted, Qt::CaseInsensitive);
    };
}

TreeFinder::TreeFinder(CurrentGame& controller) : controller_(controller) {
    for (const auto signal : {&CurrentGame::positionChanged, &CurrentGame::recordChanged}) {
        connect(&controller, signal, &worker_, &Worker::cancel);
    }
    connect(&worker_, &Worker::failed, this, &TreeFinder::failed);
}

void TreeFinder::goTo(const NodeTest& test, Direction direction, const QString& otherwise) {
    const auto find = direction == Direction::On ? findAfter : findBefore;
    const auto search = [test, find](const Game& game, const std::stop_token& stop) {
        return find(game.tree(), game.cursor(), test, stop);
    };
    start(search, otherwise);
}

void TreeFinder::goToFork(Direction direction, const QString& otherwise) {
    const auto search = [direction](const Game& game, const std::stop_token& stop) {
        return direction == Direction::On ? nextFork(game, stop) : previousFork(game);
    };
    start(search, otherwise);
}

void TreeFinder::start(const Search& search, const QString& otherwise) {
    const auto work = [search, game = controller_->game()](const std::stop_token& stop) {
        return search(game, stop);
    };
    worker_.start(work, [this, otherwise](std::optional<NodeId> found) {
        if (found) {
            controller_->goTo(*found);
        } else {
            emit foundNothing(otherwise);
        }
    });
}

}  // namespace gomoku
