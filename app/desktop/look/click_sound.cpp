#include "app/desktop/look/click_sound.h"

#include <QUrl>

#ifdef GOMOKU_HAS_SOUND
#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>
#else
#include <QResource>

#include "app/control/base/platform.h"
#endif

namespace gomoku {
namespace {

void playOn([[maybe_unused]] QObject* speaker) {
#ifdef GOMOKU_HAS_SOUND
    // The sound is the only child of the speaker, and is made on first use.
    auto* sound = qobject_cast<QSoundEffect*>(speaker->children().value(0));
    if (sound == nullptr) {
        if (QMediaDevices::defaultAudioOutput().isNull()) return;
        sound = new QSoundEffect(speaker);
        sound->setSource(QUrl("qrc:/sounds/stone.wav"));
    }
    sound->play();
#else
    platform::playSound(QResource(":/sounds/stone.wav").uncompressedData());
#endif
}

}  // namespace

ClickSound::~ClickSound() {
    thread_.quit();
    thread_.wait();
}

void ClickSound::play() {
    if (speaker_ == nullptr) {
        speaker_ = new QObject;
        speaker_->moveToThread(&thread_);
        QObject::connect(&thread_, &QThread::finished, speaker_, &QObject::deleteLater);
        thread_.start();
    }
    QMetaObject::invokeMethod(speaker_, [speaker = speaker_] { playOn(speaker); });
}

}  // namespace gomoku
