#include "app/desktop/library/transposition_commands.h"

#include "app/control/library/library_words.h"
#include "app/desktop/look/icons.h"

namespace gomoku {

TranspositionCommands::TranspositionCommands(const Desk& desk)
    : CommandGroup(desk.commands, &desk.board.view()),
      controller_(desk.controller),
      transpositions_(desk.controller) {
    add({"nextTransposition", QT_TR_NOOP("Same position elsewhere"), MenuPlace{Menu::Library, 1},
         "Ctrl+J"},
        this, [this] { controller_->goTo(transpositions_.places().front().node); });

    button_->setObjectName("transpositions");
    button_->setIcon(lineIcon("transposition"));
    button_->setIconSize({16, 16});
    button_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button_->setProperty("framed", true);
    button_->setPopupMode(QToolButton::InstantPopup);
    button_->setMenu(menu_);
    connect(menu_, &QMenu::aboutToShow, this, &TranspositionCommands::fillMenu);
    connect(&transpositions_, &Transpositions::changed, this, &TranspositionCommands::refresh);
    connect(&transpositions_, &Transpositions::failed, &desk.notices, &Notices::showProblem);
    inEveryLanguage(button_, [this] { refresh(); });
}

void TranspositionCommands::refresh() {
    const auto count = static_cast<int>(transpositions_.places().size());
    enable({"nextTransposition"}, count > 0);
    button_->setVisible(count > 0);
    button_->setText(tr("Also in %Ln other line(s)", nullptr, count));
    button_->setToolTip(command("nextTransposition").toolTip());
}

void TranspositionCommands::fillMenu() {
    constexpr int mostListed = 20;
    menu_->clear();
    const GameTree& tree = controller_->game().tree();
    const std::vector<PositionIndex::Match>& places = transpositions_.places();
    for (const PositionIndex::Match& place : places) {
        if (menu_->actions().size() == mostListed) {
            const int rest = static_cast<int>(places.size()) - mostListed;
            menu_->addAction(tr("And %Ln more.", nullptr, rest))->setEnabled(false);
            break;
        }
        const QString line =
            menu_->fontMetrics().elidedText(LibraryWords::line(tree, place.node), Qt::ElideMiddle,
                                            36 * menu_->fontInfo().pixelSize());
        const auto jump = [this, node = place.node, revision = controller_->revision()] {
            if (revision == controller_->revision()) controller_->goTo(node);
        };
        menu_->addAction(line + '\t' + LibraryWords::transposition(tree, place), this, jump);
    }
}

}  // namespace gomoku
