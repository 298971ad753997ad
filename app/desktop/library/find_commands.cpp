#include "app/desktop/library/find_commands.h"

#include <functional>

#include "app/control/library/library_words.h"
#include "app/desktop/look/theme.h"

namespace gomoku {

FindCommands::FindCommands(CurrentGame& controller, BoardPresenter& board, Notices& notices,
                           QWidget* parent)
    : CommandGroup(&board.view(), parent), finder_(controller) {
    connect(searchCommentsAction, &QAction::triggered, this, &FindCommands::searchRequested);
    QList<QAction*> actions{searchCommentsAction};
    const auto connectStep = [&](QAction* action, void (FindCommands::*go)(Direction),
                                 Direction way) {
        actions << action;
        connect(action, &QAction::triggered, this, [this, go, way] { std::invoke(go, this, way); });
    };
    connectStep(nextCommentAction, &FindCommands::goToComment, Direction::On);
    connectStep(previousCommentAction, &FindCommands::goToComment, Direction::Back);
    connectStep(nextMarkAction, &FindCommands::goToMark, Direction::On);
    connectStep(previousMarkAction, &FindCommands::goToMark, Direction::Back);
    connectStep(nextForkAction, &FindCommands::goToFork, Direction::On);
    connectStep(previousForkAction, &FindCommands::goToFork, Direction::Back);

    connect(&finder_, &TreeFinder::foundNothing, &notices, &Notices::showNews);
    connect(&finder_, &TreeFinder::failed, &notices, &Notices::showProblem);
    const auto updateActions = [actions, &controller] {
        for (QAction* action : actions) action->setEnabled(controller->mode() == Mode::Study);
    };
    connect(&controller, &CurrentGame::modeChanged, this, updateActions);
    updateActions();
}

void FindCommands::goToFork(Direction direction) {
    const bool isOn = direction == Direction::On;
    finder_.goToFork(direction,
                     isOn ? tr("There is no later fork.") : tr("There is no earlier fork."));
}

void FindCommands::goToMark(Direction direction) {
    const bool isOn = direction == Direction::On;
    finder_.goTo(isMarked, direction,
                 isOn ? tr("There is no later mark.") : tr("There is no earlier mark."));
}

void FindCommands::goToComment(Direction direction) {
    const bool isOn = direction == Direction::On;
    QString otherwise =
        isOn ? tr("There is no later comment.") : tr("There is no earlier comment.");
    if (!searchText_.isEmpty()) {
        otherwise = isOn ? tr("No later comment has “%1”.") : tr("No earlier comment has “%1”.");
        otherwise = otherwise.arg(searchText_);
    }
    finder_.goTo(commentContaining(searchText_), direction, otherwise);
}

TranspositionCommands::TranspositionCommands(CurrentGame& controller, BoardPresenter& board,
                                             Notices& notices, QWidget* parent)
    : CommandGroup(&board.view(), parent), controller_(controller), transpositions_(controller) {
    connect(nextTranspositionAction, &QAction::triggered, this,
            [this] { controller_->goTo(transpositions_.places().front().node); });

    button_->setIcon(lineIcon("transposition"));
    button_->setIconSize({16, 16});
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button_->setProperty("framed", true);
    button_->setPopupMode(QToolButton::InstantPopup);
    button_->setMenu(menu_);
    connect(menu_, &QMenu::aboutToShow, this, &TranspositionCommands::fillMenu);
    connect(&transpositions_, &Transpositions::changed, this, &TranspositionCommands::refresh);
    connect(&transpositions_, &Transpositions::failed, &notices, &Notices::showProblem);
    onRetranslate(button_, [this] { refresh(); });
}

void TranspositionCommands::refresh() {
    const auto count = static_cast<int>(transpositions_.places().size());
    nextTranspositionAction->setEnabled(count > 0);
    button_->setVisible(count > 0);
    button_->setText(tr("Also in %Ln other line(s)", nullptr, count));
    button_->setToolTip(nextTranspositionAction->toolTip());
}

void TranspositionCommands::fillMenu() {
    constexpr int maxPlacesListed = 20;
    menu_->clear();
    const GameTree& tree = controller_->game().tree();
    const std::vector<PositionIndex::Match>& places = transpositions_.places();
    for (const PositionIndex::Match& place : places) {
        if (menu_->actions().size() == maxPlacesListed) {
            const int rest = static_cast<int>(places.size()) - maxPlacesListed;
            menu_->addAction(tr("And %Ln more.", nullptr, rest))->setEnabled(false);
            break;
        }
        const QString line =
            menu_->fontMetrics().elidedText(LibraryWords::line(tree, place.node), Qt::ElideMiddle,
                                            36 * menu_->fontInfo().pixelSize());
        const auto jump = [this, node = place.node, revision = controller_->document().revision()] {
            if (revision == controller_->document().revision()) controller_->goTo(node);
        };
        menu_->addAction(line + '\t' + LibraryWords::transposition(tree, place), this, jump);
    }
}

}  // namespace gomoku
