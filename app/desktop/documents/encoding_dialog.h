#pragma once

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QTreeWidget>

#include "app/control/base/worker.h"
#include "app/control/documents/source.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

/// Asks which text encoding a file has. It lists the common encodings, each with a sample of the
/// file's text as that encoding decodes it.
class EncodingDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(EncodingDialog)

public:
    EncodingDialog(const Source& source, QWidget* parent);

    /// Empty for the one that the file itself and the settings name.
    [[nodiscard]] QString encoding() const;
    [[nodiscard]] bool isForAllOlderFiles() const {
        return forAll_->isEnabled() && forAll_->isChecked();
    }

    /// "Traditional Chinese (Big5)"
    [[nodiscard]] static QString describe(const QString& encoding);
    /// The same choice without a preview. The data of each item is the name of an encoding, and is
    /// empty for the first, which leaves the choice to the file and the settings.
    [[nodiscard]] static QComboBox* makeComboBox();

private:
    void readSamples(const QString& path, const QStringList& encodings);

    QTreeWidget* list_ = named("encodings", new QTreeWidget);
    QCheckBox* forAll_ = named("forAllOlderFiles", new QCheckBox);
    Worker reader_;
};

}  // namespace gomoku
