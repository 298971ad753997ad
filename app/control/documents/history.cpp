#include "app/control/documents/history.h"

#include <QDir>
#include <QRandomGenerator>

#include "app/control/documents/record_files.h"

namespace gomoku {

QString History::newPath(const QString& folder) {
    // The random part keeps two windows from choosing the same name.
    return folder + '/' + QDateTime::currentDateTime().toString("yyyyMMdd-HHmmss-zzz-") +
           QString::number(QRandomGenerator::global()->generate(), 16) + ".sgf";
}

std::vector<History::Entry> History::list(const QString& folder, const std::stop_token& stop) {
    std::vector<Entry> entries;
    for (const QFileInfo& file :
         QDir(folder).entryInfoList({"*.sgf"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        if (stop.stop_requested()) break;
        Entry entry{file.filePath(), file.lastModified(), {}, Position(), {}};
        if (const auto collection = readRecordFile(entry.path, {.stop = stop})) {
            const Record& record = collection->records.front();
            entry.info = record.info;
            entry.end = replay(record, record.tree.mainLine()).position;
        } else {
            entry.problem = collection.error();
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

}  // namespace gomoku
