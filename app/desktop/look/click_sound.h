#pragma once

#include <QObject>
#include <QThread>

namespace gomoku {

/// The sound of a stone. It is silent without a sound device, and on Unix in a build without Qt
/// Multimedia.
class ClickSound {
public:
    ClickSound() = default;
    ~ClickSound();
    ClickSound(const ClickSound&) = delete;
    ClickSound& operator=(const ClickSound&) = delete;

    /// Returns at once. Starting the sound system can take seconds, so that is done on a thread, on
    /// first use.
    void play();

private:
    QThread thread_;
    QObject* speaker_ = nullptr;  ///< Lives on the thread, and owns the sound.
};

}  // namespace gomoku
