#include "app/desktop/explorer/filter_dialog.h"

#include <QFormLayout>
#include <QPushButton>

#include "app/control/base/text.h"
#include "app/control/explorer/explorer_words.h"
#include "app/control/play/opening_words.h"
#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"

namespace gomoku {
namespace {

/// Each choice holds a number, but for the first, which means any.
template <typename Value>
std::optional<Value> chosenIn(const QComboBox& box) {
    if (!box.currentData().isValid()) return std::nullopt;
    return static_cast<Value>(box.currentData().toInt());
}

template <typename Value>
void chooseIn(QComboBox& box, std::optional<Value> value) {
    box.setCurrentIndex(value ? box.findData(static_cast<int>(*value)) : 0);
}

QHBoxLayout* inOneRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) row->addWidget(widget);
    return row;
}

}  // namespace

FilterDialog::FilterDialog(Explorer& explorer, QWidget* parent)
    : QDialog(parent), explorer_(explorer) {
    setObjectName("filterDialog");
    setWindowTitle(tr("Filter the games"));
    const std::initializer_list<std::tuple<QWidget*, const char*, QString>> fields{
        {player_, "filterPlayer", tr("Player")},
        {colour_, "filterColour", tr("The player's colour")},
        {event_, "filterEvent", tr("Event")},
        {from_, "filterFrom", tr("First date")},
        {to_, "filterTo", tr("Last date")},
        {rule_, "filterRule", tr("Rule")},
        {openingRule_, "filterOpeningRule", tr("Opening rule")},
        {opening_, "filterOpening", tr("Opening")},
        {result_, "filterResult", tr("Result")}};
    for (const auto& [field, name, words] : fields) {
        field->setObjectName(name);
        field->setAccessibleName(words);
    }
    for (QLineEdit* field : {player_, event_})
        field->setPlaceholderText(tr("Any part of the name"));
    from_->setPlaceholderText(tr("such as %1").arg("2019"));
    to_->setPlaceholderText(tr("such as %1").arg("2024-06-30"));
    setMinimumWidth(32 * fontInfo().pixelSize());
    fillChoices();
    showFilter(explorer.filter());

    QDialogButtonBox* buttons = makeButtons(*this, QDialogButtonBox::Close);
    QPushButton* clear = buttons->addButton(tr("Clear the filter"), QDialogButtonBox::ResetRole);
    clear->setObjectName("clearFilter");
    clear->setAutoDefault(false);
    auto* form = new QFormLayout(this);
    form->addRow(player_->accessibleName(), inOneRow({player_, colour_}));
    form->addRow(event_->accessibleName(), event_);
    form->addRow(tr("Date"), inOneRow({from_, new QLabel("–"), to_}));
    for (QComboBox* box : {rule_, openingRule_, opening_, result_})
        form->addRow(box->accessibleName(), box);
    form->addRow(note_);
    form->addRow(buttons);

    for (QLineEdit* field : {player_, event_, from_, to_})
        connect(field, &QLineEdit::textChanged, this, &FilterDialog::apply);
    for (QComboBox* box : {colour_, rule_, openingRule_, opening_, result_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &FilterDialog::apply);
    }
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
    for (int index = 0; index < NamedOpening::count; ++index) {
        opening_->addItem(OpeningWords::name(NamedOpening(index)), index);
    }
    using enum GameResult;
    for (const GameResult outcome : {BlackWins, WhiteWins, Draw, Unknown}) {
        result_->addItem(ExplorerWords::result(outcome), static_cast<int>(outcome));
    }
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

}  // namespace gomoku
