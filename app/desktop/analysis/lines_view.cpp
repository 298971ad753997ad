#include "app/desktop/analysis/lines_view.h"

#include <QMenu>

#include "app/control/coach/coach_words.h"
#include "app/control/play/play_settings.h"
#include "app/control/play/words.h"
#include "app/desktop/look/form_parts.h"

namespace gomoku {
namespace {

constexpr int rowPadding = 6;
constexpr int mostTextLinesInRow = 4;

std::optional<Point> firstMoveOf(const QTreeWidgetItem* row) {
    return row == nullptr ? std::nullopt : parsePoint(row->text(0).toStdString());
}

}  // namespace

LinesView::LinesView(const Desk& desk, Analysis& analysis)
    : analysis_(analysis),
      analyser_(analysis.analyser()),
      settings_(desk.settings),
      excluding_(desk.commands["excludePoints"]) {
    source_->setObjectName("analyst");
    lines_->setObjectName("bestLines");
    addLine_->setObjectName("addLine");
    addAll_->setObjectName("addAllLines");
    clearExcluded_->setObjectName("clearExcluded");
    setUpNumber(lineCount_, "lineCount", 1, AnalysisSettings::mostLines,
                AnalysisSettings::of(settings_).lines);
    layOut(desk.commands);
    connectList();

    connect(source_, &QComboBox::activated, this, [this](int index) {
        analyser_.setEngine(index == 0 ? std::nullopt : std::optional(engines_.at(index - 1)));
    });
    connect(lineCount_, &QSpinBox::valueChanged, this, [this](int count) {
        AnalysisSettings chosen = AnalysisSettings::of(settings_);
        chosen.lines = count;
        chosen.store(settings_);
    });
    connect(clearExcluded_, &QToolButton::clicked, &analyser_, &Analyser::clearExcluded);
    connect(addLine_, &QPushButton::clicked, this, [this] {
        const QTreeWidgetItem* row = lines_->selectedRow();
        add(firstMoveOf(row != nullptr ? row : lines_->topLevelItem(0)));
    });
    connect(addAll_, &QPushButton::clicked, this,
            [this] { analyser_.addToRecord(analyser_.findings().moves.lines); });
    connect(&desk.controller, &CurrentGame::positionChanged, this, [this] {
        selected_.reset();
        refresh();
    });
    connect(&analysis, &Analysis::changed, this, &LinesView::refresh);
    connect(&settings_, &Settings::changed, this, &LinesView::listEngines);
    inEveryLanguage(this, [this] {
        setSentence(*lineCount_, tr("Lines: %1"));
        lineCount_->setAccessibleName(tr("Number of lines"));
        source_->setAccessibleName(tr("Engine"));
        lines_->setAccessibleName(tr("Best moves"));
        clearExcluded_->setText(tr("Clear"));
        addLine_->setText(tr("Add to the record"));
        addLine_->setToolTip(tr("Adds the selected line, or else the best, as a variation"));
        addAll_->setText(tr("Add all"));
        listEngines();
    });
}

void LinesView::layOut(const Commands& commands) {
    auto* steering = new QHBoxLayout;
    steering->addWidget(lineCount_);
    for (const char* name : {"excludePoints", "pauseAnalysis", "analysisSettings"}) {
        QToolButton* button = makeToolButton(&commands[name]);
        button->setProperty("framed", true);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        steering->addWidget(button);
    }
    steering->insertStretch(2);
    auto* exclusions = new QHBoxLayout;
    exclusions->addWidget(excluded_, 1);
    exclusions->addWidget(clearExcluded_);
    clearExcluded_->setProperty("framed", true);
    auto* adding = new QHBoxLayout;
    adding->addWidget(addLine_, 2);
    adding->addWidget(addAll_, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(5);
    layout->addWidget(source_);
    layout->addLayout(steering);
    layout->addWidget(lines_, 1);
    layout->addLayout(exclusions);
    layout->addLayout(adding);
    for (QWidget* widget : std::initializer_list<QWidget*>{source_, lineCount_, addLine_, addAll_})
        widget->setFocusPolicy(Qt::TabFocus);
}

void LinesView::connectList() {
    lines_->setRootIsDecorated(false);
    lines_->setWordWrap(true);
    lines_->setUniformRowHeights(false);
    lines_->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(lines_, &QWidget::customContextMenuRequested, this, &LinesView::offerRowCommands);
    connect(lines_, &FindingsList::rowPointedAt, this,
            [this](const QTreeWidgetItem* row) { analysis_.preview(firstMoveOf(row)); });
    connect(lines_, &FindingsList::rowChosen, this, [this](const QTreeWidgetItem* row) {
        if (const auto point = firstMoveOf(row)) analyser_.play({*point});
    });
    connect(lines_, &QTreeWidget::itemSelectionChanged, this,
            [this] { selected_ = firstMoveOf(lines_->selectedRow()); });
}

void LinesView::offerRowCommands(const QPoint& place) {
    const std::optional<Point> point = firstMoveOf(lines_->itemAt(place));
    if (!point) return;
    const QString name = Words::point(*point);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Play %1").arg(name), this, [this, point] { analyser_.play({*point}); });
    menu->addAction(tr("Add to the record"), this, [this, point] { add(point); });
    menu->addAction(tr("Exclude %1").arg(name), this,
                    [this, point] { analyser_.toggleExcluded(*point); });
    menu->popup(lines_->viewport()->mapToGlobal(place));
}

void LinesView::add(std::optional<Point> first) {
    std::vector<engine::ScoredLine> lines = analyser_.findings().moves.lines;
    std::erase_if(lines,
                  [&](const engine::ScoredLine& line) { return line.moves.front() != first; });
    analyser_.addToRecord(lines);
}

void LinesView::listEngines() {
    engines_ = userEngines(settings_);
    source_->clear();
    source_->addItem(tr("Built-in engine"));
    for (const EngineProgram& program : engines_) {
        source_->addItem(program.name());
        if (program == analyser_.engine()) source_->setCurrentIndex(source_->count() - 1);
    }
    if (source_->currentIndex() == 0) analyser_.setEngine(std::nullopt);
    refresh();
}

void LinesView::refresh() {
    const bool findsBest = analyser_.task() == Analyser::Task::BestMoves;
    source_->setVisible(findsBest && !engines_.empty());
    lineCount_->setVisible(findsBest);
    showLines();
    showExcluded();
    for (QPushButton* button : {addLine_, addAll_})
        button->setEnabled(lines_->topLevelItemCount() > 0);
}

/// The rows are kept and refilled, so that the list does not jump.
void LinesView::showLines() {
    const std::vector<engine::ScoredLine>& lines = analyser_.findings().moves.lines;
    const std::optional<Point> selected = selected_;
    const auto count = static_cast<int>(lines.size());
    // A few lines get room to be read to their ends.
    const int spacing = fontMetrics().lineSpacing();
    const int roomForRow =
        lines_->viewport()->height() / std::max(count, lineCount_->value()) - rowPadding;
    const int rowHeight =
        std::clamp(roomForRow / spacing, 1, mostTextLinesInRow) * spacing + rowPadding;
    while (lines_->topLevelItemCount() > count) delete lines_->takeTopLevelItem(count);
    while (lines_->topLevelItemCount() < count) lines_->addTopLevelItem(new QTreeWidgetItem);
    for (int index = 0; index < count; ++index) {
        const engine::ScoredLine& line = lines[index];
        QTreeWidgetItem* row = lines_->topLevelItem(index);
        row->setText(0, Words::point(line.moves.front()));
        row->setText(1, CoachWords::score(line.score));
        row->setText(2, Words::points(line.moves).section(' ', 1));
        row->setToolTip(2, Words::points(line.moves));
        row->setForeground(2, palette().placeholderText());
        for (int column = 0; column < lines_->columnCount(); ++column) {
            row->setSizeHint(column,
                             {fontMetrics().horizontalAdvance(row->text(column)) + 18, rowHeight});
            row->setTextAlignment(column,
                                  rowHeight < 2 * spacing ? Qt::AlignVCenter : Qt::AlignTop);
        }
        row->setSelected(line.moves.front() == selected);
    }
    selected_ = selected;
}

void LinesView::showExcluded() {
    const std::vector<Point> points = analyser_.excluded();
    const QString advice = tr("Click points to leave them out. A right click does so at any time.");
    excluded_->setText(points.empty() ? advice : tr("Excluded: %1").arg(Words::points(points)));
    excluded_->setVisible(!points.empty() || excluding_.isChecked());
    clearExcluded_->setVisible(!points.empty());
}

}  // namespace gomoku
