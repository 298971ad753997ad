#pragma once

#include <QVBoxLayout>

#include "app/desktop/look/panel_splitter.h"
#include "app/desktop/look/panel_tabs.h"

namespace gomoku {

/// Arranges what stands beside the board in Study. Where there is room, the record has a column of
/// its own beside the other panels. Otherwise it is the first of their tabs.
class StudyColumns : public QWidget {
    Q_OBJECT
public:
    struct Parts {
        QWidget* record = nullptr;
        QWidget* moves = nullptr;    ///< At the foot of the first column.
        QWidget* buttons = nullptr;  ///< Above the tabs.
        PanelTabs* tabs = nullptr;   ///< As yet without a panel.
    };

    StudyColumns(const Parts& parts, Settings& settings);

    void bringUpRecord() const;

signals:
    /// Another panel has taken the record's place.
    void recordCovered();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(bool isWide);

    Parts parts_;
    QWidget* tabsWithButtons_ = new QWidget;
    // The places that the record and the tabs move between.
    QWidget* aboveMoves_ = new QWidget;
    QWidget* secondColumn_ = new QWidget;
    QWidget* recordTab_ = new QWidget;
    PanelSplitter* columns_;
    bool isWide_ = false;
    QString tabWhenWide_;
};

}  // namespace gomoku
