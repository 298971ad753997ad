#include "app/cli/journal.h"

#include <QJsonDocument>

#include "app/cli/console.h"
#include "app/control/base/files.h"

namespace gomoku::cli {

Result<std::vector<QJsonObject>> Journal::open(const QJsonObject& settings) {
    if (Files::isDatabase(file_.fileName()))
        return checkSettings({}, settings).map([] { return std::vector<QJsonObject>(); });
    const bool isOpen = file_.open(QIODevice::ReadWrite);
    if (!isOpen) return tl::unexpected(writeError());
    std::vector<QJsonObject> results;
    if (file_.size() == 0) return add(settings).map([&] { return results; });

    QByteArray line = file_.readLine();
    const Result<> isSameRun = checkSettings(QJsonDocument::fromJson(line).object(), settings);
    if (!isSameRun) return tl::unexpected(isSameRun.error());
    while (!file_.atEnd()) {
        const qint64 start = file_.pos();
        line = file_.readLine();
        if (line.trimmed().isEmpty()) continue;
        const QJsonDocument result = QJsonDocument::fromJson(line);
        if (result.isObject()) {
            results.push_back(result.object());
            continue;
        }
        if (line.endsWith('\n')) return tl::unexpected(damagedResult(results.size()));
        const bool isDropped = file_.resize(start) && file_.seek(start);
        if (!isDropped) return tl::unexpected(writeError());
        return results;
    }
    return write(line.endsWith('\n') ? "" : "\n").map([&] { return results; });
}

Result<> Journal::checkSettings(const QJsonObject& found, const QJsonObject& settings) const {
    const QString name = Files::nameOf(file_.fileName());
    if (found["command"] != settings["command"])
        return tl::unexpected(Cli::tr("%1 was not written by this command.").arg(name));
    QStringList differences = settings.keys();
    differences.removeIf([&](const QString& key) { return found[key] == settings[key]; });
    if (differences.isEmpty()) return {};
    return tl::unexpected(
        Cli::tr("%1 was begun with other settings: %2.").arg(name, differences.join(", ")));
}

Result<> Journal::add(const QJsonObject& result) {
    return write(QJsonDocument(result).toJson(QJsonDocument::Compact) + '\n');
}

Result<> Journal::write(const QByteArray& bytes) {
    const bool isWritten = file_.write(bytes) == bytes.size() && file_.flush();
    if (!isWritten) return tl::unexpected(writeError());
    return {};
}

QString Journal::damagedResult(std::size_t index) const {
    return Cli::tr("Result %2 in %1 is damaged.")
        .arg(Files::nameOf(file_.fileName()), QString::number(index + 1));
}

QString Journal::writeError() const {
    return Files::tr("%1 could not be saved: %2")
        .arg(Files::nameOf(file_.fileName()), file_.errorString());
}

}  // namespace gomoku::cli
