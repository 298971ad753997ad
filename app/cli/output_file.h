#pragma once

#include <QDeadlineTimer>

#include "app/cli/input_games.h"
#include "app/control/storage/record_writer.h"

namespace gomoku::cli {

/// Where a command is to write, if anywhere.
struct Output {
    QString path;
    bool isForced = false;
};

/// A command's `RecordWriter`, with the terminal's messages. The ending of the name decides the
/// format, and one that names none gives SGF. Without a name, every call does nothing and succeeds.
class OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)

public:
    /// If the output is `input` itself, it is read as that is.
    OutputFile(const Console& console, const Output& output, const Input& input = Input::usual());

    /// Refuses a path that cannot be written, before any work is done.
    [[nodiscard]] Result<> check();

    [[nodiscard]] Result<> write(std::span<const Record> records);
    /// The games that were asked for.
    [[nodiscard]] Result<> write(const InputGames& games);
    [[nodiscard]] Result<> append(std::span<const Record> records);

    void ignoreOwnNotes(std::function<void(Record&)> strip) {
        writer_.ignoreOwnNotes(std::move(strip));
    }

    /// Refuses now if `writeEdited` is sure to be refused for these games.
    [[nodiscard]] Result<> checkEditing(const InputGames& games);
    /// In the place of the input, its other games stay as they were.
    [[nodiscard]] Result<> writeEdited(const RecordWriter::Edits& edits);
    /// Tries `writeEdited` against an interruption, as often as costs little time. A failure is
    /// left for the last write to report.
    void keepSoFar(const RecordWriter::Edits& edits);

private:
    [[nodiscard]] Result<> checkName() const;
    [[nodiscard]] Result<> paint(std::span<const Record> records, std::size_t count,
                                 bool isPuzzleSet);
    [[nodiscard]] Result<> report(const RecordWriter::Outcome& outcome);
    void remarkOn(const std::set<formats::Loss>& losses);

    const Console& console_;
    QString path_;
    bool isInput_;
    RecordWriter writer_;
    std::set<formats::Loss> lossesSaid_;
    QDeadlineTimer nextKeeping_;
};

}  // namespace gomoku::cli
