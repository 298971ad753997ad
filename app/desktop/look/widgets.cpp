#include "app/desktop/look/widgets.h"

#include <QAction>
#include <QEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QStyle>

#include "app/desktop/look/scroller.h"
#include "app/desktop/look/theme.h"

namespace gomoku {
namespace {

class LanguageWatcher final : public QObject {
public:
    LanguageWatcher(QWidget* owner, std::function<void()> setTexts)
        : QObject(owner), setTexts_(std::move(setTexts)) {
        owner->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange) setTexts_();
        return false;
    }

private:
    std::function<void()> setTexts_;
};

}  // namespace

void inEveryLanguage(QWidget* owner, const std::function<void()>& setTexts) {
    new LanguageWatcher(owner, setTexts);
    setTexts();
}

Card::Card(QWidget* parent) : QFrame(parent) {
    setProperty("role", "card");
    setContentsMargins(2, 2, 2, 2);
}

void Card::setTone(Tone tone) {
    if (tone == tone_) return;
    tone_ = tone;
    update();
}

void Card::paintEvent(QPaintEvent* event) {
    constexpr int radius = 9;
    QPainter painter(this);
    const QBrush& ground = palette().base();
    if (rect().adjusted(4, 4, -4, -4).contains(event->rect())) {
        painter.fillRect(event->rect(), ground);
        return;
    }
    QColor edge = tone_ == Tone::Problem ? edgeColours().problem : edgeColours().plain;
    if (tone_ == Tone::Active) edge = palette().color(QPalette::Highlight);
    const double width = tone_ == Tone::Plain ? 1 : 2;
    const double inset = 2 - width / 2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, width));
    painter.setBrush(ground);
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);
}

void setStyleProperty(QWidget& widget, const char* name, const QVariant& value) {
    if (widget.property(name) == value) return;
    widget.setProperty(name, value);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

Card* inCard(QWidget* content) {
    auto* card = new Card;
    auto* layout = new QVBoxLayout(card);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(content);
    return card;
}

QVBoxLayout* stackOn(QWidget& page) {
    auto* layout = new QVBoxLayout(&page);
    layout->setContentsMargins({});
    layout->setSpacing(7);
    return layout;
}

QVBoxLayout* layOutSideColumn(QWidget& side) {
    side.setFixedWidth(std::max(324, side.fontInfo().pixelSize() * 23));
    auto* layout = new QVBoxLayout(&side);
    layout->setContentsMargins(0, 13, 0, 13);
    layout->setSpacing(7);
    return layout;
}

QWidget* inScroller(QWidget& side) {
    auto* scroller = new Scroller(side);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    constexpr int roomForBar = 12;
    scroller->setMinimumWidth(side.minimumWidth() + roomForBar);
    scroller->setMaximumWidth(std::min(side.maximumWidth() + roomForBar, QWIDGETSIZE_MAX));
    return scroller;
}

void layOutPage(QWidget& page, QWidget& board, QWidget& side) {
    auto* layout = new QHBoxLayout(&page);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->setSpacing(2);
    layout->addWidget(&board, 1);
    layout->addWidget(&side);
}

QLabel* makeLabel(TextStyle style) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QFont font = label->font();
    if (style == TextStyle::Heading) {
        font.setBold(true);
        font.setPointSizeF(font.pointSizeF() * 1.08);
    } else if (style != TextStyle::Plain) {
        label->setProperty("role", style == TextStyle::Quiet ? "quiet" : "problem");
        font.setPointSizeF(font.pointSizeF() * 0.93);
    }
    label->setFont(font);
    return label;
}

void setShortened(QLabel& label, const QString& text, int lines) {
    const QFontMetrics metrics = label.fontMetrics();
    label.setText(metrics.elidedText(text.left(400), Qt::ElideRight,
                                     lines * 14 * label.fontInfo().pixelSize()));
}

QToolButton* makeToolButton(QAction* action) {
    auto* button = new QToolButton;
    if (action != nullptr) {
        button->setDefaultAction(action);
        button->setObjectName(action->objectName());
    }
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({20, 20});
    return button;
}

Card* makeButtonRow(const QList<QAction*>& actions) {
    auto* card = new Card;
    auto* layout = new QHBoxLayout(card);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = makeToolButton(action);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setProperty("snug", true);
        layout->addWidget(button, 1);
    }
    return card;
}

void present(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void focusPage(const QWidget& widget) {
    for (QWidget* page = widget.parentWidget(); page != nullptr; page = page->parentWidget()) {
        // A scroll area's viewport has a proxy too, but outside itself.
        if (page->isAncestorOf(page->focusProxy())) return page->setFocus();
    }
}

}  // namespace gomoku
