#pragma once

#include <chrono>
#include <cstdint>

#include <QJsonObject>
#include <QObject>
#include <QStringList>

#include "app/control/base/language.h"
#include "app/control/play/game_setup.h"

namespace gomoku {

enum class Theme : std::uint8_t { System, Light, Dark };

/// The user's choices. Each is saved as soon as it is made.
class Settings : public QObject {
    Q_OBJECT

public:
    enum class Switch : std::uint8_t {
        Sound,
        Animation,
        Coordinates,
        MoveNumbers,
        ConfirmMoves,
        HighContrast,
        MarkThreats,
        WarnOfLoss
    };

    explicit Settings(QString path, QObject* parent = nullptr);

    /// The saved choice, or else the system's language. It changes no file, so any program may ask.
    [[nodiscard]] static Language languageIn(const QString& path);

    /// Says that the file was damaged and has been set aside; empty if all was well.
    [[nodiscard]] const QString& loadProblem() const { return loadProblem_; }

    [[nodiscard]] bool isOn(Switch which) const;
    void setOn(Switch which, bool on);

    void setLanguage(Language language) { set("language", codeOf(language)); }

    [[nodiscard]] Theme theme() const;
    void setTheme(Theme theme);

    [[nodiscard]] GameSetup lastSetup() const { return GameSetup::ofJson(json_["newGame"].toObject()); }
    void setLastSetup(const GameSetup& setup) { set("newGame", setup.toJson()); }

    [[nodiscard]] std::vector<EngineProgram> engines() const;
    void setEngines(const std::vector<EngineProgram>& engines);

    /// For each move of the highest level, and of other engines.
    [[nodiscard]] std::chrono::seconds thinkingTime() const;
    void setThinkingTime(std::chrono::seconds time) {
        set("thinkingSeconds", static_cast<int>(time.count()));
    }

    /// Latest first.
    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path);

    [[nodiscard]] QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray& geometry) {
        set("window", QString::fromLatin1(geometry.toBase64()));
    }

signals:
    void changed();
    void failed(const QString& message);

private:
    void set(const QString& key, const QJsonValue& value);

    QString path_;
    QJsonObject json_;
    QString loadProblem_;
};

}  // namespace gomoku
