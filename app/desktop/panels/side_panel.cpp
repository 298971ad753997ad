#include "app/desktop/panels/side_panel.h"

#include <QVBoxLayout>

#include "app/desktop/panels/move_list.h"
#include "app/desktop/panels/player_card.h"
#include "app/desktop/panels/status_card.h"
#include "app/desktop/panels/study_cards.h"
#include "app/desktop/panels/variation_tree.h"

namespace gomoku {
namespace {

Card* inCard(QWidget* content) {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(content);
    return card;
}

Card* buttonRow(const CommandSet& commands, std::initializer_list<Command> row) {
    auto* card = new Card;
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    for (const Command command : row) {
        QToolButton* button = makeToolButton(&commands[command]);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet("padding: 4px 0;");
        layout->addWidget(button, 1);
    }
    return card;
}

}  // namespace

SidePanel::SidePanel(GameController& controller, const Session& session, const CommandSet& commands,
                     QWidget& notice) {
    using enum Command;
    setFixedWidth(std::max(324, fontInfo().pixelSize() * 23));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 13, 0, 13);
    layout->setSpacing(7);
    layout->addWidget(&notice);

    const auto add = [&](QWidget* card, std::optional<Mode> onlyIn, int stretch = 0) {
        layout->addWidget(card, stretch);
        if (!onlyIn) return;
        const auto follow = [card, onlyIn, &controller] { card->setVisible(controller.mode() == onlyIn); };
        connect(&controller, &GameController::changed, card, follow);
        follow();
    };
    auto* status = new StatusCard(controller, session);
    connect(status, &StatusCard::playAgainChosen, this, &SidePanel::playAgainChosen);
    for (const Colour colour : colours) add(new PlayerCard(controller, colour), Mode::Play);
    add(status, Mode::Play);
    add(new RecordCard(controller, commands[GameInformation]), Mode::Study);
    add(buttonRow(commands, {MoveTool, BlackTool, WhiteTool, EraseTool, SwitchTurn, LabelTool, CircleTool,
                             CrossTool, SquareTool, TriangleTool}),
        Mode::Study);
    add(inCard(new VariationTree(controller, {&commands[MakeMainLine], &commands[DeleteBranch]})),
        Mode::Study, 4);
    add(inCard(new CommentBox(controller)), Mode::Study, 3);
    add(inCard(new MoveList(controller)), std::nullopt, 3);
    add(buttonRow(commands, {First, Previous, Autoplay, Next, Last}), std::nullopt);
}

}  // namespace gomoku
