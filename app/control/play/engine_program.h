#pragma once

#include <optional>

#include <QJsonValue>
#include <QStringList>

namespace gomoku {

/// A Gomocup engine on the user's machine. It is started directly, never through a shell.
struct EngineProgram {
    QString path;
    QStringList arguments;
    /// A name of its own, to tell it from another build or another set of arguments.
    QString label;

    /// The program at `path`, or of that name on the search path; nothing if there is none that can
    /// be run.
    [[nodiscard]] static std::optional<EngineProgram> find(const QString& path);

    /// Its label, or else its file's name, without "pbrain-" and ".exe".
    [[nodiscard]] QString name() const;

    [[nodiscard]] QJsonValue toJson() const;
    [[nodiscard]] static std::optional<EngineProgram> ofJson(const QJsonValue& json);

    friend bool operator==(const EngineProgram&, const EngineProgram&) = default;
};

}  // namespace gomoku
