#include "app/control/play/engine_program.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gomoku {

std::optional<EngineProgram> EngineProgram::find(const QString& path) {
    const QFileInfo file(QFileInfo::exists(path) ? path : QStandardPaths::findExecutable(path));
    if (!file.isFile() || !file.isExecutable()) return std::nullopt;
    return EngineProgram{file.absoluteFilePath(), {}};
}

QString EngineProgram::name() const {
    static const QRegularExpression trimmings(R"(^pbrain-(?=.)|(?<=.)\.exe$)");
    return label.isEmpty() ? QFileInfo(path).fileName().remove(trimmings) : label;
}

QJsonValue EngineProgram::toJson() const {
    return QJsonObject{
        {"path", path}, {"arguments", QJsonArray::fromStringList(arguments)}, {"name", label}};
}

std::optional<EngineProgram> EngineProgram::ofJson(const QJsonValue& json) {
    if (json["path"].toString().isEmpty()) return std::nullopt;
    return EngineProgram{json["path"].toString(), json["arguments"].toVariant().toStringList(),
                         json["name"].toString()};
}

}  // namespace gomoku
