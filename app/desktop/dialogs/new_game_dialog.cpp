#include "app/desktop/dialogs/new_game_dialog.h"

#include <QDialogButtonBox>

#include "app/control/error_words.h"
#include "app/control/words.h"
#include "app/desktop/look/icons.h"
#include "app/desktop/look/widgets.h"
#include "core/engine/levels.h"

namespace gomoku {

NewGameDialog::NewGameDialog(Purpose purpose, const GameSetup& setup, std::chrono::seconds thinkingTime,
                             const Scoreboard& scoreboard, QWidget* parent)
    : QDialog(parent),
      purpose_(purpose),
      ruleSummary_(makeLabel(TextStyle::Quiet)),
      problem_(makeLabel(TextStyle::Problem)) {
    setWindowTitle(purpose == Purpose::NewGame ? tr("New game") : tr("Play from here"));
    thinkingTime_->setRange(1, 600);
    thinkingTime_->setValue(static_cast<int>(thinkingTime.count()));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    start_ = buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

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
    addPlayers(setup, scoreboard);
    addRules(setup.rules);
    addRareSettings(setup.rules);
    ruleSettings_->setVisible(purpose == Purpose::NewGame);

    for (QComboBox* box : {players_[Seat::First], players_[Seat::Second], rule_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &NewGameDialog::refresh);
    }
    for (QSpinBox* box : {columns_, rows_, winLength_})
        connect(box, &QSpinBox::valueChanged, this, &NewGameDialog::refresh);
    refresh();
    players_[Seat::First]->setFocus();
}

void NewGameDialog::addPlayers(const GameSetup& setup, const Scoreboard& scoreboard) {
    playerForm_->setSpacing(10);
    for (const Seat seat : seats) {
        const Colour colour = Position(setup.rules).colourOf(seat);
        QComboBox* box = players_[seat];
        box->setObjectName(QString::fromStdString(std::string(toText(colour))));
        box->addItem(stoneIcon(colour), Words::player({}));
        for (int level = engine::lowestLevel; level <= engine::highestLevel; ++level) {
            const Scoreboard::Score score = scoreboard.against(level);
            QString text = tr("Computer: %1").arg(Words::player({level}));
            if (score.wins + score.losses > 0)
                text += "  " + tr("won %1, lost %2").arg(score.wins).arg(score.losses);
            box->addItem(stoneIcon(colour), text);
        }
        box->setCurrentIndex(setup.players[seat].level.value_or(0));
        names_[seat]->setText(setup.names[seat]);
        names_[seat]->setPlaceholderText(tr("Name (optional)"));
        names_[seat]->setMaxLength(60);
        auto* row = new QHBoxLayout;
        row->addWidget(box, 1);
        row->addWidget(names_[seat], 1);
        playerForm_->addRow(Words::colour(colour), row);
        box->setAccessibleName(Words::colour(colour));
    }
    drawForColours_->setText(tr("Draw for colours"));
    drawForColours_->setChecked(setup.drawForColours);
    playerForm_->addRow(QString(), drawForColours_);
    playerForm_->setRowVisible(drawForColours_, purpose_ == Purpose::NewGame);
    const QString sentence = tr("Level 8 thinks for up to %1 s a move");
    thinkingTime_->setPrefix(sentence.section("%1", 0, 0));
    thinkingTime_->setSuffix(sentence.section("%1", 1));
    playerForm_->addRow(QString(), thinkingTime_);
}

void NewGameDialog::addRules(const Rules& rules) {
    ruleForm_->setContentsMargins({});
    ruleForm_->setSpacing(10);
    rule_->setObjectName("rule");
    for (const WinRule rule : winRules) rule_->addItem(Words::winRule(rule));
    rule_->setCurrentIndex(static_cast<int>(rules.winRule));
    ruleForm_->addRow(tr("Rule"), rule_);
    ruleSummary_->setAlignment(Qt::AlignTop);
    ruleSummary_->setFixedHeight(ruleSummary_->fontMetrics().lineSpacing() * 2 + 4);
    ruleForm_->addRow(QString(), ruleSummary_);

    for (const int side : {9, 13, 15, 19, 20}) size_->addItem(Words::size({side, side}), side);
    connect(size_, &QComboBox::activated, this, [this] {
        const int side = size_->currentData().toInt();
        columns_->setValue(side);
        rows_->setValue(side);
    });
    ruleForm_->addRow(tr("Board"), size_);
}

void NewGameDialog::addRareSettings(const Rules& rules) {
    auto* rare = new QWidget;
    auto* form = new QFormLayout(rare);
    form->setContentsMargins({});
    const auto addNumber = [&](const QString& name, const QString& label, QSpinBox* box, int least, int most,
                               int value) {
        box->setObjectName(name);
        box->setRange(least, most);
        box->setValue(value);
        form->addRow(label, box);
    };
    addNumber("columns", tr("Columns"), columns_, minSide, maxSide, rules.size.columns);
    addNumber("rows", tr("Rows"), rows_, minSide, maxSide, rules.size.rows);
    addNumber("winLength", tr("Stones in a row"), winLength_, minWinLength, maxWinLength, rules.winLength);
    foulLoses_->setText(tr("A foul loses, as in tournaments"));
    foulLoses_->setChecked(rules.foulPolicy == FoulPolicy::Lose);
    form->addRow(foulLoses_);

    QToolButton* fold = makeToolButton();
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
    setOpen(rules.winLength != 5 || rules.size.columns != rules.size.rows || foulLoses_->isChecked());
}

GameSetup NewGameDialog::setup() const {
    GameSetup setup{.rules = {{columns_->value(), rows_->value()},
                              winLength_->value(),
                              winRules.at(rule_->currentIndex())},
                    .drawForColours = drawForColours_->isChecked()};
    if (foulLoses_->isChecked() && setup.rules.winRule == WinRule::Renju)
        setup.rules.foulPolicy = FoulPolicy::Lose;
    for (const Seat seat : seats) {
        if (players_[seat]->currentIndex() > 0) setup.players[seat].level = players_[seat]->currentIndex();
        setup.names[seat] = names_[seat]->text().simplified();
    }
    return setup;
}

void NewGameDialog::refresh() {
    const GameSetup chosen = setup();
    const Size size = chosen.rules.size;
    ruleSummary_->setText(Words::winRuleSummary(chosen.rules.winRule));
    size_->setPlaceholderText(Words::size(size));
    size_->setCurrentIndex(size.columns == size.rows ? size_->findData(size.columns) : -1);
    foulLoses_->setEnabled(chosen.rules.winRule == WinRule::Renju);
    for (const Seat seat : seats)
        names_[seat]->setVisible(chosen.players[seat].isPerson() && purpose_ == Purpose::NewGame);
    playerForm_->setRowVisible(thinkingTime_,
                               std::ranges::count(chosen.players.values, Player{engine::highestLevel}) > 0);

    QString problem;
    if (const auto error = chosen.rules.error()) {
        problem = ErrorWords::rulesError(*error);
    } else if (chosen.players != Players{} && !engine::canPlay(chosen.rules)) {
        problem = Words::computerCannotPlay();
    }
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    start_->setEnabled(problem.isEmpty());
}

}  // namespace gomoku
