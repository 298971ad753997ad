#pragma once

#include <QDialog>
#include <QVBoxLayout>

namespace gomoku {

/// The rules, with small diagrams, and how to play by keyboard.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

private:
    struct Figure {
        /// Rows from the top, with slashes between: X and O are stones, and a star is the point in
        /// question.
        const char* rows;
        QString caption;
    };

    void addSection(const QString& heading, const QString& text,
                    std::initializer_list<Figure> figures = {});

    QVBoxLayout* page_ = nullptr;
};

}  // namespace gomoku
