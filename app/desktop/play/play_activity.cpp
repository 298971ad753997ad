#include "app/desktop/play/play_activity.h"

#include "app/desktop/board/moves_panel.h"
#include "app/desktop/board/rule_question.h"
#include "app/desktop/coach/hint_card.h"
#include "app/desktop/coach/warning_card.h"
#include "app/desktop/network/network_card.h"
#include "app/desktop/play/decision_card.h"
#include "app/desktop/play/opening_card.h"
#include "app/desktop/play/player_card.h"
#include "app/desktop/play/status_card.h"

namespace gomoku {

PlayActivity::PlayActivity(const Desk& desk)
    : Activity(desk.commands, desk.board.view()),
      controller_(desk.controller),
      settings_(desk.settings) {
    desk.board.addOverlay([this](BoardPicture& picture) { markThreats(picture); });
    addCards(desk, *new GameCommands(desk));

    QAction& choice = addSwitch({.name = "play", .text = QT_TR_NOOP("Play"), .keys = "Ctrl+1"});
    const auto play = [this] {
        controller_->setMode(Mode::Play);
        controller_->goTo(controller_->live().newest());
        emit wanted();
    };
    connect(&choice, &QAction::triggered, this, [desk, play] {
        Workspace& workspace = desk.session.workspace();
        workspace.show(workspace.gameToPlay(),
                       [desk, play] { RuleQuestion::whenAnswered(desk, play); });
    });
    connect(&controller_, &CurrentGame::modeChanged, this, [this] {
        if (controller_->mode() == Mode::Play) emit wanted();
    });
    connect(&controller_, &CurrentGame::changed, this, &Activity::toolsChanged);
}

void PlayActivity::addCards(const Desk& desk, GameCommands& game) {
    for (const Colour colour : colours)
        column().addWidget(new PlayerCard(controller_, settings_, colour));
    auto* status = new StatusCard(desk);
    connect(status, &StatusCard::playAgainChosen, &game, &GameCommands::playAgain);
    column().addWidget(status);
    column().addWidget(new NetworkCard(desk, *new NetworkCommands(desk), &side()));
    column().addWidget(new DecisionCard(controller_, &side()));
    addCoachCards(desk);
    column().addWidget(new OpeningCard(controller_, &side()));

    QWidget* moves = makeMovesPanel(desk);
    QSizePolicy keepsItsRoom = moves->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    moves->setSizePolicy(keepsItsRoom);
    column().addWidget(moves, 1);
    connect(&controller_, &CurrentGame::turnChanged, moves,
            [this, moves] { moves->setVisible(!controller_->isPaused()); });
}

void PlayActivity::addCoachCards(const Desk& desk) {
    auto* line = new LineCard(desk.board, desk.settings);
    auto* hint = new HintCard(controller_, desk.board, *line);
    column().addWidget(new WarningCard(desk, *line));
    column().addWidget(hint);
    column().addWidget(line);
    connect(&command("hint"), &QAction::triggered, hint, &HintCard::advance);
    connect(&controller_, &CurrentGame::positionChanged, line, &LineCard::dismiss);
    connect(&controller_, &CurrentGame::turnChanged, line, &LineCard::dismiss);
}

/// A button that this game will never need is left out, rather than greyed.
std::vector<Activity::Tool> PlayActivity::tools() const {
    std::vector<Tool> tools{{"newGame"}, {"undo"}, {"redo", true}, {"hint"}, {"resign"}};
    if (controller_->clock().isUsed()) tools.push_back({"pause", true});
    const bool computerWaits =
        controller_->isComputersTurn() && !controller_->isThinking() && !controller_->isPaused();
    if (controller_->live().isOverNetwork()) {
        std::erase_if(tools,
                      [](const Tool& tool) { return QLatin1String(tool.command) == "redo"; });
        tools.push_back({"offerDraw"});
    } else if (computerWaits ||
               std::ranges::any_of(controller_->players().values, &Player::thinksByTime)) {
        tools.push_back({"moveNow", true});
    }
    return tools;
}

void PlayActivity::markThreats(BoardPicture& picture) const {
    const bool isWanted =
        controller_->mode() == Mode::Play && settings_.isOn(Settings::Switch::MarkThreats);
    if (!isWanted || !controller_->canHint()) return;
    const Position& position = controller_->position();
    picture.advice.threatRows = coach::threateningRows(position, opponent(position.turn()));
}

}  // namespace gomoku
