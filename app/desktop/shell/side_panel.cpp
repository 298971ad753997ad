#include "app/desktop/shell/side_panel.h"

#include <QVBoxLayout>

#include "app/desktop/board/move_list.h"
#include "app/desktop/play/decision_card.h"
#include "app/desktop/play/player_card.h"
#include "app/desktop/play/status_card.h"
#include "app/desktop/study/analysis_card.h"
#include "app/desktop/study/comment_box.h"
#include "app/desktop/study/record_card.h"
#include "app/desktop/study/review_panel.h"
#include "app/desktop/study/variation_tree.h"

namespace gomoku {
namespace {

enum Tab : std::uint8_t { RecordTab, AnalysisTab };

Card* buttonRow(const CommandSet& commands, std::initializer_list<Command> row) {
    auto* card = new Card;
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    for (const Command command : row) {
        QToolButton* button = makeToolButton(&commands[command]);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setStyleSheet("padding: 4px 0;");
        layout->addWidget(button, 1);
    }
    return card;
}

}  // namespace

SidePanel::SidePanel(GameController& controller, const Session& session, const Settings& settings,
                     Coach& coach, const CommandSet& commands)
    : controller_(controller) {
    using enum Command;
    QVBoxLayout* column = layOutSideColumn(*this);

    auto* status = new StatusCard(controller, session, commands[Review]);
    connect(status, &StatusCard::playAgainChosen, this, &SidePanel::playAgainChosen);
    for (const Colour colour : colours) add(new PlayerCard(controller, settings, colour), When::Play);
    column->addWidget(new DecisionCard(controller, coach.lossWatch(), this));
    add(status, When::Play);

    tabs_->setFocusPolicy(Qt::TabFocus);
    tabs_->setDrawBase(false);
    for (int tab = RecordTab; tab <= AnalysisTab; ++tab) tabs_->addTab({});
    add(tabs_, When::Study);
    add(new RecordCard(controller, session, commands[GameInformation]), When::RecordTab);
    add(buttonRow(commands, {MoveTool, BlackTool, WhiteTool, EraseTool, SwitchTurn, LabelTool, CircleTool,
                             CrossTool, SquareTool, TriangleTool}),
        When::RecordTab);
    add(inCard(new VariationTree(controller, {&commands[MakeMainLine], &commands[DeleteBranch]})),
        When::RecordTab, 6);
    add(inCard(new CommentBox(controller)), When::RecordTab, 3);
    auto* review = new ReviewPanel(controller, coach, commands[Review]);
    connect(review, &ReviewPanel::tryAgainChosen, this, &SidePanel::tryAgainChosen);
    add(review, When::AnalysisTab);
    add(new AnalysisCard(controller, coach, commands, settings), When::AnalysisTab);

    Card* moves = inCard(new MoveList(controller));
    moves->setMinimumHeight(2 * fontMetrics().height() + 30);
    add(moves, When::UnlessPaused, 2);
    add(buttonRow(commands, {First, Previous, Autoplay, Next, Last}), When::UnlessPaused);
    column->addStretch();

    connect(&controller, &GameController::changed, this, &SidePanel::refresh);
    connect(tabs_, &QTabBar::currentChanged, this, &SidePanel::refresh);
    connect(&coach, &Coach::consulted, this, [this] { tabs_->setCurrentIndex(AnalysisTab); });
    connect(&controller, &GameController::gameReplaced, this, [this] { tabs_->setCurrentIndex(RecordTab); });
    inEveryLanguage(this, [this] {
        tabs_->setAccessibleName(tr("Record or analysis"));
        tabs_->setTabText(RecordTab, tr("Record"));
        tabs_->setTabText(AnalysisTab, tr("Analysis"));
    });
    refresh();
}

void SidePanel::add(QWidget* card, When when, int stretch) {
    qobject_cast<QVBoxLayout*>(layout())->addWidget(card, stretch);
    cards_.emplace_back(card, when);
}

void SidePanel::refresh() {
    const bool studying = controller_.mode() == Mode::Study;
    const std::array shown{!studying, studying, studying && tabs_->currentIndex() == RecordTab,
                           studying && tabs_->currentIndex() == AnalysisTab, !controller_.isPaused()};
    for (const auto& [card, when] : cards_) card->setVisible(shown.at(static_cast<std::size_t>(when)));
}

}  // namespace gomoku
