#include "app/desktop/pictures/picture_dialog.h"

#include <QScreen>

#include "app/control/base/text.h"
#include "app/control/play/words.h"

namespace gomoku {

PictureDialog::PictureDialog(const QImage& picture, WinRule rule, QWidget* parent)
    : QDialog(parent), picture_(picture), view_(named("readingView", new ReadingView(picture))) {
    setWindowTitle(tr("Position from a picture"));
    view_->setAccessibleName(tr("The picture. Arrows choose a point, and Space changes it."));
    auto* side = new QWidget;
    side->setFixedWidth(21 * fontInfo().pixelSize());
    QVBoxLayout* column = stackOn(*side, {0, 8, 0, 0}, 8);
    auto* findings = new QWidget;
    QVBoxLayout* words = stackOn(*findings, {}, 8);
    addWidgets(*words, {heading_, advice_});
    findAgain_->setText(tr("Find the board again"));
    words->addWidget(findAgain_, 0, Qt::AlignLeft);
    words->addStretch();
    column->addWidget(inScrollArea(*findings), 1);
    column->addLayout(form_);
    addFields(rule);
    addButtons(*column);
    setLayout(makeRow({{view_, 1}, {side}}));
    layout()->setContentsMargins(6, 6, 16, 14);
    resize(QSize(1000, 700).boundedTo(screen()->availableSize() * 0.9));

    connect(view_, &ReadingView::pointChosen, this, &PictureDialog::correct);
    connect(view_, &ReadingView::cursorMoved, this, &PictureDialog::describe);
    connect(view_, &ReadingView::cornersMoved, this, &PictureDialog::readAsGuided);
    connect(findAgain_, &QPushButton::clicked, this, [this] { read({}); });
    connect(&reader_, &Worker::failed, advice_, &Label::setText);
    // Where the corners wait to be dragged, if no board is found.
    const QRectF start = QRectF(picture.rect())
                             .marginsRemoved(QMarginsF(picture.width(), picture.height(),
                                                       picture.width(), picture.height()) /
                                             6);
    view_->display({}, {{{start.left(), start.top()},
                         {start.right(), start.top()},
                         {start.right(), start.bottom()},
                         {start.left(), start.bottom()}}});
    view_->setFocus();
    read({});
}

void PictureDialog::addFields(WinRule rule) {
    setUpSpinBox(columns_, "columns", vision::leastLines, maxSide, Size{}.columns)
        ->setAccessibleName(tr("Columns"));
    setUpSpinBox(rows_, "rows", vision::leastLines, maxSide, Size{}.rows)
        ->setAccessibleName(tr("Rows"));
    firstColumn_->setAccessibleName(tr("Its leftmost column"));
    firstRow_->setAccessibleName(tr("Its lowest row"));
    for (const WinRule each : winRules) rule_->addItem(Words::winRule(each));
    rule_->setCurrentIndex(static_cast<int>(rule));
    for (const Colour colour : colours) turn_->addItem(Words::colour(colour));
    form_->addRow(tr("Lines in sight"), makeRow({{columns_, 1}, {new QLabel("×")}, {rows_, 1}}));
    form_->addRow(tr("Whole board"), whole_);
    form_->addRow(tr("Bottom left is"), firstPoint_);
    form_->addRow(tr("Rule"), rule_);
    form_->addRow(tr("To move"), turn_);
    for (QSpinBox* box : {columns_, rows_})
        connect(box, &QSpinBox::valueChanged, this, &PictureDialog::readAsGuided);
    connect(whole_, &QComboBox::activated, this, &PictureDialog::place);
    for (QComboBox* box : {firstColumn_, firstRow_, turn_})
        connect(box, &QComboBox::activated, this, &PictureDialog::refresh);
}

void PictureDialog::addButtons(QVBoxLayout& column) {
    const auto add = [&](const char* name, const QString& text, Use use) {
        uses_.push_back(named(name, new QPushButton(text)));
        connect(uses_.back(), &QPushButton::clicked, this, [this, use] {
            const Rules rules{.winRule = winRules.at(rule_->currentIndex())};
            accept();
            emit confirmed(
                recordOf(*reading_, placement(), rules, colours.at(turn_->currentIndex())), use);
        });
        column.addWidget(uses_.back());
    };
    column.addSpacing(6);
    add("analysePicture", tr("Analyse"), Use::Analyse);
    add("playPicture", tr("Play from here"), Use::Play);
    add("solvePicture", tr("Solve it as a puzzle"), Use::Solve);
    uses_.front()->setDefault(true);
    QPushButton* cancel = makeLinkButton("cancel");
    cancel->setText(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    column.addWidget(cancel);
}

void PictureDialog::read(const vision::Guidance& guidance) {
    findAgain_->setVisible(guidance.corners.has_value());
    reader_.start(
        [picture = picture_, guidance](const std::stop_token& /*stop*/) {
            return PictureFile::read(picture, guidance);
        },
        [this, guidance](const std::optional<vision::Reading>& reading) {
            take(reading);
            if (reading && !guidance.corners) view_->zoomToBoard();
        });
    refresh();
}

void PictureDialog::readAsGuided() {
    if (PictureFile::areUsable(view_->corners(), picture_.size()))
        read({view_->corners(), Size{columns_->value(), rows_->value()}});
}

void PictureDialog::take(const std::optional<vision::Reading>& reading) {
    const bool isSameGrid = reading && reading_ && reading->board.size() == reading_->board.size();
    reading_ = reading;
    if (!isSameGrid) corrections_.clear();
    if (!reading) return refresh();
    applyCorrections();
    const Size seen = reading->board.size();
    const QSignalBlocker columns(columns_);
    const QSignalBlocker rows(rows_);
    columns_->setValue(seen.columns);
    rows_->setValue(seen.rows);
    turn_->setCurrentIndex(static_cast<int>(likelyTurn(reading_->board)));
    if (isSameGrid) return refresh();
    whole_->clear();
    whole_->addItem(tr("All of it is in sight"));
    for (int side = std::max(seen.columns, seen.rows); side <= maxSide; ++side) {
        if (Size{side, side} != seen) whole_->addItem(Words::size({side, side}), side);
    }
    if (const Size whole = Placement::of(*reading, {}).whole; whole != seen)
        whole_->setCurrentIndex(whole_->findData(whole.columns));
    place();
}

void PictureDialog::applyCorrections() {
    for (const auto& [point, stone] : corrections_) {
        if (reading_->board.at(point) != stone) reading_->moves.clear();
        reading_->board.set(point, stone);
        std::erase(reading_->doubtful, point);
    }
}

void PictureDialog::place() {
    const Size seen = reading_->board.size();
    const Size whole = placement().whole;
    firstColumn_->clear();
    firstRow_->clear();
    for (int column = 0; column + seen.columns <= whole.columns; ++column)
        firstColumn_->addItem(Words::point({column, 0}).left(1));
    for (int row = 0; row + seen.rows <= whole.rows; ++row)
        firstRow_->addItem(QString::number(row + 1));
    const Step offset = Placement::of(*reading_, whole).offset;
    firstColumn_->setCurrentIndex(offset.columns);
    firstRow_->setCurrentIndex(offset.rows);
    refresh();
}

Placement PictureDialog::placement() const {
    const int side = whole_->currentData().toInt();
    if (side == 0) return {reading_->board.size()};
    return {{side, side}, {firstColumn_->currentIndex(), firstRow_->currentIndex()}};
}

void PictureDialog::correct(Point point) {
    if (reader_.isBusy()) return;
    const std::optional<Colour> stone = reading_->board.at(point);
    const bool followsStones =
        turn_->currentIndex() == static_cast<int>(likelyTurn(reading_->board));
    corrections_[point] = !stone                   ? Colour::Black
                          : stone == Colour::Black ? std::optional(Colour::White)
                                                   : std::nullopt;
    applyCorrections();
    if (followsStones) turn_->setCurrentIndex(static_cast<int>(likelyTurn(reading_->board)));
    refresh();
    describe(point);
}

void PictureDialog::describe(Point point) {
    const std::optional<Colour> stone = reading_->board.at(point);
    view_->setAccessibleDescription(Words::point(placement()(point)) + ": " +
                                    (stone ? Words::colour(*stone) : tr("empty")));
}

QString PictureDialog::advice() const {
    if (!reading_)
        return tr(
            "If there is one, drag the four rings onto its outermost crossings, and say how many "
            "lines it has.");
    QStringList lines;
    constexpr std::size_t mostNamed = 12;
    std::vector<Point> doubts(reading_->doubtful.size());
    std::ranges::transform(reading_->doubtful, doubts.begin(), placement());
    if (reading_->isOutlineDoubtful)
        lines << tr("Please check that the blue grid covers the board, and no more.");
    if (doubts.size() > mostNamed) {
        lines << tr("Many points are unclear, and ringed in red. The grid may be off.");
    } else if (!doubts.empty()) {
        lines
            << tr("Please check the points that are ringed in red: %1").arg(Words::points(doubts));
    }
    if (!reading_->moves.empty() &&
        turn_->currentIndex() == static_cast<int>(likelyTurn(reading_->board)))
        lines << tr("The order of the moves was read from their numbers.");
    if (placement().whole != reading_->board.size())
        lines << tr("This is a part of a board. Check where it lies.");
    lines << tr(
        "A click on a point changes it to black, white or empty. If the blue grid is off, drag its "
        "corners.");
    return lines.join("\n\n");
}

void PictureDialog::refresh() {
    const bool isRead = reading_ && !reader_.isBusy();
    view_->display(reading_, isRead ? reading_->corners : view_->corners());
    for (QPushButton* use : uses_) use->setEnabled(isRead);
    whole_->setEnabled(isRead);
    form_->setRowVisible(firstPoint_, reading_ && whole_->currentIndex() > 0);
    if (reader_.isBusy()) return heading_->setText(tr("Reading…"));
    const auto count = [this](Colour colour) { return reading_->board.stonesOf(colour).size(); };
    heading_->setText(
        reading_
            ? tr("%1 black and %2 white stones").arg(count(Colour::Black)).arg(count(Colour::White))
            : tr("No board was found in this picture"));
    advice_->setText(advice());
}

}  // namespace gomoku
