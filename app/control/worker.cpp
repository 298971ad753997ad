#include "app/control/worker.h"

#include <QCoreApplication>

namespace gomoku {

Worker::Worker(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
}

Worker::~Worker() {
    cancel();
    wait();
}

void Worker::cancel() {
    stop_.request_stop();
    stop_ = {};
    ++ticket_;
    busy_ = false;
}

void Worker::finish() {
    wait();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
}

}  // namespace gomoku
