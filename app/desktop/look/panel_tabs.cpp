#include "app/desktop/look/panel_tabs.h"

#include <QVBoxLayout>

#include "app/desktop/look/scroller.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

PanelTabs::PanelTabs(const QString& name, Settings& settings) : settings_(settings) {
    setObjectName(name);
    bar_->setObjectName("panelTabs");
    bar_->setFocusPolicy(Qt::TabFocus);
    bar_->setDrawBase(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(7);
    layout->addWidget(bar_);
    layout->addWidget(pages_, 1);

    connect(bar_, &QTabBar::currentChanged, pages_, &QStackedWidget::setCurrentIndex);
    connect(pages_, &QStackedWidget::currentChanged, this, &PanelTabs::currentChanged);
    connect(this, &PanelTabs::currentChanged, this, [this] {
        // What happens while the panels are being put together is nobody's choice.
        if (isVisible()) settings_.set(objectName(), current());
    });
    inEveryLanguage(this, [this] { bar_->setAccessibleName(tr("Panels")); });
}

void PanelTabs::add(const QString& name, const std::function<QString()>& title, QWidget* panel) {
    auto* scroller = new Scroller(*panel);
    scroller->setFocusPolicy(Qt::NoFocus);
    names_ << name;
    pages_->addWidget(scroller);
    const int index = bar_->addTab({});
    inEveryLanguage(this, [this, index, title] { bar_->setTabText(index, title()); });
    if (settings_.value(objectName()) == name) bringUp(name);
}

int PanelTabs::indexOf(const QString& name) const {
    Q_ASSERT(names_.contains(name));
    return static_cast<int>(names_.indexOf(name));
}

void PanelTabs::setOffered(const QString& name, bool isOffered) {
    bar_->setTabVisible(indexOf(name), isOffered);
}

void PanelTabs::bringUp(const QString& name) {
    setOffered(name, true);
    bar_->setCurrentIndex(indexOf(name));
}

QString PanelTabs::current() const {
    return names_.value(pages_->currentIndex());
}

}  // namespace gomoku
