// The moves of one of the solver's nodes, handed out cheapest first. AVX-512 makes and ranks eight at once.
#pragma once

#include <algorithm>
#include <cstring>

#include "tree_size.hpp"

namespace lilyflip {

class SolverMoves {
public:
    static constexpr int kMost = 16;

    // `odd` is the squares of the quadrants that have an odd number of empties.
    SolverMoves(Board board, Bits legal, Bits odd) : size_(count(legal)) {
#if defined(__AVX512VBMI2__)
        using avx512::Eight;
        using Ranks = Rank __attribute__((vector_size(16)));
        using Squares = std::uint8_t __attribute__((vector_size(8)));
        const auto add_eight = [&](int first, Bits from) {
            const Eight squares = avx512::first_squares(from);
            const Eight flipped = avx512::flips(board, squares), other = board.own ^ flipped ^ 1 << squares;
            const Eight own = board.other ^ flipped, replies = portable::moves(own, other);
            const Eight places = Eight{0, 1, 2, 3, 4, 5, 6, 7} + first;
            const Eight ranks = rank(places, squares, own, other, replies, odd);
            const Ranks narrow = __builtin_convertvector(places < static_cast<Bits>(size_) ? ranks : kLast, Ranks);
            const Squares bytes = __builtin_convertvector(squares, Squares);
            std::memcpy(squares_ + first, &bytes, sizeof bytes);
            std::memcpy(flipped_ + first, &flipped, sizeof flipped);
            std::memcpy(replies_ + first, &replies, sizeof replies);
            std::memcpy(ranks_ + first, &narrow, sizeof narrow);
        };
        add_eight(0, legal);
        if (size_ > 8) [[unlikely]]
            add_eight(8, _pdep_u64(~Bits{255}, legal));
#else
        for (int place = 0; legal; ++place) {
            const int square = squares_[place] = static_cast<std::uint8_t>(pop_square(legal));
            const Board after = board.after(square, flipped_[place] = flips(board, square));
            replies_[place] = moves(after);
            ranks_[place] = static_cast<Rank>(rank<Bits>(place, square, after.own, after.other, replies_[place], odd));
        }
#endif
    }

    int size() const { return size_; }
    int square(int place) const { return squares_[place]; }
    Bits flipped(int place) const { return flipped_[place]; }
    Bits replies(int place) const { return replies_[place]; }

    // Moves have their places in the order of their squares.
    void put_first(int place) { ranks_[place] = static_cast<Rank>(place); }

    // The place of the next move. Ranks that were handed out lie below `floor_`, so they wrap round to the top.
    int next() {
        Rank least = kLast;
#if defined(__AVX512VBMI2__)
        const auto least_of_eight = [this](const Rank* ranks) {
            const __m128i raised = _mm_sub_epi16(_mm_load_si128(reinterpret_cast<const __m128i*>(ranks)),
                                                 _mm_set1_epi16(static_cast<short>(floor_)));
            return static_cast<Rank>(_mm_cvtsi128_si32(_mm_minpos_epu16(raised)));
        };
        least = least_of_eight(ranks_);
        if (size_ > 8) [[unlikely]]
            least = std::min(least, least_of_eight(ranks_ + 8));
#else
        for (int place = 0; place < size_; ++place) least = std::min(least, static_cast<Rank>(ranks_[place] - floor_));
#endif
        floor_ += least;
        return floor_++ % kMost;
    }

private:
    // A move's cost, with its place in the low bits.
    using Rank = std::uint16_t;
    static constexpr Rank kLast = 0xFFFF;

    // Leaves the ranks below `kMost` for `put_first`.
    template <class Set>
    static Set rank(Set place, Set square, Set own, Set other, Set replies, Bits odd) {
        return (1 + tree_size(own, other, replies) + (~odd >> square & 1) * tuning::kEvenQuadrantCost) * kMost + place;
    }

    alignas(64) Bits flipped_[kMost];
    Bits replies_[kMost];
    Rank ranks_[kMost];
    std::uint8_t squares_[kMost];
    int size_;
    Rank floor_ = 0;
};

}  // namespace lilyflip
