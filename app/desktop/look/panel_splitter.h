#pragma once

#include <QSplitter>

#include "app/control/base/settings.h"

namespace gomoku {

/// Panels whose borders can be dragged. Their shares are remembered under the splitter's name, and
/// a double click on a border puts the usual ones back.
class PanelSplitter : public QSplitter {
    Q_OBJECT
public:
    /// The panels' sizes, in any unit, for a splitter of the given size.
    using UsualSizes = std::function<QList<int>(QSize)>;

    PanelSplitter(const QString& name, Qt::Orientation orientation, Settings& settings,
                  UsualSizes usual);

    /// For when a panel has come, gone or changed its limits.
    void shareOut();

protected:
    QSplitterHandle* createHandle() override;
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] QString settingsKey() const { return objectName() + "Sizes"; }
    [[nodiscard]] QList<int> rememberedSizes() const;
    void remember();

    Settings& settings_;
    UsualSizes usual_;
    bool isDragged_ = false;
};

}  // namespace gomoku
