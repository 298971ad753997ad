#include "app/cli/console.h"

#include <ostream>

#include <QJsonDocument>

#include "app/control/game_options.h"

namespace gomoku::cli {

void Console::print(const QString& line) const {
    clearProgress();
    out << line.toStdString() << '\n';
}

void Console::print(const QJsonObject& json) const {
    clearProgress();
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

bool Console::hasFailed() const {
    return out.fail();
}

void Console::remark(const QString& line) const {
    clearProgress();
    err << plainLine(line).toStdString() + '\n';
}

void Console::showProgress(const QString& task, double share) const {
    if (!isWatched) return;
    // It has to fit on one line, or it could not be wiped out.
    constexpr int mostCharacters = 34;
    const QString line =
        plainLine(task).left(mostCharacters) + QString(" %1%").arg(static_cast<int>(share * 100));
    if (line == progressShown) return;
    clearProgress();
    progressShown = line;
    out.flush();
    err << line.toStdString() << std::flush;
}

void Console::clearProgress() const {
    if (progressShown.isEmpty()) return;
    // A Chinese character takes two columns.
    err << '\r' + std::string(2 * progressShown.size(), ' ') + '\r' << std::flush;
    progressShown.clear();
}

int Console::fail(const QString& message) const {
    remark(message);
    return exitBadInput;
}

QString plainLine(const QString& text) {
    QString line = text;
    for (QChar& letter : line) {
        if (letter.category() == QChar::Other_Control) letter = ' ';
    }
    return line;
}

}  // namespace gomoku::cli
