#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace gomoku::formats {

inline constexpr std::string_view defaultOlderEncoding = "GB18030";

/// Those in which players' files come, for a user to choose from. Others that the system knows work
/// too.
inline constexpr std::array<std::string_view, 10> usualEncodings{
    "UTF-8",        "GB18030",      "Big5",         "Shift_JIS", "EUC-KR",
    "windows-1251", "windows-1250", "windows-1252", "UTF-16LE",  "UTF-16BE"};

[[nodiscard]] bool isUtf8(std::string_view bytes);

/// `bytes` with U+FFFD for each byte that is not valid UTF-8.
[[nodiscard]] std::string repairedUtf8(std::string_view bytes);

/// The encoding in which a file was read, and how that came about.
struct EncodingNote {
    /// The steps, in the order in which they are tried.
    enum class Origin : std::uint8_t { Chosen, ByteOrderMark, ValidUtf8, Declared, OlderFiles };

    std::string encoding = "UTF-8";
    Origin origin = Origin::ValidUtf8;
    std::size_t replaced = 0;  ///< Bytes that did not fit the encoding.

    /// Whether the text may be garbled, so that the user must be told.
    [[nodiscard]] bool isWorthSaying() const { return origin >= Origin::Declared || replaced > 0; }
};

struct CloseConverter {
    void operator()(void* converter) const;
};
using Converter = std::unique_ptr<void, CloseConverter>;

/// Turns text in one encoding into UTF-8, with U+FFFD for what is not valid in it.
class Decoder {
public:
    /// `encoding` is a name that the system knows, or a usual misspelling of one.
    explicit Decoder(std::string_view encoding);

    [[nodiscard]] bool isKnown() const { return converter_ != nullptr; }

    /// Adds the number of bytes that did not fit to `replaced`. It stops early once
    /// `shouldContinue`, which is given the size of the text so far, says no.
    /// @pre `isKnown()`
    [[nodiscard]] std::string decode(
        std::string_view bytes, std::size_t& replaced,
        const std::function<bool(std::size_t)>& shouldContinue = {}) const;

private:
    Converter converter_;
    std::size_t unitBytes_ = 1;
};

/// Turns UTF-8 into another encoding, with a question mark for each character that it lacks.
class Encoder {
public:
    explicit Encoder(std::string_view encoding);

    [[nodiscard]] bool isKnown() const { return converter_ != nullptr; }

    /// Adds the number of bytes that could not be encoded to `replaced`.
    /// @pre `isKnown()`
    [[nodiscard]] std::string encode(std::string_view text, std::size_t& replaced) const;

private:
    Converter converter_;
};

/// Names the encoding of `bytes` without guessing: `chosen` or a byte-order mark; else UTF-8 if
/// they are valid in it; else what an SGF or XML header declares; else `older`. Either name may be
/// empty.
[[nodiscard]] EncodingNote chooseEncoding(std::string_view bytes, std::string_view chosen,
                                          std::string_view older);

/// A text file as UTF-8, without a byte-order mark, and with line feeds for line ends.
[[nodiscard]] std::string decodeText(std::string_view bytes, const Decoder& decoder);

/// Turns CRLF and CR into line feeds.
void unifyLineEnds(std::string& text);

}  // namespace gomoku::formats
