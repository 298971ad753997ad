#pragma once

#include <QCoreApplication>

#include "core/formats/catalogue.h"
#include "core/formats/write.h"

namespace gomoku {

/// Why nothing has been written.
struct WriteError {
    enum class Cause {
        Failed,
        WouldLose,  ///< It can be done if the user agrees.
        Changed,    ///< Another program has changed the file.
    };
    Cause cause = Cause::Failed;
    QString message;
};

/// The only code that replaces a file of games, for the window and for every command.
///
/// It reads what the file holds now, and writes only if all of that will still be there afterwards,
/// or if the user has agreed. From its first look on it refuses a file that another program has
/// changed. What it has written itself it may replace freely. It blocks, and any thread may use
/// one.
class RecordWriter {
    Q_DECLARE_TR_FUNCTIONS(RecordWriter)

public:
    using Outcome = tl::expected<void, WriteError>;
    /// Games by their indices in a file.
    using Edits = std::map<std::size_t, Record>;
    /// What becomes of a write that leaves out parts of the new games, because the format cannot
    /// hold them.
    enum class FormatLosses : std::uint8_t { Allowed, NeedConsent };

    /// `reading` says how the file's present contents are read.
    RecordWriter(QString path, formats::FileType type, formats::ReadOptions reading = {},
                 FormatLosses formatLosses = FormatLosses::Allowed);

    /// The file has to be as it was when it had this fingerprint, or else be gone.
    void expect(const QString& fingerprint) { fingerprint_ = fingerprint; }
    /// The user accepts every loss.
    void agree() { isAgreed_ = true; }
    /// `strip` takes out of each of the file's games what the caller wrote there once, and is about
    /// to write anew.
    void ignoreOwnNotes(std::function<void(Record&)> strip) { stripOwnNotes_ = std::move(strip); }

    /// Finds out ahead of long work whether the file can be written. With `games`, it also refuses
    /// a file that holds other games than those.
    [[nodiscard]] Outcome check(const formats::Catalogue* games = nullptr);
    /// The same ahead of an `update` of these games.
    [[nodiscard]] Outcome checkUpdate(const std::vector<std::size_t>& indices);

    [[nodiscard]] Outcome write(std::span<const Record> records);
    /// For games that are SGF already, and may be too many to hold as records.
    [[nodiscard]] Outcome writeSgf(std::string sgf);
    [[nodiscard]] Outcome writePicture(std::string bytes);

    /// Puts edited games in the places that they were read from. The others stay as they are.
    [[nodiscard]] Outcome update(const Edits& edits);

    /// Adds games at the end of an SGF file. With none, it only makes sure that this can be done.
    [[nodiscard]] Outcome append(std::span<const Record> records);

    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] formats::FileType type() const { return type_; }

    // After a write:

    [[nodiscard]] const QString& fingerprint() const { return fingerprint_; }
    [[nodiscard]] const formats::ReadOptions& reading() const { return reading_; }
    [[nodiscard]] const std::set<formats::Loss>& losses() const { return losses_; }
    /// Whether `update` found the file's other games, and kept them in their places.
    [[nodiscard]] bool hasKeptOtherGames() const { return hasKeptOtherGames_; }

private:
    /// What the file holds now.
    struct Contents {
        std::string bytes;  ///< Empty if there is no file.
        QString whyUnread;  ///< Set instead, for a file that cannot be looked into.

        [[nodiscard]] bool isEmpty() const { return bytes.empty() && whyUnread.isEmpty(); }
    };
    template <typename Value>
    using OrError = tl::expected<Value, WriteError>;

    [[nodiscard]] OrError<Contents> look();
    [[nodiscard]] OrError<formats::Catalogue> gamesIn(const Contents& old) const;
    [[nodiscard]] Outcome checkReading(const formats::Catalogue& old,
                                       const std::vector<std::size_t>* edited) const;
    [[nodiscard]] Outcome checkKept(const Contents& old, const formats::Catalogue& result,
                                    bool isWhole) const;
    [[nodiscard]] OrError<std::string> encode(std::span<const Record> records, const Contents& old);
    [[nodiscard]] Outcome replace(const Contents& old, std::string bytes);
    [[nodiscard]] Outcome commit(std::string bytes, const Outcome& objection);
    [[nodiscard]] tl::unexpected<WriteError> wouldLose(const QString& sentence) const;

    QString path_;
    formats::FileType type_;
    formats::ReadOptions reading_;
    FormatLosses formatLosses_;
    std::function<void(Record&)> stripOwnNotes_;
    QString fingerprint_;
    std::string libraryEncoding_;
    std::set<formats::Loss> losses_;
    bool isMisread_ = false;
    bool isAgreed_ = false;
    bool hasWritten_ = false;
    bool hasKeptOtherGames_ = false;
};

}  // namespace gomoku
