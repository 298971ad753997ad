#pragma once

#include <set>

#include <QDirIterator>

#include "app/control/base/text.h"
#include "app/control/learn/puzzle_book.h"
#include "core/engine/network/evaluator.h"
#include "core/training/shard.h"
#include "tests/support/session_fixture.h"
#include "tests/support/terminal.h"

namespace gomoku::test {

/// Puts the files that a released version wrote into the scratch folder, where a test may change
/// them.
class ReleaseTest : public TerminalTest {
protected:
    explicit ReleaseTest(const QString& version) {
        const QDir stored(GOMOKU_SOURCE_DIR "/tests/fixtures/" + version);
        for (QDirIterator files(stored.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString name = stored.relativeFilePath(files.next());
            const QByteArray bytes = QByteArray::fromStdString(Scratch::bytesOf(files.filePath()));
            scratch.write(name, (name.endsWith(".json") ? relocated(bytes) : bytes).toStdString());
        }
    }

    [[nodiscard]] QStringList linesOf(const QString& file) const {
        return toQString(scratch.read(file)).split('\n', Qt::SkipEmptyParts);
    }

    /// The files name each other by where they were written.
    [[nodiscard]] QByteArray relocated(QByteArray text) const {
        return text.replace("/srv/gomoku/records", scratch.path("records").toUtf8());
    }

    /// The guest of the terminal's network game, which must come back with `moves`.
    [[nodiscard]] RemotePlayer guestOfTerminalGame(const std::string& moves) const {
        Session session({scratch.path("data/terminal"), folders.config});
        CurrentGame& controller = session.workspace().currentGame();
        session.resume({});
        EXPECT_EQ(mainLineOf(controller->game().record()), moves);
        return controller->live().players()[Seat::Second].remote.value();
    }

    /// How many of the release's puzzles are still built in.
    [[nodiscard]] std::ptrdiff_t puzzlesStillBuiltIn() const {
        std::set<std::string> keys;
        for (const PuzzleSet set : {PuzzleSet::Freestyle, PuzzleSet::Renju})
            keys.insert(PuzzleBook::builtIn(set).keys.begin(), PuzzleBook::builtIn(set).keys.end());
        const auto isBuiltIn = [&](const QString& key) { return keys.contains(key.toStdString()); };
        return std::ranges::count_if(linesOf("puzzle-keys.txt"), isBuiltIn);
    }

    void expectWholeShards(int games) const {
        const QStringList lines =
            linesOf("training/shard.txt") + linesOf("training/side-lines.txt");
        ASSERT_EQ(lines.size(), games);
        for (const QString& line : lines) {
            EXPECT_EQ(training::toLine(training::parseTrainingGame(line.toStdString()).value()),
                      line.toStdString());
        }
    }

    /// What the release's weights make of one position. Nothing if they do not load.
    [[nodiscard]] std::optional<int> estimateOfWeights() const {
        const auto weights = engine::Weights::fromBytes(scratch.read("training/network.bin"));
        if (!weights) return std::nullopt;
        const engine::SearchBoard board(after("h8 h9 j10 i9 i11 k9 j9 j8", renju));
        return engine::Evaluator(board, *weights).evaluate();
    }

    Folders folders = scratch.folders();
};

}  // namespace gomoku::test
