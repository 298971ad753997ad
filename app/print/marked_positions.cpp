#include "app/print/marked_positions.h"

#include <algorithm>

#include <QJsonArray>
#include <QJsonObject>

#include "core/formats/read.h"
#include "core/formats/write.h"

namespace gomoku::print {
namespace {

constexpr const char* markedKey = "markedPositions";

QString stonesOf(const Position& position) {
    return QString::fromStdString(formats::writePosition(position));
}

}  // namespace

std::vector<Problem> markedPositions(const Settings& settings) {
    std::vector<Problem> problems;
    for (const QJsonValue entry : settings.value(markedKey).toArray()) {
        const auto read = formats::readRecords(entry["sgf"].toString().toStdString());
        const std::optional<coach::Puzzle> puzzle =
            read ? coach::Puzzle::of(read->records.front()) : std::nullopt;
        // Moves after the position are how the game went on, and not a solution.
        if (puzzle) problems.push_back({coach::Puzzle::at(puzzle->position)});
    }
    return problems;
}

bool isMarked(const Settings& settings, const Position& position) {
    const QJsonArray entries = settings.value(markedKey).toArray();
    if (entries.isEmpty()) return false;
    const QString stones = stonesOf(position);
    return std::any_of(entries.begin(), entries.end(),
                       [&](const QJsonValue& entry) { return entry["stones"] == stones; });
}

void toggleMarked(Settings& settings, const Problem& problem) {
    const bool wasMarked = isMarked(settings, problem.puzzle.position);
    const QString stones = stonesOf(problem.puzzle.position);
    const QString sgf = QString::fromStdString(formats::writeSgf(problem.puzzle.toRecord()));
    settings.update(markedKey, [&](const QJsonValue& stored) {
        QJsonArray entries;
        for (const QJsonValue entry : stored.toArray()) {
            if (entry["stones"] != stones) entries.append(entry);
        }
        if (!wasMarked) entries.append(QJsonObject{{"stones", stones}, {"sgf", sgf}});
        return entries;
    });
}

void clearMarkedPositions(Settings& settings) {
    settings.set(markedKey, QJsonArray());
}

}  // namespace gomoku::print
