#include "app/desktop/look/questions.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

#include "app/desktop/look/widgets.h"

namespace gomoku {

void askToChoose(QWidget* parent, const QString& title, const QString& text,
                 const std::vector<Choice>& choices) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->button(QMessageBox::Cancel)->setObjectName("cancel");
    box->setDefaultButton(QMessageBox::Cancel);
    for (const Choice& choice : choices) {
        QPushButton* button = box->addButton(choice.text, QMessageBox::AcceptRole);
        button->setObjectName(choice.name);
        if (choice.isPrimary) box->setDefaultButton(button);
        QObject::connect(box, &QDialog::finished, parent, [box, button, chosen = choice.chosen] {
            if (box->clickedButton() == button) chosen();
        });
    }
    present(box);
}

void askToConfirm(QWidget* parent, const QString& text, const QString& buttonText,
                  const std::function<void()>& confirmed) {
    askToChoose(parent, buttonText, text, {{"confirm", buttonText, confirmed}});
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                    const std::vector<FileKind>& kinds,
                    const std::function<void(const QString&)>& chosen, Replacing replacing) {
    QStringList filters;
    for (const FileKind& kind : kinds) filters << kind.description + " (*." + kind.ending + ')';
    auto* dialog =
        new QFileDialog(parent, title, suggestion + '.' + kinds.front().ending, filters.join(";;"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, replacing == Replacing::AskedLater);
    dialog->setDefaultSuffix(kinds.front().ending);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        const QString ending = kinds.at(std::max<qsizetype>(filters.indexOf(filter), 0)).ending;
        dialog->setDefaultSuffix(ending);
        // Qt has replaced only what follows the last dot, which goes wrong with an ending such as
        // .sgf.gz.
        QString name = QFileInfo(dialog->selectedFiles().value(0, suggestion)).fileName();
        name.remove(QRegularExpression(R"((\.sgf)*\.\w+$)"));
        if (auto* field = dialog->findChild<QLineEdit*>("fileNameEdit"))
            field->setText(name + '.' + ending);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, chosen);
    present(dialog);
}

}  // namespace gomoku
