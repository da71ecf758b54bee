// The hash table's memory.
#include "table.hpp"

#include <algorithm>
#include <cstring>

namespace lilyflip {

Table::Table(std::size_t bytes)
    : buckets_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 2))),
      shift_(64 - std::countr_zero(buckets_.size())) {}

void Table::forget() {
    age();
    oldest_ = stamp_;
}

void Table::age() {
    if (++stamp_ != 0) return;
    std::memset(static_cast<void*>(buckets_.data()), 0, buckets_.size() * sizeof(Bucket));
    stamp_ = oldest_ = 1;
}

}  // namespace lilyflip
