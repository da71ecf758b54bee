// Legal moves and flips with AVX-512, which adds a count of leading zeros, and masks, to AVX2's four lanes.
#pragma once

#include "moves_avx2.hpp"

namespace lilyflip::avx512 {

using avx2::moves;

inline Bits flips(Board board, int square) {
    const __m256i own = _mm256_set1_epi64x(board.own), other = _mm256_set1_epi64x(board.other);
    const __m256i ones = _mm256_set1_epi64x(-1);
    const auto up = reinterpret_cast<__m256i>(avx2::load(kRays[square].up));
    const auto down = reinterpret_cast<__m256i>(avx2::load(kRays[square].down));
    // Each reach runs from the square through the nearest one that is not the opponent's.
    const __m256i up_stops = up & ~other;
    const __m256i up_reach = up & (up_stops ^ (up_stops + ones));
    const __m256i down_reach = down & ~_mm256_srlv_epi64(_mm256_srli_epi64(ones, 1), _mm256_lzcnt_epi64(down & ~other));
    const __m256i run = _mm256_maskz_mov_epi64(_mm256_test_epi64_mask(up_reach, own), up_reach);
    const __m256i both = _mm256_mask_or_epi64(run, _mm256_test_epi64_mask(down_reach, own), run, down_reach);
    return avx2::merge(reinterpret_cast<avx2::Lanes>(both)) & board.other;
}

}  // namespace lilyflip::avx512
