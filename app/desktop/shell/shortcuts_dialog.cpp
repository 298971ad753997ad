#include "app/desktop/shell/shortcuts_dialog.h"

#include <QAction>
#include <QHeaderView>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

#include "app/desktop/look/form_parts.h"

namespace gomoku {

ShortcutsDialog::ShortcutsDialog(QWidget* window) : QDialog(window) {
    setWindowTitle(tr("Keyboard shortcuts"));
    auto* table = new QTreeWidget;
    table->setObjectName("keys");
    table->setHeaderLabels({tr("Keys"), tr("What they do")});
    table->setRootIsDecorated(false);
    table->setAlternatingRowColors(true);
    table->setAccessibleName(windowTitle());
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto add = [table](const QString& keys, const QString& text) {
        new QTreeWidgetItem(table, {keys, text});
    };
    add(tr("H8, Enter"), tr("Play the point typed"));
    add(tr("Arrows, Enter"), tr("Move on the board, and play there"));
    add(tr("Left, Right"), tr("In Study: step through the moves"));
    add(tr("Up, Down"), tr("In Study: change the variation"));
    add(tr("Shift+arrows"), tr("In Study: move on the board"));
    add(tr("Tab"), tr("Go to the next button or list"));
    for (const QAction* action : window->actions()) {
        if (action->isVisible() && !action->shortcuts().isEmpty()) {
            add(QKeySequence::listToString(action->shortcuts(), QKeySequence::NativeText),
                action->text().remove("…"));
        }
    }
    auto* buttons = makeButtons(*this, QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(table);
    layout->addWidget(buttons);
    resize((fontInfo().pixelSize() * QSize(38, 44)).boundedTo(screen()->availableSize() * 0.88));
}

}  // namespace gomoku
