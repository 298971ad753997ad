#pragma once

#include <QHBoxLayout>
#include <QToolButton>

#include "app/desktop/shell/stage.h"

namespace gomoku {

/// The buttons of the activity on show, and the switch between activities. Where there is too
/// little room, the plainest buttons lose their words, so that none is ever hidden.
class ToolRow : public QWidget {
    Q_OBJECT

public:
    ToolRow(const Commands& commands, const Stage& stage);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    struct Button {
        QToolButton* button = nullptr;
        bool isPlain = false;

        friend bool operator==(const Button&, const Button&) = default;
    };

    void showTools();
    [[nodiscard]] int widthWithoutWords() const;
    void fit();

    const Commands& commands_;
    const Stage& stage_;
    QHBoxLayout* tools_ = new QHBoxLayout;
    /// They are kept, because a click on one may be what takes it off the row.
    std::map<QString, QToolButton*> made_;
    std::vector<Button> shown_;
};

}  // namespace gomoku
