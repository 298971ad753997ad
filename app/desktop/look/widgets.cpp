#include "app/desktop/look/widgets.h"

#include <QEvent>
#include <QStyle>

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
}

void Card::setTone(Tone tone) {
    constexpr std::array<const char*, 3> names{"", "active", "problem"};
    const QString name = names.at(static_cast<std::size_t>(tone));
    if (property("tone").toString() == name) return;
    setProperty("tone", name);
    style()->polish(this);
    update();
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
    label.setText(
        metrics.elidedText(text.left(400), Qt::ElideRight, lines * 14 * label.fontInfo().pixelSize()));
}

QToolButton* makeToolButton(QAction* action) {
    auto* button = new QToolButton;
    if (action != nullptr) button->setDefaultAction(action);
    button->setFocusPolicy(Qt::TabFocus);
    button->setIconSize({20, 20});
    return button;
}

void present(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

}  // namespace gomoku
