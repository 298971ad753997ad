#include "app/desktop/shell/page_stack.h"

#include <QActionGroup>

#include "app/desktop/look/widgets.h"

namespace gomoku {

namespace {

/// At the default font, every page's cards and buttons fit in this height without scrolling.
constexpr int minColumnHeight = 500;

}  // namespace

PageStack::PageStack(const std::vector<Page*>& pages, Settings& settings)
    : splitter_(new PanelSplitter("boardAndPanels", Qt::Horizontal, settings,
                                  [this](QSize room) { return defaultWidths(room); })) {
    sides_->setMinimumHeight(minColumnHeight);
    auto* boardSide = new QWidget;
    boardColumn_ = stackOn(*boardSide);
    boardColumn_->setSpacing(0);
    boardColumn_->addWidget(boards_, 1);
    splitter_->addWidget(boardSide);
    splitter_->addWidget(sides_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addWidget(splitter_);

    auto* group = new QActionGroup(this);
    for (Page* page : pages) {
        if (boards_->indexOf(&page->board()) < 0) boards_->addWidget(&page->board());
        QWidget* side = inScrollArea(page->side());
        sides_->addWidget(side);
        if (page->switchAction() != nullptr) switches_ << group->addAction(page->switchAction());
        connect(page, &Page::showRequested, this, [this, page, side] { setCurrent(*page, *side); });
        connect(page, &Page::toolButtonsChanged, this, &PageStack::toolButtonsChanged);
        connect(&page->side(), &QWidget::windowTitleChanged, this, &PageStack::titleChanged);
    }
    // A page may refuse to be shown, and the switch must then go back to the current page.
    connect(group, &QActionGroup::triggered, this, &PageStack::checkSwitch, Qt::QueuedConnection);
    setCurrent(*pages.front(), *sides_->widget(0));
}

/// The board is square, so the width beyond its height goes to the panels. It gives up a little
/// more where that makes room for two columns of them.
QList<int> PageStack::defaultWidths(QSize room) const {
    const int twoColumns = 46 * fontInfo().pixelSize();
    const int spare = std::max(room.width() - room.height(), 1);
    const int panels = spare >= twoColumns * 4 / 5 ? std::max(spare, twoColumns) : spare;
    return {std::max(room.width() - panels, 1), panels};
}

void PageStack::checkSwitch() const {
    if (current_->switchAction() != nullptr) current_->switchAction()->setChecked(true);
}

std::optional<QString> PageStack::title() const {
    if (&current_->board() == boards_->widget(0)) return std::nullopt;
    return current_->side().windowTitle();
}

void PageStack::setCurrent(Page& page, QWidget& side) {
    if (&page == current_) return;
    Page* last = current_;
    current_ = &page;
    if (last != nullptr) last->leave();

    boards_->setCurrentWidget(&page.board());
    sides_->setCurrentWidget(&side);
    sides_->setMinimumWidth(side.minimumWidth());
    sides_->setMaximumWidth(side.maximumWidth());
    splitter_->handle(1)->setEnabled(side.maximumWidth() > side.minimumWidth());
    splitter_->applySizes();
    // The commands of the other boards leave the menus, and their shortcuts stop working.
    for (int index = 0; index < boards_->count(); ++index) {
        for (QAction* action : boards_->widget(index)->actions())
            action->setVisible(index == boards_->currentIndex());
    }
    checkSwitch();
    setFocusProxy(&page.board());
    setFocus();
    emit currentChanged();
    emit toolButtonsChanged();
    emit titleChanged();
}

}  // namespace gomoku
