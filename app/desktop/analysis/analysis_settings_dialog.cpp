#include "app/desktop/analysis/analysis_settings_dialog.h"

#include <QComboBox>
#include <QFormLayout>

#include "app/control/analysis/analysis_settings.h"
#include "app/desktop/look/form_parts.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

AnalysisSettingsDialog::AnalysisSettingsDialog(Settings& settings, QWidget* parent)
    : QDialog(parent) {
    setWindowTitle(tr("Analysis settings"));
    const AnalysisSettings now = AnalysisSettings::of(settings);
    QSpinBox* threads =
        setUpNumber(new QSpinBox, "threads", 1, AnalysisSettings::mostThreads(), now.threads);
    auto* hash = new QComboBox;
    hash->setObjectName("hashSize");
    for (int size = AnalysisSettings::leastHashMegabytes;
         size <= AnalysisSettings::mostHashMegabytes; size *= 2) {
        hash->addItem(tr("%1 MB").arg(size), size);
        if (size <= now.hashMegabytes) hash->setCurrentIndex(hash->count() - 1);
    }
    QLabel* advice = makeLabel(TextStyle::Quiet);
    advice->setText(
        tr("A larger hash table helps an analysis that runs for minutes. Keep it well below this "
           "computer's "
           "memory. Other engines are given the same settings."));

    auto* form = new QFormLayout(this);
    form->addRow(tr("Threads"), threads);
    form->addRow(tr("Hash size"), hash);
    form->addRow(advice);
    form->addRow(makeButtons(*this, QDialogButtonBox::Ok | QDialogButtonBox::Cancel));
    advice->setMinimumWidth(22 * fontInfo().pixelSize());
    connect(this, &QDialog::accepted, this, [&settings, threads, hash] {
        AnalysisSettings chosen = AnalysisSettings::of(settings);
        chosen.threads = threads->value();
        chosen.hashMegabytes = hash->currentData().toInt();
        chosen.store(settings);
    });
}

}  // namespace gomoku
