#include "app/desktop/shell/stage.h"

#include <QActionGroup>

namespace gomoku {
namespace {

/// At the usual font, every activity's cards and buttons fit in this without scrolling.
constexpr int leastColumnHeight = 500;

}  // namespace

Stage::Stage(const std::vector<Activity*>& activities, const Commands& commands) : commands_(commands) {
    sides_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    sides_->setMinimumHeight(leastColumnHeight);
    layOutPage(*this, *boards_, *sides_);
    auto* group = new QActionGroup(this);
    for (Activity* activity : activities) {
        if (boards_->indexOf(&activity->board()) < 0) boards_->addWidget(&activity->board());
        QWidget* side = inScroller(activity->side());
        sides_->addWidget(side);
        if (activity->switchAction() != nullptr) switches_ << group->addAction(activity->switchAction());
        connect(activity, &Activity::wanted, this, [this, activity, side] { bringOn(*activity, *side); });
        connect(activity, &Activity::toolsChanged, this, &Stage::toolsChanged);
    }
    bringOn(*activities.front(), *sides_->widget(0));
}

void Stage::bringOn(Activity& activity, QWidget& side) {
    if (&activity == current_) return;
    Activity* last = current_;
    current_ = &activity;
    if (last != nullptr) last->leave();

    boards_->setCurrentWidget(&activity.board());
    sides_->setCurrentWidget(&side);
    commands_.offerFor(activity.board());
    if (activity.switchAction() != nullptr) activity.switchAction()->setChecked(true);
    setFocusProxy(&activity.board());
    setFocus();
    emit toolsChanged();
}

}  // namespace gomoku
