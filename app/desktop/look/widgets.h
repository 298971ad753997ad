#pragma once

#include <functional>

#include <QDialog>
#include <QFrame>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

namespace gomoku {

/// Calls `setTexts` now, and again whenever the language changes, for as long as `owner` lives.
void inEveryLanguage(QWidget* owner, const std::function<void()>& setTexts);

/// A rounded panel. It paints itself, because two change their tone at each move, and a style sheet
/// would lay them out again.
class Card : public QFrame {
public:
    enum class Tone : std::uint8_t { Plain, Active, Problem };

    explicit Card(QWidget* parent = nullptr);
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Plain;
};

[[nodiscard]] Card* inCard(QWidget* content);

/// A layout for cards, one below another, that fills `page`.
QVBoxLayout* stackOn(QWidget& page);
/// Makes `side` the column beside a board, and gives the layout for its cards.
QVBoxLayout* layOutSideColumn(QWidget& side);

/// In a low window, or with a large font, a side column scrolls rather than cutting anything off.
/// It is as free to change its width as `side` is.
[[nodiscard]] QWidget* inScroller(QWidget& side);

/// Puts a board and what stands beside it on `page`.
void layOutPage(QWidget& page, QWidget& board, QWidget& side);

/// Sets a property that the style sheet selects by, and applies the sheet again.
void setStyleProperty(QWidget& widget, const char* name, const QVariant& value);

enum class TextStyle : std::uint8_t { Plain, Quiet, Problem, Heading };

/// A wrapping label that never takes its text for markup, wherever the text comes from.
[[nodiscard]] QLabel* makeLabel(TextStyle style = TextStyle::Plain);

/// Shows as much of `text` as fits in about `lines` lines of a side panel.
void setShortened(QLabel& label, const QString& text, int lines = 1);

/// A button that a click does not focus, so that typing still goes to the board. It has its
/// action's name.
[[nodiscard]] QToolButton* makeToolButton(QAction* action = nullptr);

/// A card of equally wide buttons.
[[nodiscard]] Card* makeButtonRow(const QList<QAction*>& actions);

/// Shows `dialog` as modal without waiting for it, and deletes it when it closes.
void present(QDialog* dialog);

/// Hands the keyboard back to the board of the page that `widget` is on.
void focusPage(const QWidget& widget);

}  // namespace gomoku
