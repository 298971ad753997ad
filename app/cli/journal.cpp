#include "app/cli/journal.h"

#include <QJsonDocument>

#include "app/cli/console.h"
#include "app/control/base/files.h"

namespace gomoku::cli {

Result<std::vector<QJsonObject>> Journal::open(const QJsonObject& settings,
                                               const QJsonObject& facts) {
    if (Files::isDatabase(file_.fileName()))
        return checkSettings({}, settings).map([] { return std::vector<QJsonObject>(); });
    if (!file_.open(QIODevice::ReadWrite)) return tl::unexpected(writeError());
    std::vector<QJsonObject> results;
    if (file_.size() == 0) {
        heading_ = settings;
        for (const QString& key : facts.keys()) heading_[key] = facts[key];
        return add(heading_).map([&] { return results; });
    }

    QByteArray line = file_.readLine();
    heading_ = QJsonDocument::fromJson(line).object();
    const Result<> isSameRun = checkSettings(heading_, settings);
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

Result<> Journal::add(const QJsonObject& result) {
    return write(QJsonDocument(result).toJson(QJsonDocument::Compact) + '\n');
}

QString Journal::name() const {
    return Files::nameOf(file_.fileName());
}

QString Journal::damagedResult(std::size_t index) const {
    return Cli::tr("Result %2 in %1 is damaged.").arg(name(), QString::number(index + 1));
}

Result<> Journal::checkSettings(const QJsonObject& found, const QJsonObject& settings) const {
    if (found["command"] != settings["command"])
        return tl::unexpected(Cli::tr("%1 was not written by this command.").arg(name()));
    QStringList differences = settings.keys();
    differences.removeIf([&](const QString& key) { return found[key] == settings[key]; });
    if (differences.isEmpty()) return {};
    return tl::unexpected(
        Cli::tr("%1 was begun with other settings: %2.").arg(name(), differences.join(", ")));
}

Result<> Journal::write(const QByteArray& bytes) {
    const bool isWritten = file_.write(bytes) == bytes.size() && file_.flush();
    if (!isWritten) return tl::unexpected(writeError());
    return {};
}

QString Journal::writeError() const {
    return Files::tr("%1 could not be saved: %2").arg(name(), file_.errorString());
}

}  // namespace gomoku::cli
