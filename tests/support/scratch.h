#pragma once

#include <fstream>
#include <sstream>

#include <QDirIterator>
#include <QTemporaryDir>

#include "app/control/base/file_names.h"
#include "app/control/base/files.h"
#include "tests/support/reading.h"

/// So that GoogleTest can print one.
inline std::ostream& operator<<(std::ostream& out, const QString& text) {
    return out << text.toStdString();
}

namespace gomoku::test {

/// A folder for one test, with a space and Chinese in its name.
class Scratch {
public:
    [[nodiscard]] QString path(const QString& name) const { return folder_.filePath(name); }
    [[nodiscard]] Folders folders() const { return {path("data"), path("config")}; }

    QString write(const QString& name, std::string_view bytes) const {
        if (!Files::writeOwn(path(name), bytes))
            throw std::runtime_error("cannot write " + name.toStdString());
        return path(name);
    }
    [[nodiscard]] std::string read(const QString& name) const { return bytesOf(path(name)); }
    /// `Files` would not read a database.
    [[nodiscard]] static std::string bytesOf(const QString& path) {
        std::ifstream file(FileNames::native(path), std::ios::binary);
        std::ostringstream bytes;
        bytes << file.rdbuf();
        return file ? bytes.str() : "(missing)";
    }
    [[nodiscard]] QStringList list(const QString& folder, const QString& pattern = "*") const {
        return QDir(path(folder)).entryList({pattern}, QDir::Files, QDir::Name);
    }

    /// Takes the program's own files from `other`, as a kill would leave them.
    void copyDataOf(const Scratch& other) const {
        const QDir data(other.path("data"));
        for (QDirIterator files(data.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = "data/" + data.relativeFilePath(files.next());
            if (!name.endsWith(".lock")) write(name, other.read(name));
        }
    }

    /// The main line of each game in the history, oldest first.
    [[nodiscard]] std::vector<std::string> history() const {
        std::vector<std::string> lines;
        for (const QString& name : list("data/games", "*.sgf"))
            lines.push_back(mainLineOf(readOne(read("data/games/" + name))));
        return lines;
    }

private:
    QTemporaryDir folder_{QDir::tempPath() + "/五子棋 test-XXXXXX"};
};

}  // namespace gomoku::test
