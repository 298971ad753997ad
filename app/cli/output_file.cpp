#include "app/cli/output_file.h"

#include <QElapsedTimer>
#include <QRegularExpression>

#include "app/cli/pictures.h"
#include "app/control/base/file_names.h"
#include "app/control/base/files.h"
#include "app/control/documents/error_words.h"

namespace gomoku::cli {

OutputFile::OutputFile(const Console& console, const Output& output, const Input& input)
    : console_(console),
      path_(output.path),
      isInput_(FileNames::areSameFile(input.path, path_)),
      writer_(path_ == "-" ? "./-" : path_,
              formats::fileTypeOfName(path_.toStdString()).value_or(formats::FileType()),
              isInput_ ? input.options
                       : formats::ReadOptions{.defaults = input.options.defaults,
                                              .olderEncoding = input.options.olderEncoding}) {
    if (output.isForced) writer_.agree();
}

Result<> OutputFile::checkName() const {
    static const QRegularExpression otherFormat(
        R"(\.(rif|xml|pos|sav|bdt|db|gomokudb|json|gz|zip|gif|jpe?g|bmp|html?)$)",
        QRegularExpression::CaseInsensitiveOption);
    if (formats::fileTypeOfName(path_.toStdString()) || !path_.contains(otherFormat)) return {};
    return tl::unexpected(
        tr("The ending of %1 names a format that cannot be written.").arg(Files::nameOf(path_)));
}

Result<> OutputFile::check() {
    if (path_.isEmpty()) return {};
    return checkName().and_then([this] { return report(writer_.check()); });
}

Result<> OutputFile::write(std::span<const Record> records) {
    if (path_.isEmpty()) return {};
    return Pictures::isNameOfOne(path_) ? paint(records, records.size(), false)
                                        : report(writer_.write(records));
}

Result<> OutputFile::write(const InputGames& games) {
    const std::vector<std::size_t>& indices = games.indices();
    if (Pictures::isNameOfOne(path_)) {
        if (Result<> fits = Pictures::checkCount(path_, indices.size()); !fits) return fits;
        return paint(Pictures::holdsOneGame(path_)
                         ? std::vector{games.catalogue().record(indices.front())}
                         : games.records(),
                     indices.size(), games.catalogue().isPuzzleSet());
    }
    if (writer_.type().format != formats::Format::Sgf) return write(games.records());
    // One at a time, since there may be a million.
    std::string sgf;
    const QString task = tr("Writing %1").arg(Files::shortNameOf(path_));
    for (std::size_t done = 0; done < indices.size(); ++done) {
        console_.showProgress(task,
                              static_cast<double>(done) / static_cast<double>(indices.size()));
        sgf += formats::writeSgf(games.catalogue().record(indices[done]));
    }
    return report(writer_.writeSgf(std::move(sgf)));
}

/// `records` may be only the first of `count` games.
Result<> OutputFile::paint(std::span<const Record> records, std::size_t count, bool isPuzzleSet) {
    if (count > 1 && Pictures::holdsOneGame(path_)) remarkOn({formats::Loss::OtherGames});
    return report(writer_.writePicture(Pictures::paint(console_, path_, records, isPuzzleSet)));
}

Result<> OutputFile::append(std::span<const Record> records) {
    if (path_.isEmpty()) return {};
    if (Pictures::isNameOfOne(path_))
        return tl::unexpected(RecordWriter::tr("Games can be added only to a file of SGF."));
    return checkName().and_then([&] { return report(writer_.append(records)); });
}

Result<> OutputFile::checkEditing(const InputGames& games) {
    if (path_.isEmpty()) return {};
    if (Pictures::isNameOfOne(path_)) return Pictures::checkCount(path_, games.indices().size());
    return report(isInput_ ? writer_.checkUpdate(games.indices())
                           : writer_.check(&games.catalogue()));
}

Result<> OutputFile::writeEdited(const RecordWriter::Edits& edits) {
    if (isInput_ && !Pictures::isNameOfOne(path_)) return report(writer_.update(edits));
    std::vector<Record> records;
    for (const auto& [index, record] : edits) records.push_back(record);
    return write(records);
}

void OutputFile::keepSoFar(const RecordWriter::Edits& edits) {
    if (!nextKeeping_.hasExpired()) return;
    QElapsedTimer writing;
    writing.start();
    std::ignore = writeEdited(edits);
    constexpr int workPerWrite = 10;
    nextKeeping_.setRemainingTime(workPerWrite * writing.elapsed());
}

Result<> OutputFile::report(const RecordWriter::Outcome& outcome) {
    if (outcome) {
        remarkOn(writer_.losses());
        return {};
    }
    const WriteError& error = outcome.error();
    if (error.cause != WriteError::Cause::WouldLose) return tl::unexpected(error.message);
    return tl::unexpected(
        tr("%1 It was left as it is. Name another file, or add --force.").arg(error.message));
}

void OutputFile::remarkOn(const std::set<formats::Loss>& losses) {
    if (!losses.empty() && std::exchange(lossesSaid_, losses) != losses)
        console_.remark(ErrorWords::losses(losses));
}

}  // namespace gomoku::cli
