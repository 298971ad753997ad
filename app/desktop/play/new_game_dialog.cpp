#include "app/desktop/play/new_game_dialog.h"

#include <QScreen>

#include "app/control/base/text.h"
#include "app/control/documents/error_words.h"
#include "app/control/play/play_settings.h"
#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"
#include "core/engine/levels.h"

namespace gomoku {
namespace {

/// A friend who is connected already, and so needs no invitation.
bool isKeptFriend(const Player& player) {
    return player.remote && !player.remote->link.isEmpty();
}

}  // namespace

NewGameDialog::NewGameDialog(Purpose purpose, const GameSetup& setup, const Settings& settings,
                             const Scoreboard& scoreboard, QWidget* parent)
    : QDialog(parent),
      purpose_(purpose),
      ruleSummary_(makeSummaryLabel()),
      problem_(makeLabel(TextStyle::Problem)) {
    setWindowTitle(purpose == Purpose::NewGame ? tr("New game") : tr("Play from here"));
    setUpNumber(thinkingTime_, "thinkingTime", 1, 600, settings.thinkingTime().count());

    auto* buttons = makeButtons(*this, QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);
    start_->setObjectName("ok");

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(22, 20, 22, 18);
    layout->setSpacing(14);
    layout->addStrut(fontInfo().pixelSize() * 31);
    layout->addLayout(playerForm_);
    layout->addWidget(ruleSettings_);
    layout->addWidget(problem_);
    layout->addWidget(buttons);
    start_->setDefault(true);  // Only now does the button know its dialog.
    addPlayers(setup, settings, scoreboard);
    addRules(setup.rules);
    addRareSettings(setup);
    ruleSettings_->setVisible(purpose == Purpose::NewGame);

    connect(club_, &ClubSettings::changed, this, &NewGameDialog::refresh);
    connect(club_, &ClubSettings::presetChosen, this,
            [this](WinRule rule) { rule_->setCurrentIndex(static_cast<int>(rule)); });
    for (QComboBox* box :
         std::initializer_list<QComboBox*>{players_[Seat::First], players_[Seat::Second], rule_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    }
    for (QSpinBox* box : {columns_, rows_, winLength_})
        connect(box, &QSpinBox::valueChanged, this, &NewGameDialog::refresh);
    refresh();
    players_[Seat::First]->setFocus();
}

void NewGameDialog::addPlayers(const GameSetup& setup, const Settings& settings,
                               const Scoreboard& scoreboard) {
    const auto describe = [&](const Player& player) {
        if (isKeptFriend(player)) return tr("The friend who is connected");
        if (!player.level) return Words::player(player);
        const Scoreboard::Score score = scoreboard.against(*player.level);
        const QString text = tr("Computer: %1").arg(Words::player(player));
        return score.wins + score.losses == 0
                   ? text
                   : text + "  " + tr("won %1, lost %2").arg(score.wins).arg(score.losses);
    };
    playerForm_->setSpacing(10);
    for (const Seat seat : seats) {
        const Colour colour = firstColourOf(seat);
        PlayerBox* box = players_[seat];
        box->setObjectName(toQString(toText(colour)));
        std::vector<Player> players = playersOnOffer(userEngines(settings), setup.players[seat]);
        if (isKeptFriend(setup.players[opponent(seat)]))
            players.push_back(setup.players[opponent(seat)]);
        if (purpose_ == Purpose::NewGame) players.push_back({.remote = RemotePlayer{}});
        box->offer(std::move(players), setup.players[seat], describe, stoneIcon(colour));
        names_[seat]->setObjectName(box->objectName() + "Name");
        names_[seat]->setText(setup.names[seat]);
        names_[seat]->setPlaceholderText(tr("Name (optional)"));
        names_[seat]->setAccessibleName(names_[seat]->placeholderText());
        names_[seat]->setMaxLength(60);
        auto* row = new QHBoxLayout;
        row->addWidget(box, 1);
        row->addWidget(names_[seat], 1);
        playerForm_->addRow(seatLabels_[seat], row);
        seatLabels_[seat]->setBuddy(box);
    }
    drawForColours_->setText(tr("Draw for colours"));
    drawForColours_->setChecked(setup.drawForColours);
    playerForm_->addRow(QString(), drawForColours_);
    playerForm_->setRowVisible(drawForColours_, purpose_ == Purpose::NewGame);
    setSentence(*thinkingTime_, tr("Level 8 and engines think for up to %1 s a move"));
    playerForm_->addRow(QString(), thinkingTime_);
}

void NewGameDialog::addRules(const Rules& rules) {
    ruleForm_->setContentsMargins({});
    ruleForm_->setSpacing(10);
    rule_->setObjectName("rule");
    for (const WinRule rule : winRules) rule_->addItem(Words::winRule(rule));
    rule_->setCurrentIndex(static_cast<int>(rules.winRule));
    ruleForm_->addRow(tr("Rule"), rule_);
    ruleForm_->addRow(QString(), ruleSummary_);

    for (const int side : {9, 13, 15, 19, 20}) size_->addItem(Words::size({side, side}), side);
    connect(size_, &QComboBox::activated, this, [this] {
        const int side = size_->currentData().toInt();
        columns_->setValue(side);
        rows_->setValue(side);
    });
    ruleForm_->addRow(tr("Board"), size_);
}

void NewGameDialog::addRareSettings(const GameSetup& setup) {
    const Rules& rules = setup.rules;
    auto* rare = new QWidget;
    auto* form = new QFormLayout(rare);
    form->setContentsMargins({});
    club_ = new ClubSettings(*form, setup);
    auto* sides = new QHBoxLayout;
    sides->addWidget(setUpNumber(columns_, "columns", minSide, maxSide, rules.size.columns));
    sides->addWidget(setUpNumber(rows_, "rows", minSide, maxSide, rules.size.rows));
    columns_->setAccessibleName(tr("Columns"));
    rows_->setAccessibleName(tr("Rows"));
    form->addRow(tr("Columns × rows"), sides);
    form->addRow(tr("Stones in a row"),
                 setUpNumber(winLength_, "winLength", minWinLength, maxWinLength, rules.winLength));
    foulLoses_->setText(tr("A foul loses, as in tournaments"));
    foulLoses_->setChecked(rules.foulPolicy == FoulPolicy::Lose);
    form->addRow(foulLoses_);

    QToolButton* fold = makeToolButton();
    fold->setObjectName("moreSettings");
    fold->setText(tr("More settings"));
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto setOpen = [fold, rare](bool open) {
        fold->setIcon(lineIcon(open ? "more" : "next"));
        rare->setVisible(open);
    };
    connect(fold, &QToolButton::clicked, this, [setOpen, rare] { setOpen(rare->isHidden()); });
    ruleForm_->addRow(fold);
    ruleForm_->addRow(rare);
    // A rare setting that is in force must not be hidden.
    setOpen(rules.winLength != 5 || rules.size.columns != rules.size.rows ||
            foulLoses_->isChecked() || rules.opening != OpeningRule::Free || setup.start ||
            setup.timeControl != TimeControl{});
}

/// It grows downwards as settings unfold, which on a low screen would take Start out of reach.
void NewGameDialog::resizeEvent(QResizeEvent* event) {
    QDialog::resizeEvent(event);
    const QRect room = screen()->availableGeometry();
    const int overhang = frameGeometry().bottom() - room.bottom();
    if (isVisible() && overhang > 0) move(x(), std::max(y() - overhang, room.top()));
}

GameSetup NewGameDialog::setup() const {
    GameSetup setup{.rules = {{columns_->value(), rows_->value()},
                              winLength_->value(),
                              winRules.at(rule_->currentIndex())},
                    .drawForColours = drawForColours_->isChecked()};
    if (foulLoses_->isChecked() && setup.rules.winRule == WinRule::Renju)
        setup.rules.foulPolicy = FoulPolicy::Lose;
    for (const Seat seat : seats) {
        setup.players[seat] = players_[seat]->player();
        if (!setup.players[seat].remote) setup.names[seat] = names_[seat]->text().simplified();
    }
    club_->applyTo(setup);
    return setup;
}

void NewGameDialog::refresh() {
    const GameSetup chosen = setup();
    const Size size = chosen.rules.size;
    ruleSummary_->setText(Words::winRuleSummary(chosen.rules.winRule));
    size_->setPlaceholderText(Words::size(size));
    size_->setCurrentIndex(size.columns == size.rows ? size_->findData(size.columns) : -1);
    foulLoses_->setEnabled(chosen.rules.winRule == WinRule::Renju);
    for (const Seat seat : seats) {
        names_[seat]->setVisible(chosen.players[seat] == Player{} && purpose_ == Purpose::NewGame);
        seatLabels_[seat]->setText(
            hasSwap(chosen.rules.opening) ? Words::seat(seat) : Words::colour(firstColourOf(seat)));
    }
    playerForm_->setRowVisible(thinkingTime_,
                               std::ranges::any_of(chosen.players.values, &Player::thinksByTime));

    const bool keepsFriend = std::ranges::any_of(chosen.players.values, isKeptFriend);
    start_->setText(hasRemotePlayer(chosen.players) && !keepsFriend ? tr("Invite") : tr("Start"));

    const bool hasComputer = !std::ranges::all_of(chosen.players.values, &Player::isPerson);
    QString problem;
    if (const auto error = chosen.rules.error()) {
        problem = ErrorWords::rulesError(*error);
    } else if (hasComputer && !engine::canPlay(chosen.rules)) {
        problem = Words::computerCannotPlay();
    } else if (keepsFriend && chosen.players[Seat::First].remote &&
               chosen.players[Seat::Second].remote) {
        problem = tr("The friend who is connected can play only someone at this computer.");
    } else if (!chosen.firstRecord()) {
        problem = tr("These rules do not allow that opening.");
    }
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    start_->setEnabled(problem.isEmpty());
}

}  // namespace gomoku
