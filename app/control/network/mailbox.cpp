#include "app/control/network/mailbox.h"

#include <QCoreApplication>
#include <QEvent>

namespace gomoku {

void Mailbox::post(Letter letter) {
    const std::lock_guard lock(mutex_);
    letters_.push_back(std::move(letter));
    QCoreApplication::postEvent(this, new QEvent(QEvent::User));
}

void Mailbox::clear() {
    const std::lock_guard lock(mutex_);
    letters_.clear();
}

void Mailbox::customEvent(QEvent* /*event*/) {
    std::unique_lock lock(mutex_);
    if (letters_.empty()) return;
    const Letter letter = std::move(letters_.front());
    letters_.pop_front();
    lock.unlock();
    letter();
}

}  // namespace gomoku
