#include "app/desktop/engines/match_window.h"

#include <QDeadlineTimer>

#include "app/control/play/opening_words.h"
#include "app/control/play/play_settings.h"
#include "app/control/play/words.h"
#include "app/control/storage/history.h"
#include "app/desktop/board/board_presenter.h"
#include "app/desktop/look/dialogs.h"

namespace gomoku {

MatchWindow::MatchWindow(Session& session, const Settings& settings, std::shared_ptr<EngineLog> log,
                         QWidget* parent)
    : QDialog(parent), session_(session), log_(std::move(log)) {
    setObjectName("match");
    auto* side = new QWidget;
    QVBoxLayout* column = stackOn(*side, {0, 13, 9, 13});
    addWidgets(*column, {choices_, controls_, score_, current_, fault_});
    column->addStretch();
    auto* buttons = new QHBoxLayout(controls_);
    buttons->setContentsMargins({});
    buttons->addWidget(startOrStop_, 1);
    buttons->addWidget(openGames_, 1);
    startOrStop_->setDefault(true);
    openGames_->setAutoDefault(false);
    connect(startOrStop_, &QPushButton::clicked, this,
            [this] { worker_.isBusy() ? worker_.hurry() : start(); });
    connect(openGames_, &QPushButton::clicked, this,
            [this] { session_.files().open({.path = path_}); });
    connect(this, &QDialog::finished, &worker_, &Worker::hurry);
    parent->installEventFilter(this);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(board_, 1);
    QScrollArea* scroller = inScrollArea(*side);
    scroller->setFixedWidth(26 * fontInfo().pixelSize());
    layout->addWidget(scroller);
    board_->setPicture(BoardPicture::of(Position()));
    board_->setFocusPolicy(Qt::NoFocus);  // It is only watched.
    players_[Seat::First]->setFocus();
    form_->setContentsMargins({});
    form_->setSpacing(8);
    for (QWidget* field :
         std::initializer_list<QWidget*>{players_[Seat::First], players_[Seat::Second], rule_,
                                         opening_, side_, games_, time_}) {
        form_->addRow(" ", field);
    }
    resize((fontInfo().pixelSize() * QSize(70, 48)).boundedTo(parent->size()));

    const auto fill = [this, &settings] {
        board_->setSurface(boardSurface(settings));
        fillForm(settings);
        refresh();
    };
    connect(&settings, &Settings::changed, this, fill);
    onRetranslate(this, fill);
}

void MatchWindow::reject() {
    worker_.isBusy() && !mayEnd_ ? askToEnd(*this) : QDialog::reject();
}

bool MatchWindow::eventFilter(QObject* watched, QEvent* event) {
    const bool isQuitting = watched == parent() && event->type() == QEvent::Close;
    if (!isQuitting || !worker_.isBusy() || mayEnd_) return QDialog::eventFilter(watched, event);
    event->ignore();
    askToEnd(*parentWidget());
    return true;
}

void MatchWindow::askToEnd(QWidget& closing) {
    const QString question =
        tr("The match is still going on. The finished games are saved, but the game in progress "
           "will be lost.");
    askToConfirm(this, question, tr("End the match"), [this, &closing] {
        mayEnd_ = true;
        closing.close();
    });
}

void MatchWindow::fillForm(const Settings& settings) {
    setWindowTitle(tr("Engine match"));
    const std::vector<EngineProgram> engines = userEngines(settings);
    const Players usual{{Player{engine::highestLevel}, engines.empty()
                                                           ? Player{engine::highestLevel - 1}
                                                           : Player{.engine = engines.back()}}};
    for (const Seat seat : seats) {
        const Player current = players_[seat]->count() > 0 ? players_[seat]->player() : usual[seat];
        std::vector<Player> players = availablePlayers(engines, current);
        std::erase(players, Player{});
        players_[seat]->setPlayers(players, current, Words::player);
    }
    const auto refill = [](QComboBox* box, const auto& values, auto describe) {
        const int chosen = std::max(box->currentIndex(), 0);
        box->clear();
        for (const auto value : values) box->addItem(describe(value));
        box->setCurrentIndex(chosen);
    };
    refill(rule_, winRules, Words::winRule);
    refill(opening_, openingRules, OpeningWords::rule);
    opening_->setItemText(0, tr("Balanced, in pairs"));
    setTextAround(*time_, tr("%1 ms"));
    const std::array labels{tr("First"), tr("Second"), tr("Rule"),         tr("Opening"),
                            tr("Board"), tr("Games"),  tr("Time per move")};
    for (int row = 0; row < form_->rowCount(); ++row) {
        qobject_cast<QLabel*>(form_->itemAt(row, QFormLayout::LabelRole)->widget())
            ->setText(labels.at(row));
    }
}

void MatchWindow::start() {
    const std::chrono::milliseconds time(time_->value());
    setup_ = {.rules = {.size = {side_->value(), side_->value()},
                        .winRule = winRules.at(rule_->currentIndex()),
                        .opening = openingRules.at(opening_->currentIndex())},
              .players = {{players_[Seat::First]->player(), players_[Seat::Second]->player()}},
              .moveTime = {{time, time}},
              .games = games_->value()};
    standing_ = {};
    fault_->clear();
    mayEnd_ = false;
    path_ = History::newPath(session_.folders().matches());
    const auto work = [this, setup = setup_, path = path_, log = log_](const Worker::Job& job) {
        QDeadlineTimer nextPicture;
        const auto onAction = [&](const match::PlayedGame& game, const Position& position) {
            // The low levels move faster than a window can be painted.
            if (!nextPicture.hasExpired() && !position.isOver()) return;
            nextPicture.setRemainingTime(30);
            job.report([this, game, position] { showGame(game, position); });
        };
        const auto onGame = [&](const match::PlayedGame& game, const match::Standing& standing) {
            job.report([this, game, standing] { showResult(game, standing); });
        };
        return setup.play(path, log, {onGame, onAction}, job.stop);
    };
    worker_.start(work, [this](const Result<>& played) {
        if (!played) fault_->setText(played.error());
        refresh();
    });
    refresh();
}

void MatchWindow::showResult(const match::PlayedGame& game, const match::Standing& standing) {
    standing_ = standing;
    if (game.fault) fault_->setText(setup_.forfeitLine(game));
    refresh();
}

void MatchWindow::showGame(const match::PlayedGame& game, const Position& position) {
    board_->setPicture(BoardPicture::of(position));
    const Seat black = game.colourOf[Seat::First] == Colour::Black ? Seat::First : Seat::Second;
    current_->setText(tr("Game %1: %2 has Black.").arg(game.index + 1).arg(setup_.nameOf(black)));
}

void MatchWindow::refresh() {
    choices_->setEnabled(!worker_.isBusy());
    startOrStop_->setText(worker_.isBusy() ? tr("Stop") : tr("Start"));
    openGames_->setText(tr("Open the games"));
    openGames_->setEnabled(standing_.played > 0);
    if (standing_.played == 0) {
        score_->ask(worker_.isBusy() ? tr("Playing…") : tr("Ready"),
                    tr("Each game is saved as it ends."));
        return;
    }
    score_->ask(tr("%1 of %2 games played").arg(standing_.played).arg(setup_.games),
                setup_.resultLines(standing_).join("\n\n"));
}

}  // namespace gomoku
