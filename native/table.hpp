// The hash table: bounds and a best move for positions already searched. Threads share it without locks.
#pragma once

#include <atomic>
#include <cstddef>

#include "bitboard.hpp"
#include "large_array.hpp"

namespace lilyflip {

struct Entry {
    std::int16_t lower;
    std::int16_t upper;
    std::uint8_t confidence;
    std::uint8_t depth;
    std::uint8_t move;
    std::uint8_t stamp;

    // How much the bounds can be trusted: depth first, then how little was pruned.
    int quality() const { return depth << 8 | confidence; }
};

// Two different mixes of the board: one picks the bucket, and all 64 bits of the other are compared.
struct Key {
    Bits index;
    Bits check;

    explicit Key(Board board) {
        Bits own = board.own * 0x9E3779B97F4A7C15, other = board.other * 0xD1B54A32D192ED03;
        own ^= own >> 32;
        other ^= other >> 29;
        index = (own + other) * 0xAEF17502108EF2D9;
        check = own * 0xDB4F0B9175AE2165 + other;
    }
};

class Table {
public:
    // Takes the largest power of two within `bytes`.
    explicit Table(std::size_t bytes);

    // Makes the table behave exactly as a new one, nearly always without touching its memory.
    void forget();

    // Keeps the entries, but lets any newer one take their places.
    void age();

    void prefetch(const Key& key) const { __builtin_prefetch(&bucket(key)); }

    bool find(const Key& key, Entry& entry) const {
        for (const Slot& slot : bucket(key).slots)
            if (holds(slot, key, entry)) return true;
        return false;
    }

    // Records what a search with the window (alpha, beta) found.
    void store(const Key& key, int depth, int confidence, int alpha, int beta, int score, int move) {
        Entry entry{static_cast<std::int16_t>(score > alpha ? score : -kInfinity),
                    static_cast<std::int16_t>(score < beta ? score : kInfinity),
                    static_cast<std::uint8_t>(confidence),
                    static_cast<std::uint8_t>(depth),
                    static_cast<std::uint8_t>(score > alpha ? move : kNoMove),
                    stamp_};
        Slot* target = nullptr;
        int least = 1 << 16;
        for (Slot& slot : bucket(key).slots) {
            Entry old;
            if (holds(slot, key, old)) {
                if (old.quality() > entry.quality()) return;
                absorb(entry, old);
                target = &slot;
                break;
            }
            const int worth = old.stamp == stamp_ ? old.quality() : -1;
            if (worth < least) least = worth, target = &slot;
        }
        const Bits data = std::bit_cast<Bits>(entry);
        target->data.store(data, std::memory_order_relaxed);
        target->sealed.store(data ^ key.check, std::memory_order_relaxed);
    }

private:
    // The check is stored XORed with the data, so a slot that two threads half wrote matches no position.
    struct Slot {
        std::atomic<Bits> sealed;
        std::atomic<Bits> data;
    };
    struct alignas(64) Bucket {
        Slot slots[4];
    };

    Bucket& bucket(const Key& key) const { return buckets_[key.index >> shift_]; }

    bool holds(const Slot& slot, const Key& key, Entry& entry) const {
        const Bits data = slot.data.load(std::memory_order_relaxed);
        entry = std::bit_cast<Entry>(data);
        return (slot.sealed.load(std::memory_order_relaxed) ^ data) == key.check && entry.stamp >= oldest_;
    }

    static void absorb(Entry& entry, Entry old) {
        if (entry.move == kNoMove) entry.move = old.move;
        // Selective searches can contradict each other; then the newer one stands alone.
        if (old.quality() < entry.quality() || old.lower > entry.upper || old.upper < entry.lower) return;
        if (old.lower > entry.lower) entry.lower = old.lower, entry.move = old.move;
        if (old.upper < entry.upper) entry.upper = old.upper;
    }

    LargeArray<Bucket> buckets_;
    int shift_;
    std::uint8_t stamp_ = 1;
    std::uint8_t oldest_ = 1;  // the earliest stamp whose entries still count
};

}  // namespace lilyflip
