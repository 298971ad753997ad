#include "core/formats/read.h"

#include "core/formats/catalogue.h"

namespace gomoku::formats {

Read<Collection> readRecords(std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > maxFileBytes) return tl::unexpected(ReadError{ReadError::Cause::TooLarge});
    const Read<Catalogue> catalogue = Catalogue::read(std::string(bytes), options);
    if (!catalogue) return tl::unexpected(catalogue.error());
    if (!catalogue->skipped().empty()) return tl::unexpected(catalogue->skipped().front().error);

    Collection collection{catalogue->format()};
    collection.records.reserve(catalogue->size());
    for (std::size_t index = 0; index < catalogue->size(); ++index) {
        if (options.stop.stop_requested())
            return tl::unexpected(ReadError{ReadError::Cause::Cancelled});
        collection.records.push_back(catalogue->record(index));
    }
    return collection;
}

}  // namespace gomoku::formats
