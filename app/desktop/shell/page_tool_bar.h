#pragma once

#include <QHBoxLayout>
#include <QToolButton>

#include "app/desktop/shell/page_stack.h"

namespace gomoku {

/// The contents of the toolbar: the current page's buttons, the language menu, help, and the switch
/// between pages. In a narrow window buttons lose their text, starting with those whose icon is
/// clear, so that none is ever hidden.
class PageToolBar : public QWidget {
public:
    PageToolBar(const PageStack& pages, QMenu& languageMenu, QAction& help);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;

private:
    struct Button {
        QToolButton* button = nullptr;
        bool hasClearIcon = false;

        friend bool operator==(const Button&, const Button&) = default;
    };

    void showButtons();
    [[nodiscard]] int widthWithoutText() const;
    void fit();

    const PageStack& pages_;
    QHBoxLayout* tools_ = new QHBoxLayout;
    /// Buttons are hidden rather than deleted, because a click on one may be what takes it off the
    /// toolbar.
    std::map<QAction*, QToolButton*> buttons_;
    std::vector<Button> shown_;
};

}  // namespace gomoku
