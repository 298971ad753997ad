#pragma once

#include <deque>
#include <functional>
#include <mutex>

#include <QObject>

namespace gomoku {

/// Runs, on its own thread and in order, what other threads hand it. As in `Worker`, the work
/// crosses under a standard mutex, which ThreadSanitizer can see.
class Mailbox : public QObject {
public:
    using Letter = std::function<void()>;

    /// Any thread may call this.
    void post(Letter letter);

    /// Drops what has not been delivered.
    void clear();

protected:
    /// Delivers one letter.
    void customEvent(QEvent* event) override;

private:
    std::mutex mutex_;
    std::deque<Letter> letters_;
};

}  // namespace gomoku
