#include "app/desktop/shell/tool_row.h"

#include <QEvent>

namespace gomoku {
namespace {

QWidget* makeSwitch(const QList<QAction*>& actions) {
    auto* frame = new QFrame;
    frame->setObjectName("modeSwitch");
    auto* layout = new QHBoxLayout(frame);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (QAction* action : actions) layout->addWidget(makeToolButton(action));
    return frame;
}

bool hasWords(const QToolButton& button) {
    return button.toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
}

int widthOfWords(const QToolButton& button) {
    return button.fontMetrics().horizontalAdvance(button.text() + "  ") + 4;
}

}  // namespace

ToolRow::ToolRow(const Commands& commands, const Stage& stage)
    : commands_(commands), stage_(stage) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    row->addLayout(tools_);
    row->addStretch();

    QToolButton* language = makeToolButton(&commands["language"]);
    language->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(language);
    row->addWidget(makeToolButton(&commands["howToPlay"]));
    row->addSpacing(4);
    row->addWidget(makeSwitch(stage.switches()));

    connect(&stage, &Stage::toolsChanged, this, &ToolRow::showTools);
    showTools();
}

void ToolRow::showTools() {
    std::vector<Button> wanted;
    for (const Activity::Tool& tool : stage_.current().tools()) {
        QToolButton*& button = made_[tool.command];
        if (button == nullptr) button = makeToolButton(&commands_[tool.command]);
        wanted.push_back({button, tool.isPlain});
    }
    if (wanted == shown_) return;
    for (const Button& old : shown_) {
        tools_->removeWidget(old.button);
        if (std::ranges::count(wanted, old.button, &Button::button) == 0) old.button->hide();
    }
    shown_ = wanted;
    for (const Button& each : shown_) {
        tools_->addWidget(each.button);
        each.button->show();
    }
    fit();
    updateGeometry();
}

int ToolRow::widthWithoutWords() const {
    int width = layout()->sizeHint().width();
    for (const Button& each : shown_) {
        if (hasWords(*each.button)) width -= widthOfWords(*each.button);
    }
    return width;
}

QSize ToolRow::minimumSizeHint() const {
    return {widthWithoutWords(), layout()->minimumSize().height()};
}

bool ToolRow::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) fit();
    return QWidget::event(event);
}

/// Worked out rather than tried, because each change of style asks for another layout.
void ToolRow::fit() {
    std::vector<Button> byNeedOfWords = shown_;
    std::ranges::stable_sort(byNeedOfWords, {}, &Button::isPlain);
    int room = width() - widthWithoutWords();
    for (const Button& each : byNeedOfWords) {
        room -= widthOfWords(*each.button);
        // Words come back only with room to spare, so that an error in the estimate cannot make
        // them flicker.
        const bool fits = room >= (hasWords(*each.button) ? 0 : 16);
        each.button->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon
                                             : Qt::ToolButtonIconOnly);
    }
}

}  // namespace gomoku
