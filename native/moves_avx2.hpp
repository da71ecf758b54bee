// Legal moves and flips with AVX2: the four axes are the four lanes of one vector.
#pragma once

#include <immintrin.h>

#include "bitboard.hpp"

namespace lilyflip::avx2 {

// The vector operators of GCC and Clang: `<<` shifts each lane by its own count, and a comparison gives 0 or -1.
using Lanes = Bits __attribute__((vector_size(32), may_alias));
using SignedLanes = std::int64_t __attribute__((vector_size(32)));

constexpr Lanes kStep = {1, 7, 8, 9};

inline Lanes load(const Bits (&rays)[4]) { return *reinterpret_cast<const Lanes*>(rays); }

inline Bits merge(Lanes lanes) {
    const auto all = reinterpret_cast<__m256i>(lanes);
    const __m128i half = _mm256_castsi256_si128(all) | _mm256_extracti128_si256(all, 1);
    return static_cast<Bits>(_mm_cvtsi128_si64(half | _mm_unpackhi_epi64(half, half)));
}

inline Bits moves(Board board) {
    const Lanes trappable = board.other & Lanes{kInnerColumns, kInnerColumns, ~Bits{0}, kInnerColumns};
    Lanes up = trappable & board.own << kStep;
    Lanes down = trappable & board.own >> kStep;
    up |= trappable & up << kStep;
    down |= trappable & down >> kStep;
    const Lanes pairs = trappable & trappable << kStep;
    for (int step = 0; step < 2; ++step) {
        up |= pairs & up << 2 * kStep;
        down |= pairs >> kStep & down >> 2 * kStep;
    }
    return merge(up << kStep | down >> kStep) & board.empty();
}

inline Lanes flips_up(Board board, int square) {
    const Lanes rays = load(kRays[square].up);
    const Lanes stops = rays & ~board.other;
    const Lanes through_nearest = (stops ^ (stops - 1)) & rays;
    return through_nearest & board.other & ~reinterpret_cast<Lanes>((through_nearest & board.own) == 0);
}

inline Lanes flips_down(Board board, int square) {
    const Lanes rays = load(kRays[square].down);
    const Lanes stops = rays & ~board.other;
    const Lanes anchors = rays & board.own;
    // AVX2 cannot find a highest bit, so smear the stops downwards: what stays clear is the run.
    Lanes beyond = stops | stops >> kStep;
    beyond |= beyond >> 2 * kStep;
    beyond |= beyond >> 4 * kStep;
    // The nearest stop is own exactly when the own stops, read as a number, exceed the empty ones.
    const SignedLanes trapped = reinterpret_cast<SignedLanes>(anchors) > reinterpret_cast<SignedLanes>(stops ^ anchors);
    return rays & ~beyond & reinterpret_cast<Lanes>(trapped);
}

inline Bits flips(Board board, int square) { return merge(flips_up(board, square) | flips_down(board, square)); }

}  // namespace lilyflip::avx2
