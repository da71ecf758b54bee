// The solver's own hash table: one thread, one slot a position, and small enough to stay in the processor's cache.
#pragma once

#include <algorithm>
#include <vector>

#include "table.hpp"

namespace lilyflip {

class SolverTable {
public:
    struct Slot {
        Bits check;
        std::uint32_t stamp;
        std::int8_t lower;
        std::int8_t upper;
        std::uint8_t move;
    };

    explicit SolverTable(std::size_t bytes)
        : slots_(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Slot), 2))),
          shift_(64 - std::countr_zero(slots_.size())) {}

    void forget() {
        if (++stamp_ != 0) return;
        std::fill(slots_.begin(), slots_.end(), Slot{});
        stamp_ = 1;
    }

    Slot& slot(const Key& key) { return slots_[key.index >> shift_]; }

    // What is known of a position, which may be nothing.
    Slot find(const Key& key) {
        const Slot& found = slot(key);
        return found.check == key.check && found.stamp == stamp_ ? found : Slot{key.check, stamp_, -64, 64, kNoMove};
    }

private:
    std::vector<Slot> slots_;
    int shift_;
    std::uint32_t stamp_ = 1;
};

}  // namespace lilyflip
