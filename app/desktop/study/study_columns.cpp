#include "app/desktop/study/study_columns.h"

#include "app/desktop/look/widgets.h"

namespace gomoku {

namespace {

constexpr int leastColumnWidthInLetters = 21;

/// In a low window the list of moves is the first to give way.
QList<int> usualRows(QSize room) {
    return room.height() > 560 ? QList{7, 3} : QList{4, 1};
}

void moveInto(QWidget& place, QWidget& widget) {
    place.layout()->addWidget(&widget);
    widget.show();
}

}  // namespace

StudyColumns::StudyColumns(const Parts& parts, Settings& settings)
    : parts_(parts),
      columns_(new PanelSplitter("studyColumns", Qt::Horizontal, settings,
                                 [](QSize) { return QList{1, 1}; })) {
    // Two columns must not keep it from becoming as narrow as one.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    for (QWidget* place : {aboveMoves_, secondColumn_, recordTab_}) stackOn(*place);
    QVBoxLayout* tabsLayout = stackOn(*tabsWithButtons_);
    tabsLayout->addWidget(parts.buttons);
    tabsLayout->addWidget(parts.tabs, 1);
    parts.tabs->add("record", [] { return tr("Record"); }, recordTab_);

    auto* rows = new PanelSplitter("studyRows", Qt::Vertical, settings, usualRows);
    rows->addWidget(aboveMoves_);
    rows->addWidget(parts.moves);
    columns_->addWidget(rows);
    columns_->addWidget(secondColumn_);
    for (QWidget* column : {static_cast<QWidget*>(rows), secondColumn_}) {
        column->setMinimumWidth(leastColumnWidthInLetters * fontInfo().pixelSize());
    }
    stackOn(*this)->addWidget(columns_);

    connect(parts.tabs, &PanelTabs::currentChanged, this, [this] {
        if (!isWide_ && parts_.tabs->current() != "record") emit recordCovered();
    });
    arrange(false);
}

void StudyColumns::bringUpRecord() const {
    if (!isWide_) parts_.tabs->bringUp("record");
}

void StudyColumns::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() >= 2 * secondColumn_->minimumWidth() + columns_->handleWidth();
    if (isWide != isWide_) arrange(isWide);
}

void StudyColumns::arrange(bool isWide) {
    isWide_ = isWide;
    if (isWide) {
        moveInto(*secondColumn_, *tabsWithButtons_);
        moveInto(*aboveMoves_, *parts_.record);
        if (parts_.tabs->current() == "record" && !tabWhenWide_.isEmpty())
            parts_.tabs->bringUp(tabWhenWide_);
        parts_.tabs->setOffered("record", false);
    } else {
        moveInto(*recordTab_, *parts_.record);
        moveInto(*aboveMoves_, *tabsWithButtons_);
        tabWhenWide_ = parts_.tabs->current();
        bringUpRecord();
    }
    secondColumn_->setVisible(isWide);
    columns_->shareOut();
}

}  // namespace gomoku
