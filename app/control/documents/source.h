#pragma once

#include <optional>

#include <QString>

#include "core/formats/write.h"

namespace gomoku {

/// The user's file that a record came from, or was last saved to.
struct Source {
    QString path;
    QString encoding;  ///< Empty unless the user chose one.
    int index = 0;     ///< Of the game in the file.
    int gameCount = 1;

    /// How the command line filled in or overrode the file's rules.
    Rules defaults;
    std::optional<WinRule> winRule;
    /// The "older files" setting when it was read, so that it reads the same again.
    QString olderEncoding;

    /// Nothing unless its format can hold a record that has been edited.
    std::optional<formats::FileType> writableAs;
    /// Of its bytes when it was read or written. Version 0.1.0 kept none.
    QString fingerprint;

    [[nodiscard]] formats::ReadOptions readOptions() const;

    friend bool operator==(const Source&, const Source&) = default;
};

[[nodiscard]] QString fingerprintOf(std::string_view bytes);

/// Whether a file's text is sound as UTF-8, and reads differently in the `chosen` encoding. That is
/// seldom meant.
[[nodiscard]] bool looksLikeUtf8Instead(const std::string& bytes, const std::string& chosen);

/// `type` itself if a document can live in it: SGF or a RenLib library.
[[nodiscard]] std::optional<formats::FileType> ifHoldsDocuments(formats::FileType type);

}  // namespace gomoku
