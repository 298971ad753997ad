#include "app/desktop/explorer/file_choices.h"

#include <QFileDialog>

#include "app/control/base/text.h"
#include "app/desktop/documents/encoding_dialog.h"
#include "app/desktop/look/widgets.h"
#include "core/formats/encoding.h"

namespace gomoku {

void FileChoices::askForFiles(QWidget* parent, const QString& title, Kinds kinds,
                              const Settings& settings,
                              const std::function<void(const QStringList&)>& chosen) {
    const QString records =
        "*.sgf *.lib *.psq *.pos *.bdt *.rif *.xml *.txt *.json *.sav *.db *.gz";
    const QString filter = kinds == Kinds::Records ? tr("Game records") + " (" + records + ')'
                                                   : tr("Libraries, databases and records") +
                                                         " (*.gomokudb " + records + ')';
    const QString folder =
        QFileInfo(settings.recentFiles().value(0, QDir::homePath() + '/')).path();
    auto* dialog = new QFileDialog(parent, title, folder, filter + ";;" + tr("All files") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen);
    present(dialog);
}

QComboBox* FileChoices::makeEncodingBox() {
    auto* box = new QComboBox;
    box->setObjectName("sourceEncoding");
    box->setAccessibleName(tr("Encoding"));
    box->addItem(tr("As the file says, or the usual one"), QString());
    for (const std::string_view name : formats::usualEncodings) {
        box->addItem(EncodingDialog::describe(toQString(name)), toQString(name));
    }
    return box;
}

}  // namespace gomoku
