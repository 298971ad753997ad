#include "app/control/base/json_file.h"

#include <QFile>
#include <QJsonDocument>

#include "app/control/base/file_lock.h"

namespace gomoku {
namespace {

constexpr int jsonVersion = 1;

}  // namespace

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
    if (!json.contains("version")) json["version"] = jsonVersion;
    return Files::writeOwn(path, QJsonDocument(json).toJson().toStdString());
}

Result<QJsonObject> JsonFile::update(const QString& path, const std::function<void(QJsonObject&)>& change) {
    const FileLock lock = FileLock::forUpdating(path);
    QJsonObject json = read(path).value_or(QJsonObject());
    change(json);
    return write(path, json).map([&] { return json; });
}

bool JsonFile::isFromLaterVersion(const QJsonObject& json) {
    return json["version"].toDouble() > jsonVersion;
}

}  // namespace gomoku
