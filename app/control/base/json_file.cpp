#include "app/control/base/json_file.h"

#include <QFile>
#include <QJsonDocument>

namespace gomoku {

std::optional<QJsonObject> JsonFile::peek(const QString& path) {
    if (!QFile::exists(path)) return QJsonObject();
    const auto bytes = Files::read(path);
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(bytes.value_or("")));
    return document.isObject() ? std::optional(document.object()) : std::nullopt;
}

Result<QJsonObject> JsonFile::read(const QString& path) {
    if (auto json = peek(path)) return *json;
    return tl::unexpected(Files::setAside(path));
}

Result<> JsonFile::write(const QString& path, QJsonObject json) {
    if (!json.contains("version")) json["version"] = 1;
    return Files::writeOwn(path, QJsonDocument(json).toJson().toStdString());
}

Result<> JsonFile::update(const QString& path, const QJsonObject& changes) {
    QJsonObject json = read(path).value_or(QJsonObject());
    for (auto change = changes.begin(); change != changes.end(); ++change)
        json[change.key()] = change.value();
    return write(path, json);
}

}  // namespace gomoku
