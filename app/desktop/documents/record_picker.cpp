#include "app/desktop/documents/record_picker.h"

#include "app/desktop/look/widgets.h"

namespace gomoku {

void askForRecords(QWidget* parent, const QString& title, const QString& folder,
                   const std::function<void(const QStringList&)>& chosen,
                   QFileDialog::FileMode mode) {
    const QString records =
        QCoreApplication::translate("RecordPicker", "Game records") +
        " (*.sgf *.lib *.psq *.pos *.bdt *.rif *.xml *.txt *.json *.sav *.db *.gz)";
    const QString all = QCoreApplication::translate("RecordPicker", "All files") + " (*)";
    auto* dialog = new QFileDialog(parent, title, folder, records + ";;" + all);
    dialog->setFileMode(mode);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    present(dialog);
}

}  // namespace gomoku
