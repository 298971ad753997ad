#include "app/desktop/look/questions.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "app/desktop/look/widgets.h"

namespace gomoku {

void askToConfirm(QWidget* parent, const QString& text, const QString& buttonText,
                  const std::function<void()>& confirmed) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, buttonText, text, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    const QPushButton* button = box->addButton(buttonText, QMessageBox::AcceptRole);
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(box, &QDialog::finished, parent, [box, button, confirmed] {
        if (box->clickedButton() == button) confirmed();
    });
    present(box);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& ending,
                    const std::function<void(const QString&)>& chosen) {
    auto* dialog =
        new QFileDialog(parent, title, suggestion + '.' + ending, ending.toUpper() + " (*." + ending + ')');
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    present(dialog);
}

}  // namespace gomoku
