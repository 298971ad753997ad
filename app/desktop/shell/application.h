#pragma once

#include <QApplication>

namespace gomoku {

/// The QApplication, with a guard round every event. If a handler runs out of memory or threads,
/// the program reports it and goes on. The document is safe, because edits are made on a copy.
class Application : public QApplication {
    Q_OBJECT

public:
    Application(int& argc, char** argv);

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void failed(const QString& message);
};

}  // namespace gomoku
