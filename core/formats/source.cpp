#include "core/formats/source.h"

#include <algorithm>

#include "core/formats/catalogue.h"
#include "core/formats/gzip.h"
#include "core/formats/likeness.h"
#include "core/formats/readers.h"

namespace gomoku::formats {
namespace {

struct FormatReader {
    enum class Input : std::uint8_t { Binary, Text, HalfWidthText };

    Format format;
    Input input;
    Read<Records> (*read)(Reading&);
    /// For the formats that begin at the start of a line.
    bool (*startsHere)(std::string_view) = nullptr;
};

constexpr std::array formatReaders{
    FormatReader{Format::RenLib, FormatReader::Input::Binary, readRenLib},
    FormatReader{Format::Pos, FormatReader::Input::Binary, readPos},
    FormatReader{Format::EngineDatabase, FormatReader::Input::Binary, readEngineDatabase},
    FormatReader{Format::Sgf, FormatReader::Input::Text, readSgf},
    FormatReader{Format::Rif, FormatReader::Input::Text, readRif, looksLikeRif},
    FormatReader{Format::PuzzleJson, FormatReader::Input::Text, readPuzzleJson,
                 looksLikePuzzleJson},
    FormatReader{Format::Psq, FormatReader::Input::HalfWidthText, readPsq, looksLikePsq},
    FormatReader{Format::Contest, FormatReader::Input::HalfWidthText, readContest,
                 looksLikeContest},
    FormatReader{Format::PlayOk, FormatReader::Input::HalfWidthText, readPlayOk, looksLikePlayOk},
    FormatReader{Format::ShowRenju, FormatReader::Input::HalfWidthText, readShowRenju,
                 looksLikeShowRenju},
    FormatReader{Format::OpeningList, FormatReader::Input::HalfWidthText, readOpeningList,
                 looksLikeOpeningList},
    FormatReader{Format::Diagram, FormatReader::Input::HalfWidthText, readDiagrams,
                 looksLikeDiagram},
    FormatReader{Format::YixinSave, FormatReader::Input::HalfWidthText, readYixinSave,
                 looksLikeYixinSave},
    FormatReader{Format::MoveList, FormatReader::Input::HalfWidthText, readMoveList},
};

const FormatReader& readerOf(Format format) {
    return *std::ranges::find(formatReaders, format, &FormatReader::format);
}

/// Whether text is taken for `format` only because some of it fits.
bool lacksSignature(Format format) {
    using enum Format;
    return format == MoveList || format == Diagram || format == YixinSave ||
           format == OpeningList || format == ShowRenju || format == PlayOk;
}

/// Whether `error` may mean that the file is not in `format` at all, rather than that it is
/// damaged.
bool mayBeForeign(Format format, const ReadError& error) {
    using enum ReadError::Cause;
    if (readerOf(format).input == FormatReader::Input::Binary) return false;
    if (error.cause == NotUnderstood || error.cause == UnknownFormat || error.cause == Empty)
        return true;
    return lacksSignature(format) && format != Format::ShowRenju && error.line > 0 &&
           error.cause != BadDiagram;
}

/// A byte at the start of `text` that no text file has.
std::optional<char> findControlByte(std::string_view text) {
    for (const char byte : text.substr(0, 4096)) {
        const bool isControl = isAscii(byte) && byte < ' ';
        if (isControl && !isSpace(byte) && byte != '\x1A') return byte;
    }
    return std::nullopt;
}

/// Whether a format that seems to begin above some SGF is only what stands around that.
bool givesWayToSgf(Format format, std::string_view head) {
    if (format == Format::Rif) return !contains(head, "<database");
    if (format == Format::PuzzleJson)
        return !contains(head, "\"puzzles\"") && !contains(head, "\"defaultSettings\"");
    return lacksSignature(format) && format != Format::PlayOk;
}

/// Blanks the marks with which a mail program quotes lines, and says if there were any.
bool unquote(std::string& text) {
    if (!contains(text, ">")) return false;
    bool isQuoted = false;
    bool isAtLineStart = true;
    for (char& letter : text) {
        if (isAtLineStart && letter == '>') {
            letter = ' ';
            isQuoted = true;
        }
        isAtLineStart = letter == '\n' || (isAtLineStart && letter == ' ');
    }
    return isQuoted;
}

/// The format that begins first, since a title may stand above any, and a comment may quote
/// another.
Format textFormatOf(std::string_view text) {
    constexpr std::size_t headBytes = 1U << 17U;
    constexpr int mostLines = 500;
    const std::optional<std::size_t> sgfStart = findSgf(text);
    std::string head = halfWidth(startOf(text, std::min(sgfStart.value_or(headBytes), headBytes)));
    unifyLineEnds(head);
    Scanner lines(head);
    lines.skipSpace();
    for (int count = 0; count < mostLines && !lines.atEnd(); ++count) {
        for (const FormatReader& reader : formatReaders) {
            if (reader.startsHere == nullptr || !reader.startsHere(lines.rest())) continue;
            if (!sgfStart || !givesWayToSgf(reader.format, head)) return reader.format;
        }
        lines.takeLine();
        lines.skipSpace();
    }
    return sgfStart ? Format::Sgf : Format::MoveList;
}

std::optional<Format> binaryFormatOf(std::string_view bytes) {
    if (looksLikeRenLib(bytes)) return Format::RenLib;
    if (looksLikeEngineDatabase(bytes)) return Format::EngineDatabase;
    if (looksLikePos(bytes)) {
        // Short text must not become a .pos game because it happens to be of the right length.
        const bool isText = isUtf8(bytes) && !findControlByte(bytes.substr(1));
        const bool isTyped = std::ranges::count_if(bytes, isDigit) * 5 >= std::ssize(bytes);
        if (!isText || !(isTyped || looksLikeSgf(bytes))) return Format::Pos;
    }
    if (findControlByte(bytes) && looksLikeHeaderlessRenLib(bytes)) return Format::RenLib;
    return std::nullopt;
}

Read<void> unpack(Source& source, const std::stop_token& stop) {
    if (looksLikePos(source.content)) return {};
    for (const bool isGzip : {true, false}) {
        if (isGzip ? !looksLikeGzip(source.content) : !looksLikeLz4(source.content)) continue;
        Read<std::string> contents =
            isGzip ? gunzip(source.content, stop) : unpackLz4(source.content, stop);
        if (!contents) return Failure(contents.error());
        source.content = std::move(*contents);
        source.isCompressed = true;
    }
    return {};
}

Read<void> decode(Source& source, const ReadOptions& options) {
    source.encoding = chooseEncoding(source.content, options.encoding, options.olderEncoding);
    if (source.encoding.source == EncodingNote::Source::ValidUtf8) return {};
    const Decoder decoder(source.encoding.encoding);
    if (!decoder.isKnown()) {
        return Failure(
            ReadError{ReadError::Cause::UnknownEncoding, repairedUtf8(source.encoding.encoding)});
    }
    // No text has so many bytes that do not fit, and each is slow to pass over.
    constexpr std::size_t mostReplaced = 10'000'000;
    std::size_t& replaced = source.encoding.replaced;
    source.content = decoder.decode(source.content, replaced, [&](std::size_t size) {
        return size <= maxFileBytes && replaced <= mostReplaced && !options.stop.stop_requested();
    });
    if (replaced > mostReplaced) return Failure(ReadError{.encoding = source.encoding.encoding});
    if (options.stop.stop_requested()) return Failure(ReadError{ReadError::Cause::Cancelled});
    if (source.content.size() > maxFileBytes) return Failure(ReadError{ReadError::Cause::TooLarge});
    return {};
}

Read<void> recogniseText(Source& source) {
    const std::string_view text = withoutByteOrderMark(source.content);
    if (trimmed(text).empty()) return Failure(ReadError{ReadError::Cause::Empty});
    source.format = textFormatOf(text);
    // SGF stays as it is, so that the games that are not edited can be written back byte for byte.
    if (source.format == Format::Sgf) return {};

    source.content.erase(0, source.content.size() - text.size());
    unifyLineEnds(source.content);
    // DOS editors end a file with Ctrl+Z, and some programs with a zero.
    if (source.content.ends_with('\x1A') || source.content.ends_with('\0'))
        source.content.pop_back();
    const bool mayBeQuoted = source.format == Format::MoveList || source.format == Format::Diagram;
    if (mayBeQuoted && unquote(source.content)) source.format = textFormatOf(source.content);
    if (const auto byte = findControlByte(source.content);
        byte && source.format == Format::MoveList) {
        return Failure(ReadError{ReadError::Cause::UnknownFormat, std::to_string(*byte)});
    }
    if (readerOf(source.format).input == FormatReader::Input::HalfWidthText &&
        !isAscii(source.content)) {
        source.original = std::move(source.content);
        source.content = halfWidth(source.original);
    }
    // It may be SGF that was typed with full-width brackets.
    if (source.format == Format::MoveList && looksLikeSgf(source.content)) {
        source.format = Format::Sgf;
        source.original.clear();
    }
    return {};
}

}  // namespace

Read<Source> Source::open(std::string bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes) return Failure(ReadError{ReadError::Cause::TooLarge});
    if (!options.encoding.empty() && !Decoder(options.encoding).isKnown()) {
        return Failure(
            ReadError{ReadError::Cause::UnknownEncoding, repairedUtf8(options.encoding)});
    }
    Source source{std::move(bytes)};
    if (const auto unpacked = unpack(source, options.stop); !unpacked)
        return Failure(unpacked.error());
    if (const auto format = binaryFormatOf(source.content)) {
        source.format = *format;
        return source;
    }
    const std::optional<Likeness> signedAs = likenessOfBytes(source.content);
    const Read<void> recognised =
        decode(source, options).and_then([&] { return recogniseText(source); });
    const bool isUnknown = recognised ? lacksSignature(source.format)
                                      : recognised.error().cause == ReadError::Cause::UnknownFormat;
    if (signedAs && isUnknown) return Failure(ReadError{.likeness = signedAs});
    if (!recognised) return Failure(recognised.error());
    return source;
}

ReadError Source::explained(ReadError error) const {
    if (!error.likeness && mayBeForeign(format, error)) error.likeness = likenessOfText(content);
    // These two are lists of numbers, so that says nothing against them.
    const bool holdsNumbers = format == Format::YixinSave || format == Format::OpeningList;
    if (holdsNumbers && error.likeness == Likeness::Numbers &&
        error.cause != ReadError::Cause::NotUnderstood)
        error.likeness.reset();
    // The wrong encoding can be the whole cause of an error in the text.
    if (encoding.isWorthSaying() && error.line > 0) error.encoding = encoding.encoding;
    return error;
}

Read<std::vector<ReadWarning>> Source::read(const ReadOptions& options, const Reading::Sink& sink) {
    const FormatReader& reader = readerOf(format);
    const bool isBinary = reader.input == FormatReader::Input::Binary;
    Reading reading(format == Format::Sgf ? withoutByteOrderMark(content) : content, options,
                    isBinary ? Reading::Input::Binary : Reading::Input::Text);
    reading.setOriginal(original);
    bool hasGame = false;
    reading.setSink([&](int number, std::string_view text, Read<Record> game) {
        hasGame = hasGame || game;
        sink(number, text, std::move(game));
    });
    if (const Read<Records> finished = reader.read(reading); !finished)
        return Failure(explained(finished.error()));
    // "for (; a[i]" begins as SGF does, but gives no stone.
    const bool isGuess =
        lacksSignature(format) || (format == Format::Sgf && !reading.coverage().hasRead());
    if (const Read<void> covered = reading.checkCoverage(); !covered && hasGame && isGuess) {
        ReadError error = explained(covered.error());
        const bool isOffBoard = error.cause == ReadError::Cause::OffBoard;
        error.likeness =
            error.likeness.value_or(isOffBoard ? Likeness::LargerBoard : Likeness::Unknown);
        return Failure(std::move(error));
    }
    if (isBinary) encoding = reading.encoding();
    return reading.warnings();
}

std::string encodingSample(std::string bytes, std::string_view encoding) {
    constexpr std::size_t context = 12;
    constexpr std::size_t length = 400;
    const Decoder decoder(encoding);
    Source source{std::move(bytes)};
    if (!decoder.isKnown() || !unpack(source, {})) return {};
    const std::optional<Format> format = binaryFormatOf(source.content);
    if (format == Format::RenLib) source.content = textInRenLib(source.content);
    if (format == Format::EngineDatabase) source.content = textInEngineDatabase(source.content);

    // Only what is not ASCII tells encodings apart. A start at a multiple of four suits the wide
    // ones.
    const std::string_view all = source.content;
    const auto first = std::ranges::find_if(
        all, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
    const std::size_t start =
        first == all.end() ? 0 : static_cast<std::size_t>(first - all.begin()) / 4 * 4;
    const std::string text =
        decodeText(all.substr(start - std::min(start, context), 1U << 16U), decoder);

    std::string sample;
    for (Scanner rest(text); !rest.atEnd() && sample.size() < length;) {
        const std::string_view piece = rest.takeWhile([](char letter) {
            return std::string_view("[]<>\"\n\b").find(letter) == std::string_view::npos;
        });
        rest.take(1);
        if (!isAscii(piece))
            sample.append(sample.empty() ? "" : "\n").append(startOf(trimmed(piece), length / 4));
    }
    return sample.empty() ? std::string(startOf(text, length)) : sample;
}

}  // namespace gomoku::formats
