#include "app/desktop/panels/player_card.h"

#include <QGridLayout>
#include <QPainter>

#include "app/control/words.h"
#include "app/desktop/look/icons.h"

namespace gomoku {
namespace {

class StoneBadge final : public QWidget {
public:
    explicit StoneBadge(Colour colour) : icon_(stoneIcon(colour)) { setFixedSize(42, 42); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        icon_.paint(&painter, rect());
    }

private:
    QIcon icon_;
};

}  // namespace

PlayerCard::PlayerCard(GameController& controller, Colour colour) : controller_(controller), colour_(colour) {
    change_->setIcon(lineIcon("more"));
    change_->setMenu(menu_);
    change_->setPopupMode(QToolButton::InstantPopup);
    name_->setWordWrap(false);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(10, 8, 6, 8);
    layout->setHorizontalSpacing(8);
    layout->setVerticalSpacing(1);
    layout->addWidget(new StoneBadge(colour), 0, 0, 2, 1);
    layout->addWidget(name_, 0, 1);
    layout->addWidget(detail_, 1, 1);
    layout->addWidget(change_, 0, 2, 2, 1);
    layout->setColumnStretch(1, 1);

    connect(menu_, &QMenu::aboutToShow, this, &PlayerCard::fillMenu);
    connect(&controller, &GameController::changed, this, &PlayerCard::refresh);
    inEveryLanguage(this, [this] {
        change_->setToolTip(tr("Change this player"));
        change_->setAccessibleName(change_->toolTip());
        refresh();
    });
}

QString PlayerCard::name() const {
    const Player& player = controller_.players()[seat()];
    if (!player.isPerson()) return Words::player(player);
    const GameInfo& info = controller_.game().info();
    const bool isYou = info.players[colour_].empty() && lonePerson(controller_.players());
    return isYou ? tr("You") : Words::playerName(info, colour_);
}

QString PlayerCard::activity() const {
    const Position& position = controller_.position();
    if (position.isOver()) return position.outcome()->winner == colour_ ? tr("Winner") : QString();
    if (position.turn() != colour_) return {};
    if (controller_.isPersonsTurn()) return tr("Your turn");
    return controller_.isThinking() ? tr("Thinking…") : tr("Paused");
}

void PlayerCard::refresh() {
    QStringList details{colour_ == Colour::Black ? tr("Plays Black") : tr("Plays White")};
    if (!controller_.players()[seat()].isPerson()) details.prepend(tr("Computer"));
    const QString doing = activity();
    if (!doing.isEmpty()) details << doing;
    setShortened(*name_, name());
    detail_->setText(details.join(" · "));
    setTone(doing.isEmpty() ? Tone::Plain : Tone::Active);
}

void PlayerCard::fillMenu() {
    menu_->clear();
    const auto offer = [this](const Player& player) {
        QAction* action = menu_->addAction(Words::player(player), this,
                                           [this, player] { controller_.setPlayer(seat(), player); });
        action->setCheckable(true);
        action->setChecked(controller_.players()[seat()] == player);
    };
    offer({});
    menu_->addSeparator();
    if (!engine::canPlay(controller_.game().rules())) {
        menu_->addAction(Words::computerCannotPlay())->setEnabled(false);
        return;
    }
    for (int level = engine::lowestLevel; level <= engine::highestLevel; ++level) offer({level});
}

}  // namespace gomoku
