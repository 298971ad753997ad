#include "app/control/documents/record_files.h"

#include "app/control/documents/error_words.h"

namespace gomoku {

Result<formats::Collection> readRecordFile(const QString& path, const formats::ReadOptions& options) {
    const auto bytes = Files::read(path);
    if (!bytes) return tl::unexpected(bytes.error());
    auto collection = formats::readRecords(*bytes, options);
    if (!collection) return tl::unexpected(ErrorWords::readError(collection.error(), Files::nameOf(path)));
    return std::move(*collection);
}

}  // namespace gomoku
