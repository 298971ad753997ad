#include "app/desktop/study/edit_commands.h"

#include <vector>

#include <QActionGroup>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

#include "app/control/play/words.h"
#include "app/desktop/board/board_view.h"
#include "app/desktop/look/dialogs.h"
#include "app/desktop/look/theme.h"
#include "app/desktop/look/widgets.h"
#include "core/game/record.h"

namespace gomoku {

/// Edits a game's information: the players, title, event, date and result.
class GameInfoDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(GameInfoDialog)

public:
    GameInfoDialog(GameInfo info, QWidget* parent);

    /// `info` with the fields that the user changed, and the others exactly as they were.
    [[nodiscard]] GameInfo appliedTo(GameInfo info) const;

private:
    std::vector<QLineEdit*> fields_;
    QComboBox* result_ = new QComboBox;
    int firstResult_ = 0;
};

namespace {

std::array<std::string*, 7> textsOf(GameInfo& info) {
    return {&info.players[Colour::Black],
            &info.players[Colour::White],
            &info.title,
            &info.event,
            &info.round,
            &info.date,
            &info.place};
}

/// The winners in the order of the result list, after its first item, Not stated.
constexpr std::array<std::optional<Colour>, 3> winners{Colour::Black, Colour::White, std::nullopt};

}  // namespace

GameInfoDialog::GameInfoDialog(GameInfo info, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Game information"));
    auto* form = new QFormLayout(this);
    form->setContentsMargins(22, 20, 22, 18);
    form->setSpacing(10);
    const QStringList labels{Words::colour(Colour::Black),
                             Words::colour(Colour::White),
                             tr("Title"),
                             tr("Event"),
                             tr("Round"),
                             tr("Date"),
                             tr("Place")};
    constexpr std::array names{"black", "white", "title", "event", "round", "date", "place"};
    for (const std::string* text : textsOf(info)) {
        auto* field = new QLineEdit(QString::fromStdString(*text));
        field->setObjectName(names.at(fields_.size()));
        field->setMinimumWidth(fontInfo().pixelSize() * 22);
        form->addRow(labels[std::ssize(fields_)], field);
        fields_.push_back(field);
    }

    result_->addItem(tr("Not stated"));
    for (const std::optional<Colour> winner : winners) {
        if (info.result && info.result->winner == winner) firstResult_ = result_->count();
        result_->addItem(Words::result(winner));
    }
    result_->setCurrentIndex(firstResult_);
    form->addRow(tr("Result"), result_);

    auto* buttons = makeButtonBox(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
}

GameInfo GameInfoDialog::appliedTo(GameInfo info) const {
    const auto texts = textsOf(info);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (fields_[index]->isModified()) *texts[index] = fields_[index]->text().toStdString();
    }
    if (const int chosen = result_->currentIndex(); chosen != firstResult_) {
        info.result =
            chosen == 0 ? std::nullopt : std::optional(StatedResult{winners.at(chosen - 1)});
    }
    return info;
}

namespace {

const Mark* markOn(const Game& game, Point point) {
    const auto found = std::ranges::find(game.notes().marks, point, &Mark::point);
    return found == game.notes().marks.end() ? nullptr : &*found;
}

}  // namespace

EditCommands::EditCommands(CurrentGame& controller, BoardPresenter& board,
                           const RuleQuestion& ruleQuestion, QWidget* parent)
    : CommandGroup(&board.view(), parent), controller_(controller), presenter_(board) {
    connect(makeMainLineAction, &QAction::triggered, this,
            [this] { controller_->edit(&Game::makeMainLine); });
    connect(deleteBranchAction, &QAction::triggered, this,
            [this] { controller_->edit(&Game::deleteBranch); });
    connectTools();
    toolsMenu->addActions(tools_);
    connect(gameInformationAction, &QAction::triggered, this, &EditCommands::askForInformation);
    connectRuleMenu(ruleQuestion);

    connect(&presenter_.view(), &BoardView::escaped, this, &EditCommands::selectMoveTool);
    connect(&controller_, &CurrentGame::gameReplaced, this, &EditCommands::selectMoveTool);
    controller_.onAnyOf({&GameSignals::recordChanged, &GameSignals::positionChanged,
                         &GameSignals::modeChanged, &GameSignals::seatsChanged},
                        this, [this] { updateActions(); });
    updateActions();
}

void EditCommands::connectRuleMenu(const RuleQuestion& ruleQuestion) {
    connect(winRuleMenu, &QMenu::aboutToShow, this, [this, &ruleQuestion] {
        winRuleMenu->clear();
        const Record& record = controller_->game().record();
        for (const Choice& choice : ruleQuestion.choices()) {
            QAction* action = winRuleMenu->addAction(choice.text, this, choice.chosen);
            action->setObjectName(choice.name);
            action->setCheckable(true);
            action->setChecked(choice.isPrimary && !record.isRuleAssumed);
        }
    });
}

void EditCommands::connectTools() {
    using Tool = BoardPresenter::Tool;
    auto* group = new QActionGroup(this);
    const auto connectTool = [&](QAction* action, const QIcon& icon,
                                 const std::optional<Tool>& tool) {
        action->setIcon(icon);
        group->addAction(action)->setCheckable(true);
        connect(action, &QAction::toggled, this, [this, tool](bool isChosen) {
            if (!isChosen) return;
            presenter_.setTool(tool);
            if (tool) emit toolSelected();
        });
        tools_ << action;
    };
    connectTool(moveToolAction, lineIcon("pointer"), std::nullopt);
    connectTool(blackToolAction, stoneIcon(Colour::Black), stoneTool(Colour::Black));
    connectTool(whiteToolAction, stoneIcon(Colour::White), stoneTool(Colour::White));
    connectTool(eraseToolAction, lineIcon("erase"), Tool{[this](Point point) { erase(point); }});
    tools_ << switchTurnAction;
    connect(switchTurnAction, &QAction::triggered, this, [this] {
        controller_->edit([](Game& game) { game.setTurn(opponent(game.position().turn())); });
    });
    connectTool(labelToolAction, lineIcon("label"),
                Tool{[this](Point point) { emit labelRequested(point); }});
    connectTool(circleToolAction, lineIcon("circle"), markTool(Mark::Kind::Circle));
    connectTool(crossToolAction, lineIcon("cross"), markTool(Mark::Kind::Cross));
    connectTool(squareToolAction, lineIcon("square"), markTool(Mark::Kind::Square));
    connectTool(triangleToolAction, lineIcon("triangle"), markTool(Mark::Kind::Triangle));
    selectMoveTool();
}

BoardPresenter::Tool EditCommands::stoneTool(Colour colour) {
    const auto use = [this, colour](Point point) {
        const bool isThere = controller_->position().board().at(point) == colour;
        controller_->edit(
            [&](Game& game) { game.setUp(point, isThere ? std::nullopt : std::optional(colour)); });
    };
    return {use, colour};
}

BoardPresenter::Tool EditCommands::markTool(Mark::Kind kind) {
    return {[this, kind](Point point) {
        controller_->edit([&](Game& game) { game.toggleMark({point, kind}); });
    }};
}

void EditCommands::erase(Point point) {
    if (const Mark* mark = markOn(controller_->game(), point)) {
        controller_->edit([old = *mark](Game& game) { game.toggleMark(old); });
    } else if (controller_->position().board().at(point)) {
        controller_->edit([&](Game& game) { game.setUp(point, std::nullopt); });
    }
}

void EditCommands::askForInformation() {
    auto* dialog = new GameInfoDialog(controller_->game().info(), window());
    connect(&controller_, &CurrentGame::gameReplaced, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const GameInfo info = dialog->appliedTo(controller_->game().info());
        if (info != controller_->game().info())
            controller_->edit([&](Game& game) { game.setInfo(info); });
    });
    present(dialog);
}

void EditCommands::updateActions() {
    const Game& game = controller_->game();
    const bool isStudying = controller_->mode() == Mode::Study;
    makeMainLineAction->setEnabled(isStudying && !game.isOnMainLine());
    winRuleMenu->menuAction()->setEnabled(isStudying && !controller_->live().isOverNetwork());
    deleteBranchAction->setEnabled(isStudying && game.canUndo());
    for (QAction* tool : tools_) tool->setEnabled(isStudying);
}

}  // namespace gomoku
