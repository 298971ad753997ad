#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace gomoku {

/// A vector whose copies share their pages until one of them writes. A tree of millions of nodes can
/// so be handed to another thread for saving without a pause. Make and destroy copies on the thread
/// that writes.
template <typename Value>
class PagedVector {
public:
    [[nodiscard]] std::size_t size() const { return size_; }

    [[nodiscard]] const Value& operator[](std::size_t index) const {
        return (*pages_[index / pageSize])[index % pageSize];
    }

    [[nodiscard]] Value& edit(std::size_t index) { return ownPage(index / pageSize)[index % pageSize]; }

    void append(Value value) {
        if (size_ % pageSize == 0) pages_.push_back(std::make_shared<Page>());
        ownPage(size_++ / pageSize).push_back(std::move(value));
    }

private:
    using Page = std::vector<Value>;
    static constexpr std::size_t pageSize = 4096;

    Page& ownPage(std::size_t page) {
        if (pages_[page].use_count() > 1) pages_[page] = std::make_shared<Page>(*pages_[page]);
        return *pages_[page];
    }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

}  // namespace gomoku
