#include "app/desktop/documents/record_bar.h"

#include <QMouseEvent>
#include <QScopedValueRollback>

#include "app/desktop/look/icons.h"

namespace gomoku {

RecordBar::RecordBar(Workspace& workspace, QAction& back)
    : workspace_(workspace), back_(makeToolButton(&back)) {
    setObjectName("recordBar");
    tabs_->setObjectName("records");
    tabs_->setFocusPolicy(Qt::NoFocus);  // Ctrl+Tab goes through them.
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setMovable(true);
    tabs_->installEventFilter(this);
    back_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    back_->setIconSize({16, 16});
    back_->setProperty("framed", true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 4, 14, 0);
    layout->addWidget(tabs_, 1);
    layout->addWidget(back_);

    connect(tabs_, &QTabBar::currentChanged, this, [this](int index) {
        if (!isRefreshing_ && index >= 0) emit showWanted(idAt(index));
    });
    connect(tabs_, &QTabBar::tabMoved, &workspace, &Workspace::move);
    connect(&workspace, &Workspace::changed, this, &RecordBar::refresh);
    inEveryLanguage(this, [this] {
        tabs_->setAccessibleName(tr("Open records"));
        refresh();
    });
}

void RecordBar::setBoardInSight(bool isInSight) {
    isBoardInSight_ = isInSight;
    refresh();
}

void RecordBar::addTab() {
    QToolButton* close = makeToolButton();
    close->setObjectName("closeTab");
    close->setIcon(lineIcon("close"));
    close->setIconSize({14, 14});
    close->setFocusPolicy(Qt::NoFocus);
    tabs_->setTabButton(tabs_->addTab({}), QTabBar::RightSide, close);
    connect(close, &QToolButton::clicked, this, [this, close] {
        const int index = tabs_->tabAt(close->geometry().center());
        if (index >= 0) emit closeWanted(idAt(index));
    });
}

void RecordBar::refresh() {
    const QScopedValueRollback guard(isRefreshing_, true);
    const std::vector<GameTab>& all = workspace_.tabs();
    const int count = static_cast<int>(all.size());
    while (tabs_->count() > count) tabs_->removeTab(count);
    while (tabs_->count() < count) addTab();
    for (int index = 0; index < count; ++index) {
        const GameTab& tab = all[index];
        const QString name = workspace_.nameOf(tab);
        const QString path = workspace_.pathOf(tab);
        QString text = fontMetrics().elidedText(name, Qt::ElideMiddle, 13 * fontInfo().pixelSize());
        text = text.replace('&', "&&") + (tab.isUnsaved() ? " *" : "");
        if (tabs_->tabText(index) != text) tabs_->setTabText(index, text);
        const QString whole = path.isEmpty() ? name : Files::nameOf(path);
        // Screen readers speak a tip as it stands, so it is made HTML only if it would be taken for
        // that.
        tabs_->setTabToolTip(index,
                             Qt::mightBeRichText(whole) ? Qt::convertFromPlainText(whole) : whole);
        tabs_->tabButton(index, QTabBar::RightSide)->setAccessibleName(tr("Close %1").arg(name));
        if (tab.id == workspace_.front().id) tabs_->setCurrentIndex(index);
    }
    back_->setVisible(workspace_.canGoBack());
    const bool isWanted = isBoardInSight_ && count > 1;
    // Without a parent it would be a window.
    setVisible(isWanted && parentWidget() != nullptr);
}

bool RecordBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::MouseButtonRelease) return false;
    const auto* click = static_cast<QMouseEvent*>(event);
    const int index = tabs_->tabAt(click->position().toPoint());
    if (click->button() == Qt::MiddleButton && index >= 0) emit closeWanted(idAt(index));
    return false;
}

}  // namespace gomoku
