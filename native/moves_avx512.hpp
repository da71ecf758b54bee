// Legal moves and flips with AVX-512, which adds a count of leading zeros, and masks, to AVX2's four lanes.
#pragma once

#include "moves_avx2.hpp"

namespace lilyflip::avx512 {

using avx2::Lanes;
using avx2::moves;

inline __m256i raw(Lanes lanes) { return reinterpret_cast<__m256i>(lanes); }

inline Bits flips(Board board, int square) {
    const Lanes up = avx2::load(kRays[square].up), down = avx2::load(kRays[square].down);
    const Lanes up_stops = up & ~board.other, down_stops = down & ~board.other;
    // A reach runs from the square through the nearest one that is not the opponent's, and traps if that is own.
    const __m256i past_stop = _mm256_srlv_epi64(_mm256_set1_epi64x(INT64_MAX), _mm256_lzcnt_epi64(raw(down_stops)));
    const __m256i up_reach = raw(up & (up_stops ^ (up_stops - 1))), down_reach = raw(down) & ~past_stop;
    const __m256i own = raw(Lanes{} | board.own);
    const __m256i run = _mm256_maskz_mov_epi64(_mm256_test_epi64_mask(up_reach, own), up_reach);
    const __m256i both = _mm256_mask_or_epi64(run, _mm256_test_epi64_mask(down_reach, own), run, down_reach);
    return avx2::merge(reinterpret_cast<Lanes>(both)) & board.other;
}

}  // namespace lilyflip::avx512
