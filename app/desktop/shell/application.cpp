#include "app/desktop/shell/application.h"

#include <system_error>

#include <QThreadPool>

#include "app/control/base/failures.h"

namespace gomoku {

Application::Application(int& argc, char** argv) : QApplication(argc, argv) {
    // Qt paints large areas on this pool, and would wait for ever for a thread that it could not
    // start again.
    QThreadPool::globalInstance()->setExpiryTimeout(-1);
}

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        emit failed(Failures::describe(std::current_exception()));
    } catch (const std::system_error&) {
        emit failed(Failures::describe(std::current_exception()));
    }
    return true;
}

}  // namespace gomoku
