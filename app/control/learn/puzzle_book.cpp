#include "app/control/learn/puzzle_book.h"

#include <QFileInfo>

#include "app/control/base/file_lock.h"
#include "app/control/base/json_file.h"
#include "app/control/documents/opening.h"
#include "core/formats/write.h"

namespace gomoku {
namespace {

/// In the order of `PuzzleSet`.
constexpr std::array<const char*, puzzleSets.size()> setNames{"lessons", "freestyle", "renju", "mistakes",
                                                              "file"};

constexpr int puzzlesBeforeRepeat = 3;

QString keyOf(const coach::Puzzle& puzzle) {
    return QString::fromStdString("puzzle" + puzzle.key());
}

}  // namespace

std::vector<coach::Puzzle> PuzzleBook::puzzlesIn(const formats::Catalogue& games,
                                                 const std::stop_token& stop) {
    std::vector<coach::Puzzle> found;
    for (std::size_t index = 0; index < games.size() && !stop.stop_requested(); ++index) {
        if (auto puzzle = coach::Puzzle::of(games.record(index))) found.push_back(std::move(*puzzle));
    }
    return found;
}

std::vector<coach::Puzzle> PuzzleBook::readMistakes() {
    if (!QFileInfo::exists(folders_.mistakes())) return {};
    const Result<Opened> opened = Opening::file({.path = folders_.mistakes()}, {});
    if (opened && opened->games.skipped().empty()) return puzzlesIn(opened->games);
    problems_ << Files::setAside(folders_.mistakes());
    return {};
}

const std::vector<coach::Puzzle>& PuzzleBook::puzzles(PuzzleSet set) {
    const auto [entry, isNew] = sets_.try_emplace(set);
    if (isNew && set == PuzzleSet::Mistakes) entry->second = readMistakes();
    if (isNew && set < PuzzleSet::Mistakes) {
        const QString path = QString(":/puzzles/%1.sgf").arg(setNames[static_cast<std::size_t>(set)]);
        if (const Result<Opened> opened = Opening::file({.path = path}, {}))
            entry->second = puzzlesIn(opened->games);
    }
    return entry->second;
}

Result<int> PuzzleBook::addMistakes(const std::vector<coach::Puzzle>& found) {
    if (found.empty()) return 0;
    const FileLock lock = FileLock::forUpdating(folders_.mistakes());
    std::vector<coach::Puzzle> all = readMistakes();  // Another window may have added some.
    const std::size_t before = all.size();
    for (const coach::Puzzle& puzzle : found) {
        if (std::ranges::count(all, puzzle.key(), &coach::Puzzle::key) == 0) all.push_back(puzzle);
    }
    std::string text;
    for (const coach::Puzzle& puzzle : all) text += formats::writeSgf(puzzle.toRecord());
    if (const auto written = Files::writeOwn(folders_.mistakes(), text); !written)
        return tl::unexpected(written.error());
    sets_[PuzzleSet::Mistakes] = all;
    return static_cast<int>(all.size() - before);
}

const QJsonObject& PuzzleBook::progress() {
    if (!progress_) {
        const auto json = JsonFile::read(folders_.puzzleProgress());
        if (!json) problems_ << json.error();
        progress_ = json.value_or(QJsonObject());
    }
    return *progress_;
}

Result<> PuzzleBook::store(const std::function<void(QJsonObject&)>& change) {
    std::ignore = progress();  // So that a damaged file is reported.
    const auto saved = JsonFile::update(folders_.puzzleProgress(), [&](QJsonObject& stored) {
        if (stored.isEmpty()) stored = *progress_;
        change(stored);
        progress_ = stored;
    });
    return saved.map([](const QJsonObject& /*written*/) {});
}

bool PuzzleBook::isSolved(const coach::Puzzle& puzzle) {
    return progress()[keyOf(puzzle)]["solved"].toBool();
}

int PuzzleBook::solvedCount(PuzzleSet set) {
    return static_cast<int>(
        std::ranges::count_if(puzzles(set), [&](const coach::Puzzle& puzzle) { return isSolved(puzzle); }));
}

Result<> PuzzleBook::note(const coach::Puzzle& puzzle, bool solvedAlone) {
    return store([&](QJsonObject& stored) {
        const int attempts = stored["attempts"].toInt() + 1;
        stored["attempts"] = attempts;
        stored[keyOf(puzzle)] = solvedAlone ? QJsonObject{{"solved", true}}
                                            : QJsonObject{{"due", attempts + puzzlesBeforeRepeat}};
    });
}

int PuzzleBook::next(PuzzleSet set, std::optional<int> current) {
    const std::vector<coach::Puzzle>& all = puzzles(set);
    const int count = static_cast<int>(all.size());
    const int first = current ? *current + 1 : 0;
    enum Rank : std::uint8_t { Due, Untried, Waiting, Solved };
    std::pair best(Solved, first % count);
    for (int offset = 0; offset < count - (current ? 1 : 0) && best.first != Due; ++offset) {
        const int index = (first + offset) % count;
        const QJsonValue entry = progress()[keyOf(all[index])];
        Rank rank = entry["solved"].toBool() ? Solved : Untried;
        if (entry["due"].isDouble())
            rank = entry["due"].toInt() <= progress()["attempts"].toInt() ? Due : Waiting;
        if (rank < best.first) best = {rank, index};
    }
    return best.second;
}

PuzzleSet PuzzleBook::lastSet() {
    for (const PuzzleSet set : puzzleSets) {
        if (progress()["set"] == setNames[static_cast<std::size_t>(set)] && !puzzles(set).empty()) return set;
    }
    return PuzzleSet::Lessons;
}

Result<> PuzzleBook::setLastSet(PuzzleSet set) {
    if (set == lastSet()) return {};
    return store([set](QJsonObject& stored) { stored["set"] = setNames[static_cast<std::size_t>(set)]; });
}

}  // namespace gomoku
