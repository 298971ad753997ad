#include "tests/support/await.h"

#include <stdexcept>

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QMultiHash>
#include <QSysInfo>
#include <QTimer>

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// A field of a process's or a thread's status in Linux's /proc.
QString statusOf(const QString& task, const QString& field) {
    QFile file("/proc/" + task + "/status");
    if (!file.open(QIODevice::ReadOnly)) return {};
    return QString(file.readAll()).section('\n' + field + ":\t", 1).section('\n', 0, 0);
}

QStringList numberedFoldersIn(const QString& folder) {
    return QDir(folder).entryList({"[0-9]*"}, QDir::Dirs);
}

/// Whether a thread of this program, or of one that it has started, wants the processor or the
/// disk. The main thread, which is the one that asks, is left out.
bool isWorking() {
    QMultiHash<QString, QString> children;
    for (const QString& process : numberedFoldersIn("/proc"))
        children.insert(statusOf(process, "PPid"), process);

    const QString self = QString::number(QCoreApplication::applicationPid());
    for (QStringList family{self}; !family.isEmpty();) {
        const QString process = family.takeLast();
        for (const QString& thread : numberedFoldersIn("/proc/" + process + "/task")) {
            const QString state = statusOf(process + "/task/" + thread, "State");
            if (thread != self && (state.startsWith('R') || state.startsWith('D'))) return true;
        }
        family += children.values(process);
    }
    return false;
}

bool isKnownToBeIdle() {
    return QSysInfo::kernelType() == "linux" && !isWorking();
}

}  // namespace

void await(const std::string& what, const std::function<bool()>& isMet, Here where,
           std::chrono::milliseconds patience) {
    // Time is counted in ticks, of which there are fewer while this thread is busy or held up.
    constexpr auto tick = 250ms;
    auto waited = 0ms;
    auto idle = 0ms;
    QTimer watchdog;
    watchdog.callOnTimeout([&] {
        waited += tick;
        if (isKnownToBeIdle()) idle += tick;
    });
    watchdog.start(tick);

    // What another thread or process does sends no event here.
    QTimer poll;
    poll.start(4ms);

    while (!isMet()) {
        if (idle >= patience || waited >= 200s) {
            throw std::runtime_error(std::string(where.file_name()) + ':' +
                                     std::to_string(where.line()) + ": waited in vain for " + what);
        }
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

}  // namespace gomoku::test
