#include "app/desktop/engines/engine_log_window.h"

#include <QDir>
#include <QFontDatabase>
#include <QGridLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTimer>

#include "app/control/base/files.h"
#include "app/desktop/look/questions.h"
#include "app/desktop/look/widgets.h"

namespace gomoku {

EngineLogWindow::EngineLogWindow(const std::shared_ptr<EngineLog>& log, QWidget* parent)
    : QDialog(parent) {
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setMaximumBlockCount(EngineLog::linesKept);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text->setObjectName("log");
    QLabel* outcome = makeLabel(TextStyle::Quiet);
    auto* save = new QPushButton;
    save->setObjectName("saveLog");
    save->setAutoDefault(false);
    auto* layout = new QGridLayout(this);
    layout->addWidget(text, 0, 0, 1, 2);
    layout->addWidget(outcome, 1, 0);
    layout->addWidget(save, 1, 1);
    layout->setColumnStretch(0, 1);
    connect(save, &QPushButton::clicked, this, [this, log, outcome] {
        const auto write = [log, outcome](const QString& path) {
            const Result<> written = Files::write(path, log->text().toStdString());
            outcome->setText(written ? tr("Saved as %1.").arg(QFileInfo(path).fileName())
                                     : written.error());
        };
        askWhereToSave(this, tr("Save the log"), QDir::home().filePath("engine-log"),
                       {{"TXT", "txt"}}, write);
    });
    resize(fontInfo().pixelSize() * QSize(48, 32));
    inEveryLanguage(this, [this, text, save] {
        save->setText(tr("Save…"));
        setWindowTitle(tr("Engine log"));
        text->setAccessibleName(windowTitle());
        text->setPlaceholderText(
            tr("Lines sent to an engine (←) and its answers (→) appear here."));
    });

    // The window fetches lines at its own pace, so that no engine can swamp it.
    const auto fetch = [this, log, text] {
        if (const QStringList lines = log->takeNew(seen_); !lines.isEmpty())
            text->appendPlainText(lines.join('\n'));
    };
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, fetch);
    timer->start(250);
    fetch();
}

}  // namespace gomoku
