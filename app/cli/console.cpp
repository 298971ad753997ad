#include "app/cli/console.h"

#include <ostream>

#include <QJsonDocument>

#include "app/control/game_options.h"

namespace gomoku::cli {

void Console::print(const QString& line) const {
    out << line.toStdString() << '\n';
}

void Console::print(const QJsonObject& json) const {
    out << QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString() << '\n';
}

bool Console::hasFailed() const {
    return out.fail();
}

void Console::remark(const QString& line) const {
    err << plainLine(line).toStdString() + '\n';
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
