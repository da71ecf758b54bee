// Zeroed memory for the tables that are read at random.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>

#include "platform.hpp"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace lilyflip {

// calloc takes zeroed pages from the system only as they are touched. Huge pages spare most address translations.
template <class Item>
class LargeArray {
public:
    explicit LargeArray(std::size_t size) : size_(size) {
        constexpr std::size_t kHugePage = 2 << 20, kCacheLine = 64;
        const std::size_t alignment = kHasHugePages && size * sizeof(Item) >= kHugePage ? kHugePage : kCacheLine;
        const std::size_t bytes = (size * sizeof(Item) + alignment - 1) / alignment * alignment;
        std::size_t space = bytes + alignment;
        memory_.reset(std::calloc(space, 1));
        void* start = memory_.get();
        if (!start) out_of_memory();
        items_ = static_cast<Item*>(std::align(alignment, bytes, start, space));
#if defined(__linux__)
        if (alignment == kHugePage) madvise(items_, bytes, MADV_HUGEPAGE);
#endif
    }

    Item* data() const { return items_; }
    Item& operator[](std::size_t index) const { return items_[index]; }
    std::size_t size() const { return size_; }

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Free> memory_;
    Item* items_;
    std::size_t size_;
};

}  // namespace lilyflip
