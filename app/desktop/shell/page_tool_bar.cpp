#include "app/desktop/shell/page_tool_bar.h"

#include <QEvent>

#include "app/desktop/board/page.h"
#include "app/desktop/look/widgets.h"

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

bool showsText(const QToolButton& button) {
    return button.toolButtonStyle() == Qt::ToolButtonTextBesideIcon;
}

int textWidth(const QToolButton& button) {
    return button.fontMetrics().horizontalAdvance(button.text() + "  ") + 4;
}

}  // namespace

PageToolBar::PageToolBar(const PageStack& pages, QMenu& languageMenu, QAction& help)
    : pages_(pages) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    row->addLayout(tools_);
    row->addStretch();

    QToolButton* language = makeToolButton(languageMenu.menuAction());
    language->setPopupMode(QToolButton::InstantPopup);
    row->addWidget(language);
    row->addWidget(makeToolButton(&help));
    row->addSpacing(4);
    row->addWidget(makeSwitch(pages.switches()));

    connect(&pages, &PageStack::toolButtonsChanged, this, &PageToolBar::showButtons);
    showButtons();
}

void PageToolBar::showButtons() {
    std::vector<Button> wanted;
    for (const Page::ToolButton& tool : pages_.current().toolButtons()) {
        QToolButton*& button = buttons_[tool.action];
        if (button == nullptr) button = makeToolButton(tool.action);
        wanted.push_back({button, tool.hasClearIcon});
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

int PageToolBar::widthWithoutText() const {
    int width = layout()->sizeHint().width();
    for (const Button& each : shown_) {
        if (showsText(*each.button)) width -= textWidth(*each.button);
    }
    return width;
}

QSize PageToolBar::minimumSizeHint() const {
    return {widthWithoutText(), layout()->minimumSize().height()};
}

bool PageToolBar::event(QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) fit();
    return QWidget::event(event);
}

/// Chooses which buttons show their text. The widths are estimated rather than measured, because
/// each change of a button's style triggers another layout.
void PageToolBar::fit() {
    std::vector<Button> byNeedOfText = shown_;
    std::ranges::stable_sort(byNeedOfText, {}, &Button::hasClearIcon);
    int room = width() - widthWithoutText();
    for (const Button& each : byNeedOfText) {
        room -= textWidth(*each.button);
        // Text comes back only with room to spare, so that an error in the estimate cannot make it
        // flicker.
        const bool fits = room >= (showsText(*each.button) ? 0 : 16);
        each.button->setToolButtonStyle(fits ? Qt::ToolButtonTextBesideIcon
                                             : Qt::ToolButtonIconOnly);
    }
}

}  // namespace gomoku
