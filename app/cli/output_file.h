#pragma once

#include <functional>
#include <set>
#include <span>
#include <utility>

#include <QDeadlineTimer>
#include <QString>

#include "app/cli/console.h"
#include "app/cli/input_games.h"
#include "app/control/storage/record_writer.h"

namespace gomoku::cli {

/// Where a command is to write, if anywhere.
struct Output {
    QString path;
    bool isForced = false;
};

/// Whether `name` is that of a PNG, an SVG or a PDF, which cannot be written without fonts.
[[nodiscard]] bool isPictureName(const QString& name);

/// The file that a command writes games to. The ending of its name decides the format, and an
/// unknown ending gives SGF. `RecordWriter` does the writing, and refuses to lose what the file
/// holds; this class adds pictures and the terminal's messages. Without a name, it writes nothing.
class OutputFile {
public:
    /// If the output is the input file itself, it is read back with the input's options.
    OutputFile(const Console& console, const Output& output,
               const Input& input = Input::fromSettings());

    /// Refuses a path that cannot be written, before any work is done.
    [[nodiscard]] Result<> check();

    [[nodiscard]] Result<> write(std::span<const Record> records);
    [[nodiscard]] Result<> write(const InputGames& games);
    [[nodiscard]] Result<> append(std::span<const Record> records);

    /// `strip` removes what this command once added to a game, which may be replaced unasked.
    void ignoreOwnNotes(std::function<void(Record&)> strip) {
        writer_.ignoreOwnNotes(std::move(strip));
    }

    /// Fails now, before any work is done, if `writeEdits` is sure to fail for these games.
    [[nodiscard]] Result<> checkEdits(const InputGames& games);
    /// Writes the edited games. If the output is the input file, its other games stay as they are.
    [[nodiscard]] Result<> writeEdits(const RecordWriter::Edits& edits);
    /// Calls `writeEdits` now and then, so that an interruption loses little. It takes at most a
    /// tenth of the time, and leaves a failure for the last write to report.
    void saveProgress(const RecordWriter::Edits& edits);

private:
    [[nodiscard]] Result<> checkName() const;
    [[nodiscard]] Result<> writePicture(std::span<const Record> records, std::size_t count,
                                        bool isPuzzleSet);
    [[nodiscard]] Result<> toResult(const RecordWriter::Outcome& outcome);
    void logLosses(const std::set<formats::Loss>& losses);

    const Console& console_;
    QString path_;
    bool isInput_;
    RecordWriter writer_;
    std::set<formats::Loss> loggedLosses_;
    QDeadlineTimer nextProgressSave_;
};

}  // namespace gomoku::cli
