// The hash table's memory.
#include "table.hpp"

#include <algorithm>
#include <cstring>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace lilyflip {

Table::Table(std::size_t bytes)
    : size_(std::bit_floor(std::max(bytes, 2 * sizeof(Bucket)))),
      shift_(64 - std::countr_zero(size_ / sizeof(Bucket))) {
    // calloc takes zeroed pages from the system only as they are touched. Huge pages spare most address translations.
    constexpr std::size_t kHugePage = 2 << 20;
    const std::size_t alignment = size_ >= kHugePage ? kHugePage : alignof(Bucket);
    std::size_t space = size_ + alignment;
    memory_.reset(std::calloc(space, 1));
    void* start = memory_.get();
    if (!start) throw std::bad_alloc();
    buckets_ = static_cast<Bucket*>(std::align(alignment, size_, start, space));
#if defined(__linux__)
    if (size_ >= kHugePage) madvise(buckets_, size_, MADV_HUGEPAGE);
#endif
}

void Table::forget() {
    age();
    oldest_ = stamp_;
}

void Table::age() {
    if (++stamp_ != 0) return;
    std::memset(static_cast<void*>(buckets_), 0, size_);
    stamp_ = oldest_ = 1;
}

}  // namespace lilyflip
