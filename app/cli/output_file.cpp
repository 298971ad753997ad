#include "app/cli/output_file.h"

#include "app/control/base/file_names.h"
#include "app/control/base/files.h"
#include "app/control/documents/error_words.h"

namespace gomoku::cli {
namespace {

std::filesystem::file_time_type lastChangeOf(const QString& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(FileNames::native(path), ignored);
}

}  // namespace

OutputFile::OutputFile(const Console& console, const Input& input, QString path)
    : console_(console),
      path_(std::move(path)),
      olderEncoding_(input.options.olderEncoding),
      type_(formats::fileTypeOfName(path_.toStdString()).value_or(formats::FileType())),
      isInput_(FileNames::areSameFile(input.path, path_)),
      changedAt_(lastChangeOf(path_)) {}

Result<> OutputFile::writeBytes(std::string_view bytes) const {
    if (isInput_ && lastChangeOf(path_) != changedAt_) {
        return tl::unexpected(
            tr("%1 has changed since it was read, and was left as it is.").arg(Files::nameOf(path_)));
    }
    return type_.isCompressed ? Files::write(path_, formats::gzip(bytes)) : Files::write(path_, bytes);
}

Result<> OutputFile::write(std::span<const Record> records) const {
    if (const auto obstacle = formats::obstacleTo(records, type_.format))
        return tl::unexpected(ErrorWords::obstacle(*obstacle));
    const std::set<formats::Loss> losses = formats::lossesOf(records, type_.format, olderEncoding_);
    if (!losses.empty()) console_.remark(ErrorWords::losses(losses));
    return writeBytes(formats::writeRecords(records, type_.format, olderEncoding_));
}

Result<> OutputFile::write(const InputGames& games) const {
    if (isInput_ && !games.areAll()) return tl::unexpected(wouldDropGames());
    if (Result<> isWhole = checkEncoding(games); !isWhole) return isWhole;
    if (type_.format != formats::Format::Sgf) return write(games.records());
    // One at a time, since there may be a million.
    std::string sgf;
    for (const std::size_t index : games.indices()) sgf += formats::writeSgf(games.catalogue().record(index));
    return writeBytes(sgf);
}

Result<> OutputFile::checkEditing(const InputGames& games) const {
    const formats::Catalogue& catalogue = games.catalogue();
    const bool keepsText = type_.format == formats::Format::Sgf && catalogue.format() == formats::Format::Sgf;
    const bool dropsSkipped = !keepsText && !catalogue.skipped().empty();
    const bool holdsOneGame = type_.format == formats::Format::Psq && catalogue.size() > 1;
    if (isInput_ && (dropsSkipped || holdsOneGame)) return tl::unexpected(wouldDropGames());
    return checkEncoding(games);
}

Result<> OutputFile::writeEdited(const InputGames& games, const std::map<std::size_t, Record>& edited) const {
    const formats::Catalogue& catalogue = games.catalogue();
    if (isInput_ && type_.format == formats::Format::Sgf) return writeBytes(catalogue.sgfWith(edited));
    std::vector<Record> records;
    for (std::size_t index = 0; index < catalogue.size(); ++index) {
        if (edited.contains(index)) {
            records.push_back(edited.at(index));
        } else if (isInput_) {
            records.push_back(catalogue.record(index));
        }
    }
    return write(records);
}

Result<> OutputFile::checkEncoding(const InputGames& games) const {
    if (!isInput_ || games.catalogue().encoding().replaced == 0) return {};
    return tl::unexpected(tr("Writing over %1 would lose the bytes that did not fit its encoding. Name "
                             "another file, or another encoding.")
                              .arg(Files::nameOf(path_)));
}

QString OutputFile::wouldDropGames() const {
    return tr("Writing over %1 would lose some of its games. Name another file.").arg(Files::nameOf(path_));
}

}  // namespace gomoku::cli
