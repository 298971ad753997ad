#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <vector>

namespace gomoku {

/// A vector whose copies share their pages until one of them writes. A tree of millions of nodes
/// can so be kept for undo, or handed to another thread, without a pause. A copy may end on another
/// thread only if the writer holds a further copy while it writes.
template <typename Value, std::size_t pageSize = 4096>
class PagedVector {
public:
    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] const Value& operator[](std::size_t index) const {
        return (*pages_[index / pageSize])[index % pageSize];
    }

    [[nodiscard]] Value& edit(std::size_t index) {
        return ownPage(index / pageSize)[index % pageSize];
    }

    void append(Value value) {
        if (size_ % pageSize == 0) pages_.push_back(std::make_shared<Page>());
        ownPage(size_++ / pageSize).push_back(std::move(value));
    }

    /// The indices that both have and at which they differ. Pages that they still share cost
    /// nothing.
    [[nodiscard]] std::vector<std::size_t> differencesFrom(const PagedVector& other) const {
        std::vector<std::size_t> indices;
        const std::size_t common = std::min(size_, other.size_);
        for (std::size_t start = 0; start < common; start += pageSize) {
            if (pages_[start / pageSize] == other.pages_[start / pageSize]) continue;
            for (std::size_t index = start; index < std::min(start + pageSize, common); ++index) {
                if ((*this)[index] != other[index]) indices.push_back(index);
            }
        }
        return indices;
    }

private:
    using Page = std::vector<Value>;

    Page& ownPage(std::size_t page) {
        if (pages_[page].use_count() > 1) pages_[page] = std::make_shared<Page>(*pages_[page]);
        return *pages_[page];
    }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

}  // namespace gomoku
