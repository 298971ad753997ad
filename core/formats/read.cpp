#include "core/formats/read.h"

#include <algorithm>

#include "core/formats/encoding.h"
#include "core/formats/gzip.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

using Cause = ReadError::Cause;
using Reader = Read<Records> (*)(Reading&);

struct TextFormat {
    Format format;
    bool (*looksLike)(std::string_view);
    Reader read;
};

// SGF may come after other text, so its test is the loosest and goes last.
constexpr std::array<TextFormat, 5> textFormats{{
    {Format::Psq, looksLikePsq, readPsq},
    {Format::Rif, looksLikeRif, readRif},
    {Format::Contest, looksLikeContest, readContest},
    {Format::PlayOk, looksLikePlayOk, readPlayOk},
    {Format::Sgf, looksLikeSgf, readSgf},
}};

Read<Collection> readAs(Format format, Reader read, std::string_view input, const ReadOptions& options) {
    const bool isBinary = format == Format::RenLib || format == Format::Pos;
    Reading reading(input, options, isBinary ? Reading::Input::Binary : Reading::Input::Text);
    Read<Records> records = read(reading);
    if (!records) return Failure(records.error());
    if (records->empty()) return Failure(ReadError{Cause::Empty});
    return Collection{format, std::move(*records)};
}

bool isBinary(std::string_view text) {
    return std::ranges::any_of(text.substr(0, 4096), [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && !isSpace(byte);
    });
}

Read<Collection> readText(std::string_view bytes, const ReadOptions& options) {
    const Decoder decoder(options.encoding.empty() ? detectEncoding(bytes) : options.encoding);
    const std::string text = decodeText(bytes, decoder);
    if (trimmed(text).empty()) return Failure(ReadError{Cause::Empty});
    for (const TextFormat& candidate : textFormats) {
        if (candidate.looksLike(text)) return readAs(candidate.format, candidate.read, text, options);
    }
    if (isBinary(text)) return Failure(ReadError{Cause::UnknownFormat});
    return readAs(Format::MoveList, readMoveList, halfWidth(text), options);
}

Read<Collection> readUnpacked(std::string_view bytes, const ReadOptions& options) {
    if (looksLikeRenLib(bytes)) return readAs(Format::RenLib, readRenLib, bytes, options);
    Read<Collection> text = readText(bytes, options);
    if (text || text.error().cause == Cause::Cancelled) return text;

    // A typing slip must not turn a move list into a .pos game that happens to be of the right length.
    const bool isPlainText = isUtf8(bytes) && !isBinary(bytes.substr(1 % (bytes.size() + 1))) &&
                             std::ranges::count_if(bytes, isDigit) * 5 >= std::ssize(bytes);
    if (!isPlainText && looksLikePos(bytes)) return readAs(Format::Pos, readPos, bytes, options);
    if (text.error().cause == Cause::UnknownFormat && looksLikeHeaderlessRenLib(bytes)) {
        if (auto library = readAs(Format::RenLib, readRenLib, bytes, options)) return library;
    }
    return text;
}

}  // namespace

Read<Collection> readRecords(std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes) return Failure(ReadError{Cause::TooLarge});
    if (!options.encoding.empty() && !Decoder(options.encoding).isKnown()) {
        return Failure(ReadError{Cause::UnknownEncoding, repairedUtf8(options.encoding)});
    }
    if (!looksLikeGzip(bytes) || looksLikePos(bytes)) return readUnpacked(bytes, options);
    return gunzip(bytes).and_then(
        [&](const std::string& contents) { return readUnpacked(contents, options); });
}

}  // namespace gomoku::formats
