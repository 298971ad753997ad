#include "app/desktop/engines/engine_log_window.h"

#include <QFontDatabase>
#include <QPlainTextEdit>
#include <QTimer>
#include <QVBoxLayout>

#include "app/desktop/look/widgets.h"

namespace gomoku {

EngineLogWindow::EngineLogWindow(const std::shared_ptr<EngineLog>& log, QWidget* parent) : QDialog(parent) {
    auto* text = new QPlainTextEdit;
    text->setReadOnly(true);
    text->setMaximumBlockCount(EngineLog::linesKept);
    text->setLineWrapMode(QPlainTextEdit::NoWrap);
    text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    (new QVBoxLayout(this))->addWidget(text);
    resize(fontInfo().pixelSize() * QSize(48, 32));
    inEveryLanguage(this, [this, text] {
        setWindowTitle(tr("Engine log"));
        text->setAccessibleName(windowTitle());
        text->setPlaceholderText(tr("Lines sent to an engine (←) and its answers (→) appear here."));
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
