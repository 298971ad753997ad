#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace gomoku::formats {

[[nodiscard]] bool isUtf8(std::string_view bytes);

/// `bytes` with U+FFFD for each byte that is not valid UTF-8.
[[nodiscard]] std::string repairedUtf8(std::string_view bytes);

/// Turns text in one encoding into UTF-8, with U+FFFD for what is not valid in it.
class Decoder {
public:
    /// `encoding` is a name that iconv knows, or a usual misspelling of one.
    explicit Decoder(std::string_view encoding);

    [[nodiscard]] bool isKnown() const { return converter_ != nullptr; }

    /// @pre `isKnown()`
    [[nodiscard]] std::string decode(std::string_view bytes) const;

private:
    struct Close {
        void operator()(void* converter) const;
    };
    std::unique_ptr<void, Close> converter_;
    std::size_t unitBytes_ = 1;
};

/// The encoding of a text file. Headers lie, so UTF-16 and UTF-8 are told from the bytes alone; then
/// comes what an SGF or XML header declares, if the bytes fit it; and last GB18030.
[[nodiscard]] std::string detectEncoding(std::string_view bytes);

/// A text file as UTF-8, without a byte-order mark, and with line feeds for line ends.
[[nodiscard]] std::string decodeText(std::string_view bytes, const Decoder& decoder);

}  // namespace gomoku::formats
