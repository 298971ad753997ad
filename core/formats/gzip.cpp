#include "core/formats/gzip.h"

#define ZLIB_CONST
#include <zlib.h>

namespace gomoku::formats {

bool looksLikeGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B\x08");
}

Read<std::string> gunzip(std::string_view bytes) {
    constexpr int gzipWindow = MAX_WBITS + 16;
    constexpr uInt chunk = 1U << 18U;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
    int status = inflateInit2_(&stream, gzipWindow, ZLIB_VERSION, sizeof stream);

    std::string contents;
    while (status == Z_OK && contents.size() <= maxFileBytes) {
        contents.resize(stream.total_out + chunk);
        stream.next_out = reinterpret_cast<Bytef*>(contents.data() + stream.total_out);
        stream.avail_out = chunk;
        status = inflate(&stream, Z_NO_FLUSH);
        contents.resize(stream.total_out);
    }
    const std::size_t offset = stream.total_in;
    inflateEnd(&stream);
    if (contents.size() > maxFileBytes) return tl::unexpected(ReadError{ReadError::Cause::TooLarge});
    if (status != Z_STREAM_END)
        return tl::unexpected(ReadError{.cause = ReadError::Cause::BadArchive, .offset = offset});
    return contents;
}

}  // namespace gomoku::formats
