#pragma once

#include <QCheckBox>
#include <QDialog>
#include <QTreeWidget>

#include "app/control/base/worker.h"
#include "app/control/documents/source.h"

namespace gomoku {

/// The usual encodings, each beside some of a file's text as it reads it.
class EncodingDialog : public QDialog {
    Q_OBJECT

public:
    EncodingDialog(const Source& source, QWidget* parent);

    /// Empty for the one that the file itself and the settings name.
    [[nodiscard]] QString encoding() const;
    [[nodiscard]] bool isForAllOlderFiles() const {
        return forAll_->isEnabled() && forAll_->isChecked();
    }

    /// "Traditional Chinese (Big5)"
    [[nodiscard]] static QString describe(const QString& encoding);

private:
    void readSamples(const QString& path, const QStringList& encodings);

    QTreeWidget* list_ = new QTreeWidget;
    QCheckBox* forAll_ = new QCheckBox;
    Worker reader_;
};

}  // namespace gomoku
