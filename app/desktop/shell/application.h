#pragma once

#include <QApplication>

namespace gomoku {

/// Outlives an event that runs out of memory or threads. The document is edited on a copy, so it is
/// then as it was before the event.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void failed(const QString& message);
};

}  // namespace gomoku
