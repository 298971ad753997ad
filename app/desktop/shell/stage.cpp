#include "app/desktop/shell/stage.h"

#include <QActionGroup>

namespace gomoku {
namespace {

/// At the usual font, every activity's cards and buttons fit in this without scrolling.
constexpr int leastColumnHeight = 500;

}  // namespace

Stage::Stage(const std::vector<Activity*>& activities, const Commands& commands, Settings& settings)
    : commands_(commands),
      splitter_(new PanelSplitter("boardAndPanels", Qt::Horizontal, settings,
                                  [this](QSize room) { return usualWidths(room); })) {
    sides_->setMinimumHeight(leastColumnHeight);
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
    for (Activity* activity : activities) {
        if (boards_->indexOf(&activity->board()) < 0) boards_->addWidget(&activity->board());
        QWidget* side = inScroller(activity->side());
        sides_->addWidget(side);
        if (activity->switchAction() != nullptr)
            switches_ << group->addAction(activity->switchAction());
        connect(activity, &Activity::wanted, this,
                [this, activity, side] { bringOn(*activity, *side); });
        connect(activity, &Activity::toolsChanged, this, &Stage::toolsChanged);
        connect(&activity->side(), &QWidget::windowTitleChanged, this, &Stage::subjectChanged);
    }
    // An activity may decline, and the switch must not say otherwise.
    connect(group, &QActionGroup::triggered, this, &Stage::checkSwitch, Qt::QueuedConnection);
    bringOn(*activities.front(), *sides_->widget(0));
}

/// The board is square, so the width beyond its height goes to the panels. It gives up a little
/// more where that makes room for two columns of them.
QList<int> Stage::usualWidths(QSize room) const {
    const int twoColumns = 46 * fontInfo().pixelSize();
    const int spare = std::max(room.width() - room.height(), 1);
    const int panels = spare >= twoColumns * 4 / 5 ? std::max(spare, twoColumns) : spare;
    return {std::max(room.width() - panels, 1), panels};
}

void Stage::checkSwitch() const {
    if (current_->switchAction() != nullptr) current_->switchAction()->setChecked(true);
}

std::optional<QString> Stage::subject() const {
    if (&current_->board() == boards_->widget(0)) return std::nullopt;
    return current_->side().windowTitle();
}

void Stage::bringOn(Activity& activity, QWidget& side) {
    if (&activity == current_) return;
    Activity* last = current_;
    current_ = &activity;
    if (last != nullptr) last->leave();

    boards_->setCurrentWidget(&activity.board());
    sides_->setCurrentWidget(&side);
    sides_->setMinimumWidth(side.minimumWidth());
    sides_->setMaximumWidth(side.maximumWidth());
    splitter_->handle(1)->setEnabled(side.maximumWidth() > side.minimumWidth());
    splitter_->shareOut();
    commands_.offerFor(activity.board());
    checkSwitch();
    setFocusProxy(&activity.board());
    setFocus();
    emit activityChanged();
    emit toolsChanged();
    emit subjectChanged();
}

}  // namespace gomoku
