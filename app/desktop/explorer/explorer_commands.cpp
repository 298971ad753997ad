#include "app/desktop/explorer/explorer_commands.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "app/control/base/text.h"
#include "app/control/explorer/explorer_words.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"
#include "app/desktop/documents/file_dialogs.h"
#include "app/desktop/explorer/source_dialogs.h"
#include "app/desktop/look/dialogs.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

namespace {

template <typename Widget>
Widget* makeFilterField(const char* name, const QString& accessibleName) {
    auto* field = named(name, new Widget);
    field->setAccessibleName(accessibleName);
    return field;
}

/// The value that `box` has as its current data; nothing for its first item, which means any.
template <typename Value>
std::optional<Value> chosenIn(const QComboBox& box) {
    if (!box.currentData().isValid()) return std::nullopt;
    return static_cast<Value>(box.currentData().toInt());
}

template <typename Value>
void chooseIn(QComboBox& box, std::optional<Value> value) {
    box.setCurrentIndex(value ? box.findData(static_cast<int>(*value)) : 0);
}

}  // namespace

/// Edits the explorer's filter, which takes effect as it is typed.
class FilterDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(FilterDialog)

public:
    FilterDialog(Explorer& explorer, QWidget* parent);

private:
    void fillChoices();
    void showFilter(const GameFilter& filter);
    void apply();

    Explorer& explorer_;
    QLineEdit* player_ = makeFilterField<QLineEdit>("filterPlayer", tr("Player"));
    QComboBox* colour_ = makeFilterField<QComboBox>("filterColour", tr("The player's colour"));
    QLineEdit* event_ = makeFilterField<QLineEdit>("filterEvent", tr("Event"));
    QLineEdit* from_ = makeFilterField<QLineEdit>("filterFrom", tr("First date"));
    QLineEdit* to_ = makeFilterField<QLineEdit>("filterTo", tr("Last date"));
    QComboBox* rule_ = makeFilterField<QComboBox>("filterRule", tr("Rule"));
    QComboBox* openingRule_ = makeFilterField<QComboBox>("filterOpeningRule", tr("Opening rule"));
    QComboBox* opening_ = makeFilterField<QComboBox>("filterOpening", tr("Opening"));
    QComboBox* result_ = makeFilterField<QComboBox>("filterResult", tr("Result"));
    Label* note_ = makeLabel(TextStyle::Quiet);
};

FilterDialog::FilterDialog(Explorer& explorer, QWidget* parent)
    : QDialog(parent), explorer_(explorer) {
    setObjectName("filterDialog");
    setWindowTitle(tr("Filter the games"));
    for (QLineEdit* field : {player_, event_})
        field->setPlaceholderText(tr("Any part of the name"));
    from_->setPlaceholderText(tr("such as %1").arg("2019"));
    to_->setPlaceholderText(tr("such as %1").arg("2024-06-30"));
    setMinimumWidth(35 * fontInfo().pixelSize());
    fillChoices();
    showFilter(explorer.filter());

    QDialogButtonBox* buttons = makeButtonBox(*this, QDialogButtonBox::Close);
    QPushButton* clear = buttons->addButton(tr("Clear the filter"), QDialogButtonBox::ResetRole);
    clear->setObjectName("clearFilter");
    clear->setAutoDefault(false);
    auto* form = new QFormLayout(this);
    form->addRow(player_->accessibleName(), makeRow({{player_}, {colour_}}));
    form->addRow(event_->accessibleName(), event_);
    form->addRow(tr("Date"), makeRow({{from_}, {new QLabel("–")}, {to_}}));
    for (QComboBox* box : {rule_, openingRule_, opening_, result_})
        form->addRow(box->accessibleName(), box);
    form->addRow(note_);
    form->addRow(buttons);

    for (QLineEdit* field : {player_, event_, from_, to_})
        connect(field, &QLineEdit::textChanged, this, &FilterDialog::apply);
    for (QComboBox* box : {colour_, rule_, openingRule_, opening_, result_})
        connect(box, &QComboBox::currentIndexChanged, this, &FilterDialog::apply);
    connect(clear, &QPushButton::clicked, this, [this] { showFilter({}); });
    apply();
    player_->setFocus();
}

void FilterDialog::fillChoices() {
    colour_->addItem(tr("Either colour"));
    colour_->addItem(tr("As Black"), static_cast<int>(Colour::Black));
    colour_->addItem(tr("As White"), static_cast<int>(Colour::White));
    for (QComboBox* box : {rule_, openingRule_, opening_, result_}) box->addItem(tr("Any"));
    for (const WinRule rule : winRules)
        rule_->addItem(Words::winRule(rule), static_cast<int>(rule));
    for (const OpeningRule rule : openingRules) {
        if (rule != OpeningRule::Free)
            openingRule_->addItem(OpeningWords::rule(rule), static_cast<int>(rule));
    }
    for (int index = 0; index < NamedOpening::count; ++index)
        opening_->addItem(OpeningWords::name(NamedOpening(index)), index);
    using enum GameResult;
    for (const GameResult outcome : {BlackWins, WhiteWins, Draw, Unknown})
        result_->addItem(ExplorerWords::result(outcome), static_cast<int>(outcome));
}

void FilterDialog::showFilter(const GameFilter& filter) {
    player_->setText(toQString(filter.player));
    event_->setText(toQString(filter.event));
    from_->setText(filter.from ? toQString(filter.from->text()) : QString());
    to_->setText(filter.to ? toQString(filter.to->text()) : QString());
    chooseIn(*colour_, filter.colour);
    chooseIn(*rule_, filter.rule);
    chooseIn(*openingRule_, filter.openingRule);
    chooseIn(*opening_, filter.opening ? std::optional(filter.opening->index()) : std::nullopt);
    chooseIn(*result_, filter.result);
}

void FilterDialog::apply() {
    const GameFilter filter{.player = player_->text().trimmed().toStdString(),
                            .colour = chosenIn<Colour>(*colour_),
                            .event = event_->text().trimmed().toStdString(),
                            .from = GameDate::parse(from_->text().toStdString()),
                            .to = GameDate::parse(to_->text().toStdString()),
                            .rule = chosenIn<WinRule>(*rule_),
                            .openingRule = chosenIn<OpeningRule>(*openingRule_),
                            .opening = chosenIn<NamedOpening>(*opening_),
                            .result = chosenIn<GameResult>(*result_)};
    explorer_.setFilter(filter);
    colour_->setEnabled(!filter.player.empty());

    const bool isDateUnread = (!filter.from && !from_->text().trimmed().isEmpty()) ||
                              (!filter.to && !to_->text().trimmed().isEmpty());
    note_->setText(isDateUnread ? tr("Write a date as 2024, 2024-06 or 2024-06-30.")
                                : tr("The figures follow at once. Libraries are not filtered."));
    setStyleProperty(*note_, "role", isDateUnread ? "problem" : "quiet");
}

ExplorerCommands::ExplorerCommands(Session& session, CurrentGame& controller, BoardPresenter& board,
                                   Settings& settings, Notices& notices, QWidget* parent)
    : CommandGroup(&board.view(), parent),
      session_(session),
      controller_(controller),
      settings_(settings),
      notices_(notices),
      sources_(
          settings, session.folders().history(),
          [this](const QString& path) { return session_.workspace().keptIn(path).has_value(); }),
      explorer_(controller, sources_),
      jobs_(sources_) {
    connectCommands();
    connectJobs();
    connect(&explorer_, &Explorer::failed, &notices, &Notices::showProblem);
    connect(&explorer_, &Explorer::gameFetched, this,
            [this](const Game& game) { session_.workspace().visit(game); });
}

void ExplorerCommands::connectCommands() {
    connect(exploreAction, &QAction::triggered, this, &ExplorerCommands::panelRequested);
    connect(explorerSourcesAction, &QAction::triggered, this, &ExplorerCommands::showSources);
    connect(filterGamesAction, &QAction::triggered, this, [this] {
        emit panelRequested();
        present(new FilterDialog(explorer_, window()));
    });
    explorerOnBoardAction->setCheckable(true);
    explorerOnBoardAction->setChecked(settings_.value("explorerOnBoard").toBool(true));
    connect(explorerOnBoardAction, &QAction::toggled, this,
            [this](bool isOn) { settings_.set("explorerOnBoard", isOn); });

    connect(importGamesAction, &QAction::triggered, this, &ExplorerCommands::askToImport);
    connect(exportFoundGamesAction, &QAction::triggered, this,
            [this] { askToExport(controller_->position()); });
    connect(exportFilteredGamesAction, &QAction::triggered, this,
            [this] { askToExport(std::nullopt); });
}

void ExplorerCommands::connectJobs() {
    connect(&jobs_, &DatabaseJobs::busyChanged, this, [this] {
        exportFoundGamesAction->setEnabled(!jobs_.isBusy());
        exportFilteredGamesAction->setEnabled(!jobs_.isBusy());
    });
    // An import has a dialog of its own for this.
    connect(&jobs_, &DatabaseJobs::started, this, [this] {
        notices_.beginProgress([] { return tr("Working on the games…"); },
                               [this] { jobs_.cancel(); });
    });
    connect(&jobs_, &DatabaseJobs::finished, this, [this](const Result<QString>& outcome) {
        notices_.endProgress();
        outcome ? notices_.showNews(*outcome) : notices_.showProblem(outcome.error());
    });
}

void ExplorerCommands::showSources() {
    emit panelRequested();
    auto* dialog = new SourcesDialog(sources_, jobs_, settings_, window());
    connect(dialog, &SourcesDialog::importRequested, this, &ExplorerCommands::askToImport);
    present(dialog);
}

void ExplorerCommands::askToImport() {
    emit panelRequested();
    FileDialogs::askForRecords(
        window(), tr("Import games"), recentFolder(settings_), [this](const QStringList& files) {
            (new ImportDialog(session_, settings_, sources_, jobs_, files, window()))->show();
        });
}

void ExplorerCommands::askToExport(const std::optional<Position>& position) {
    emit panelRequested();
    const QString folder = QFileInfo(suggestedPath(session_.files())).path();
    askWhereToSave(window(), tr("Export games"), folder + '/' + tr("games", "a file's name"),
                   {{"SGF", "sgf"}, {tr("Compressed SGF"), "sgf.gz"}},
                   [this, position](const QString& path) {
                       jobs_.exportGames(path, explorer_.filter(), position);
                   });
}

}  // namespace gomoku
