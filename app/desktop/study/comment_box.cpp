#include "app/desktop/study/comment_box.h"

#include <QScopedValueRollback>

#include "app/desktop/look/widgets.h"

namespace gomoku {

CommentBox::CommentBox(GameController& controller) : controller_(controller) {
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(this, &QPlainTextEdit::textChanged, this, &CommentBox::store);
    connect(&controller, &GameController::changed, this, &CommentBox::refresh);
    inEveryLanguage(this, [this] {
        setPlaceholderText(tr("Comment"));
        setAccessibleName(placeholderText());
    });
    refresh();
}

void CommentBox::refresh() {
    if (storing_) return;
    typedLast_ = false;
    if (shown_ == controller_.game().notes().comment) return;
    shown_ = controller_.game().notes().comment;
    const QSignalBlocker blocker(this);
    setPlainText(QString::fromStdString(shown_));
}

void CommentBox::store() {
    // The signal also comes for a change of font or theme, which is no edit.
    if (!document()->isModified()) return;
    document()->setModified(false);
    const QScopedValueRollback guard(storing_, true);
    shown_ = toPlainText().toStdString();
    controller_.edit([this](Game& game) { game.setComment(shown_); }, std::exchange(typedLast_, true));
}

}  // namespace gomoku
