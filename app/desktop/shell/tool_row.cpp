#include "app/desktop/shell/tool_row.h"

#include <QEvent>
#include <QHBoxLayout>

#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {
namespace {

using enum Command;

QWidget* makeModeSwitch(const CommandSet& commands) {
    auto* frame = new QFrame;
    frame->setObjectName("modeSwitch");
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (const Command mode : {PlayMode, StudyMode, PuzzleMode})
        layout->addWidget(makeToolButton(&commands[mode]));
    return frame;
}

}  // namespace

ToolRow::ToolRow(const CommandSet& commands, const GameController& controller, QMenu& languageMenu)
    : commands_(commands), controller_(controller) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addButton(NewGame);
    for (const Command command : {Open, Save}) addButton(command, StudyMode);
    for (const Command command : {Undo, Redo, PracticeUndo, PracticeHint, NextPuzzle}) addButton(command);
    for (const Command command : {Hint, Resign, Pause, MoveNow}) addButton(command, PlayMode);
    for (const Command command : {Review, PlayFromHere}) addButton(command, StudyMode);
    row->addStretch();

    QToolButton* language = makeToolButton();
    language->setIcon(lineIcon("language"));
    language->setMenu(&languageMenu);
    language->setPopupMode(QToolButton::InstantPopup);
    inEveryLanguage(language, [language] {
        language->setText(tr("Language"));
        language->setToolTip(language->text());
    });
    row->addWidget(language);
    row->addWidget(makeToolButton(&commands[HowToPlay]));
    row->addSpacing(4);
    row->addWidget(makeModeSwitch(commands));
}

void ToolRow::addButton(Command command, std::optional<Command> onlyInMode) {
    QToolButton* button = buttons_[command] = makeToolButton(&commands_[command]);
    layout()->addWidget(button);
    const auto follow = [this, command, onlyInMode, button] {
        button->setVisible(commands_[command].isVisible() && isUseful(command) &&
                           (!onlyInMode || commands_[*onlyInMode].isChecked()));
    };
    for (const Command cause : {command, onlyInMode.value_or(command)})
        connect(&commands_[cause], &QAction::changed, button, follow);
    connect(&controller_, &GameController::changed, button, follow);
    follow();
}

/// A button that this game will never need is left out, rather than greyed.
bool ToolRow::isUseful(Command command) const {
    if (command == Pause) return controller_.canPause();
    if (command != MoveNow) return true;
    const bool computerWaits = controller_.isComputersTurn() && !controller_.isThinking();
    return computerWaits || std::ranges::any_of(controller_.players().values, &Player::thinksByTime);
}

bool ToolRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) fit();
    return QWidget::event(event);
}

void ToolRow::fit() {
    const auto widthOfWords = [](const QToolButton* button) {
        return button->isHidden() ? 0 : button->fontMetrics().horizontalAdvance(button->text() + "   ") + 4;
    };
    // Worked out rather than tried, because each change of style asks for another layout.
    int excess = layout()->sizeHint().width() - width();
    for (const auto& [command, button] : buttons_) {
        if (button->toolButtonStyle() == Qt::ToolButtonIconOnly) excess += widthOfWords(button) + 2;
    }
    for (const Command command : {Redo, Save, Pause, MoveNow, Open, Resign, Undo, PracticeUndo, PlayFromHere,
                                  NextPuzzle, Hint, PracticeHint, Review, NewGame}) {
        QToolButton* button = buttons_.at(command);
        const bool hasWords = button->toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
        // Words come back only with room to spare, so that an error in the estimate cannot make them flicker.
        const bool fits = excess <= (hasWords ? 0 : -16);
        if (!button->isHidden())
            button->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
        if (!fits) excess -= widthOfWords(button);
    }
}

}  // namespace gomoku
