#pragma once

#include <filesystem>

#include "app/cli/input_games.h"
#include "core/formats/write.h"

namespace gomoku::cli {

/// A file of records that a command writes.
class OutputFile {
    Q_DECLARE_TR_FUNCTIONS(OutputFile)

public:
    /// The ending of `path` names the format. With any other it is SGF.
    OutputFile(const Console& console, const Input& input, QString path);

    /// Says beforehand what the format cannot hold.
    [[nodiscard]] Result<> write(std::span<const Record> records) const;

    /// The games that were asked for. It refuses to put only some of the input's games in its place.
    [[nodiscard]] Result<> write(const InputGames& games) const;

    /// Refuses if `writeEdited` would lose something of the input, so that no work is done in vain.
    [[nodiscard]] Result<> checkEditing(const InputGames& games) const;

    /// The edited games, by their indices. In the place of the input, its other games stay as they were.
    [[nodiscard]] Result<> writeEdited(const InputGames& games,
                                       const std::map<std::size_t, Record>& edited) const;

private:
    [[nodiscard]] Result<> writeBytes(std::string_view bytes) const;
    [[nodiscard]] Result<> checkEncoding(const InputGames& games) const;
    [[nodiscard]] QString wouldDropGames() const;

    const Console& console_;
    QString path_;
    std::string olderEncoding_;
    formats::FileType type_;
    bool isInput_;
    std::filesystem::file_time_type changedAt_;
};

}  // namespace gomoku::cli
