#include "core/formats/source.h"

#include <algorithm>

#include "core/formats/catalogue.h"
#include "core/formats/gzip.h"
#include "core/formats/readers.h"
#include "core/formats/text.h"

namespace gomoku::formats {
namespace {

struct FormatReader {
    Format format;
    bool (*looksLike)(std::string_view);
    Read<Records> (*read)(Reading&);
};

constexpr std::array binaryFormats{
    FormatReader{Format::RenLib, looksLikeRenLib, readRenLib},
    FormatReader{Format::Pos, looksLikePos, readPos},
};

// From the strictest test to the loosest.
constexpr std::array textFormats{
    FormatReader{Format::Psq, looksLikePsq, readPsq},
    FormatReader{Format::Rif, looksLikeRif, readRif},
    FormatReader{Format::Contest, looksLikeContest, readContest},
    FormatReader{Format::PlayOk, looksLikePlayOk, readPlayOk},
    FormatReader{Format::Sgf, looksLikeSgf, readSgf},
    FormatReader{Format::MoveList, [](std::string_view /*text*/) { return true; }, readMoveList},
};

/// Where the start of `text` has a byte that no text file has.
std::optional<std::size_t> findControlByte(std::string_view text) {
    const std::string_view head = text.substr(0, 4096);
    const auto* found = std::ranges::find_if(head, [](char byte) {
        return static_cast<unsigned char>(byte) < ' ' && !isSpace(byte) && byte != '\x1A';
    });
    return found == head.end() ? std::nullopt : std::optional<std::size_t>(found - head.begin());
}

std::optional<Format> binaryFormatOf(std::string_view bytes) {
    if (looksLikeRenLib(bytes)) return Format::RenLib;
    if (looksLikePos(bytes)) {
        // A short move list must not become a .pos game because it happens to be of the right length.
        const bool isTyped = isUtf8(bytes) && !findControlByte(bytes.substr(1)) &&
                             std::ranges::count_if(bytes, isDigit) * 5 >= std::ssize(bytes);
        if (!isTyped) return Format::Pos;
    }
    if (findControlByte(bytes) && looksLikeHeaderlessRenLib(bytes)) return Format::RenLib;
    return std::nullopt;
}

Read<void> unpack(Source& source, const std::stop_token& stop) {
    const std::string_view bytes = source.content;
    source.isCompressed = (looksLikeGzip(bytes) || looksLikeLz4(bytes)) && !looksLikePos(bytes);
    if (!source.isCompressed) return {};
    Read<std::string> contents = looksLikeGzip(bytes) ? gunzip(bytes, stop) : unpackLz4(bytes, stop);
    if (!contents) return Failure(contents.error());
    source.content = std::move(*contents);
    return {};
}

Read<void> decode(Source& source, const ReadOptions& options) {
    source.encoding = chooseEncoding(source.content, options.encoding, options.olderEncoding);
    if (source.encoding.source == EncodingNote::Source::ValidUtf8) return {};
    const Decoder decoder(source.encoding.encoding);
    if (!decoder.isKnown()) {
        return Failure(ReadError{ReadError::Cause::UnknownEncoding, repairedUtf8(source.encoding.encoding)});
    }
    source.content = decoder.decode(source.content, source.encoding.replaced, [&](std::size_t size) {
        return size <= maxFileBytes && !options.stop.stop_requested();
    });
    if (options.stop.stop_requested()) return Failure(ReadError{ReadError::Cause::Cancelled});
    if (source.content.size() > maxFileBytes) return Failure(ReadError{ReadError::Cause::TooLarge});
    return {};
}

Read<void> recogniseText(Source& source) {
    const std::string_view text = withoutByteOrderMark(source.content);
    if (trimmed(text).empty()) return Failure(ReadError{ReadError::Cause::Empty});
    source.format = std::ranges::find_if(textFormats, [&](const FormatReader& each) {
                        return each.looksLike(text);
                    })->format;
    // SGF stays as it is, so that the games that are not edited can be written back byte for byte.
    if (source.format == Format::Sgf) return {};
    if (source.format == Format::MoveList && findControlByte(text)) {
        return Failure(ReadError{ReadError::Cause::UnknownFormat});
    }
    unifyLineEnds(source.content);
    // DOS editors end a file with Ctrl+Z.
    if (source.content.ends_with('\x1A')) source.content.pop_back();
    if (source.format == Format::MoveList) source.content = halfWidth(source.content);
    return {};
}

}  // namespace

Read<Source> Source::open(std::string bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes) return Failure(ReadError{ReadError::Cause::TooLarge});
    if (!options.encoding.empty() && !Decoder(options.encoding).isKnown()) {
        return Failure(ReadError{ReadError::Cause::UnknownEncoding, repairedUtf8(options.encoding)});
    }
    Source source{std::move(bytes)};
    if (const auto unpacked = unpack(source, options.stop); !unpacked) return Failure(unpacked.error());
    if (const auto format = binaryFormatOf(source.content)) {
        source.format = *format;
        return source;
    }
    if (const auto decoded = decode(source, options); !decoded) return Failure(decoded.error());
    if (const auto recognised = recogniseText(source); !recognised) return Failure(recognised.error());
    return source;
}

Read<std::vector<ReadWarning>> Source::read(const ReadOptions& options, const Reading::Sink& sink) {
    const auto* binary = std::ranges::find(binaryFormats, format, &FormatReader::format);
    const bool isBinary = binary != binaryFormats.end();
    const FormatReader& reader =
        isBinary ? *binary : *std::ranges::find(textFormats, format, &FormatReader::format);

    Reading reading(isBinary ? content : withoutByteOrderMark(content), options,
                    isBinary ? Reading::Input::Binary : Reading::Input::Text);
    reading.setSink(sink);
    Read<Records> finished = reader.read(reading);
    if (!finished) return Failure(finished.error());
    int number = 0;
    for (Record& record : *finished) sink(++number, {}, std::move(record));
    if (isBinary) encoding = reading.encoding();
    return reading.warnings();
}

std::string encodingSample(std::string bytes, std::string_view encoding) {
    constexpr std::size_t context = 12;
    constexpr std::size_t length = 400;
    const Decoder decoder(encoding);
    Source source{std::move(bytes)};
    if (!decoder.isKnown() || !unpack(source, {})) return {};
    if (binaryFormatOf(source.content) == Format::RenLib) source.content = textInRenLib(source.content);

    // Only what is not ASCII tells encodings apart. A start at a multiple of four suits the wide ones.
    const std::string_view all = source.content;
    const auto* first =
        std::ranges::find_if(all, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
    const std::size_t start = first == all.end() ? 0 : static_cast<std::size_t>(first - all.begin()) / 4 * 4;
    const std::string text = decodeText(all.substr(start - std::min(start, context), 1U << 16U), decoder);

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
