#include "app/desktop/library/label_commands.h"

#include <QApplication>
#include <QKeyEvent>

#include "app/desktop/look/widgets.h"
#include "core/game/edits.h"

namespace gomoku {

LabelCommands::LabelCommands(CurrentGame& controller, BoardPresenter& board, QWidget* parent)
    : CommandGroup(&board.view(), parent),
      controller_(controller),
      board_(board.view()),
      field_(new QLineEdit(&board_)) {
    connect(labelPointAction, &QAction::triggered, this, &LabelCommands::editLabelAtPointer);
    connect(letterMovesAction, &QAction::triggered, this,
            [this] { controller_->edit(letterNextMoves); });

    field_->setObjectName("labelField");
    field_->setAlignment(Qt::AlignCenter);
    field_->hide();
    field_->installEventFilter(this);
    onRetranslate(field_, [this] { field_->setAccessibleName(tr("Label")); });

    connect(&board_, &BoardView::pointHovered, this,
            [this](std::optional<Point> point) { aimed_ = point; });
    // Losing the focus halfway through the change would put the label into the other record.
    connect(&controller_, &CurrentGame::aboutToReplaceGame, this, &LabelCommands::closeField);
    connect(&controller_, &CurrentGame::positionChanged, this, &LabelCommands::closeField);
    connect(&controller_, &CurrentGame::modeChanged, this, &LabelCommands::closeField);
    const auto updateActions = [this] {
        const bool isStudying = controller_->mode() == Mode::Study;
        labelPointAction->setEnabled(isStudying);
        letterMovesAction->setEnabled(isStudying && controller_->game().canRedo());
    };
    controller_.onAnyOf(
        {&GameSignals::recordChanged, &GameSignals::positionChanged, &GameSignals::modeChanged},
        this, updateActions);
    updateActions();
}

void LabelCommands::editLabelAtPointer() {
    if (aimed_ && controller_->game().rules().size.contains(*aimed_)) {
        editLabel(*aimed_);
    } else {
        board_.setFocus();
        board_.showBubble(tr("Type or point at a point first: h8=A and Enter labels H8."),
                          std::nullopt);
    }
}

void LabelCommands::editLabel(Point point) {
    commitLabel();
    editedPoint_ = point;
    const std::string label = labelOn(controller_->game(), point);
    field_->setText(
        QString::fromStdString(label.empty() ? firstFreeLabel(controller_->game()) : label));
    QRect place(0, 0, 4 * field_->fontInfo().pixelSize(), field_->sizeHint().height());
    place.moveCenter(board_.positionOf(point));
    field_->setGeometry(place.intersected(board_.rect()));
    field_->show();
    field_->setFocus();
    field_->selectAll();
}

void LabelCommands::commitLabel() {
    if (!editedPoint_) return;
    const Point point = *editedPoint_;
    const std::string label = field_->text().simplified().toStdString();
    closeField();
    controller_->edit([&](Game& game) { setLabel(game, point, label); });
}

void LabelCommands::closeField() {
    editedPoint_.reset();
    if (field_->hasFocus()) board_.setFocus();
    field_->hide();
}

bool LabelCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut) {
        // An input method's list, or the field's own menu, takes the focus only for a while.
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        const bool isForAWhile =
            reason == Qt::PopupFocusReason || reason == Qt::ActiveWindowFocusReason;
        if (!isForAWhile && QApplication::focusWidget() != nullptr) commitLabel();
        return false;
    }
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride) return false;
    // These must reach neither a command nor the board, where Enter would play a move.
    const int key = static_cast<QKeyEvent*>(event)->key();
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_Escape) return false;
    if (isPress) key == Qt::Key_Escape ? closeField() : commitLabel();
    event->accept();
    return true;
}

}  // namespace gomoku
