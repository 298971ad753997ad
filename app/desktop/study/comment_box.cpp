#include "app/desktop/study/comment_box.h"

#include <QMimeData>
#include <QScopedValueRollback>

#include "app/desktop/look/widgets.h"

namespace gomoku {
namespace {

/// Qt lays a paragraph out at once, in time that grows with the square of its length. So a long one
/// is shown in parts, and an invisible character tells those line ends from the comment's own.
constexpr qsizetype longestParagraph = 1000;
constexpr QChar softBreakMark(0x2063);

QString withSoftBreaks(const QString& text) {
    QString broken;
    qsizetype length = 0;
    for (const QChar character : text) {
        const bool isDue = length >= longestParagraph * 9 / 10 && broken.back().isSpace();
        if (character != '\n' && !character.isLowSurrogate() &&
            (isDue || length >= longestParagraph)) {
            broken.append(softBreakMark).append('\n');
            length = 0;
        }
        broken.append(character);
        length = character == '\n' ? 0 : length + 1;
    }
    return broken;
}

/// From the text as a document holds it.
QString withoutSoftBreaks(QString text) {
    text.replace(QChar::ParagraphSeparator, '\n');
    return text.remove(QString(softBreakMark) + '\n').remove(softBreakMark);
}

}  // namespace

CommentBox::CommentBox(CurrentGame& controller) : controller_(controller) {
    setObjectName("comment");
    setTabChangesFocus(true);
    setAcceptDrops(false);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    connect(this, &QPlainTextEdit::textChanged, this, &CommentBox::store);
    for (const auto signal :
         {&CurrentGame::positionChanged, &CurrentGame::recordChanged, &CurrentGame::fileChanged}) {
        connect(&controller, signal, this, &CommentBox::refresh);
    }
    inEveryLanguage(this, [this] {
        setPlaceholderText(tr("Comment"));
        setAccessibleName(placeholderText());
    });
    refresh();
}

void CommentBox::refresh() {
    if (storing_) return;
    typedLast_ = false;
    if (shown_ == controller_->game().notes().comment) return;
    shown_ = controller_->game().notes().comment;
    const QSignalBlocker blocker(this);
    setPlainText(withSoftBreaks(QString::fromStdString(shown_)));
}

void CommentBox::store() {
    // The signal also comes for a change of font or theme, which is no edit.
    if (!document()->isModified()) return;
    document()->setModified(false);
    const QScopedValueRollback guard(storing_, true);
    shown_ = withoutSoftBreaks(document()->toRawText()).toStdString();
    controller_->edit([this](Game& game) { game.setComment(shown_); }, typedLast_);
    typedLast_ = true;
}

QMimeData* CommentBox::createMimeDataFromSelection() const {
    auto* copy = new QMimeData;
    copy->setText(withoutSoftBreaks(textCursor().selectedText()));
    return copy;
}

void CommentBox::insertFromMimeData(const QMimeData* source) {
    if (source != nullptr) insertPlainText(withSoftBreaks(source->text()));
}

}  // namespace gomoku
