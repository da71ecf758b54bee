// Flips for AVX-512 with VBMI2. All such processors gather and scatter bits quickly, as some with only AVX2 do not.
#pragma once

#include "line_tables.hpp"
#include "moves_avx2.hpp"

namespace lilyflip::avx512 {

using avx2::moves;
using lilyflip::count;

struct Axis {
    Bits line;
    const LineTable* table;
};

alignas(64) inline constexpr auto kAxes = for_each_square([](int square) {
    const Rays& rays = kRays[square];
    std::array<Axis, 4> axes{};
    for (int i = 0; i < 4; ++i) axes[i] = {rays.up[i] | bit(square) | rays.down[i], &kLineTables[count(rays.down[i])]};
    return axes;
});

inline Bits flips(Board board, int square) {
    Bits flipped = 0;
    for (const auto& [line, table] : kAxes[square])
        flipped |=
            _pdep_u64(table->runs[table->stops[_pext_u64(board.other, line)] & _pext_u64(board.own, line)], line);
    return flipped;
}

inline int count_last_flips(Bits own, int square) {
    int flipped = 0;
    for (const auto& [line, table] : kAxes[square]) flipped += table->last_flips[_pext_u64(own, line)];
    return flipped;
}

// Eight boards or squares at once, one in each lane.
using Eight = Bits __attribute__((vector_size(64)));

inline __m512i raw(Eight lanes) { return reinterpret_cast<__m512i>(lanes); }
inline Eight count(Eight bits) { return reinterpret_cast<Eight>(_mm512_popcnt_epi64(raw(bits))); }

// The numbers of the first eight squares in `bits`.
inline Eight first_squares(Bits bits) {
    constexpr auto kNumbers = for_each_square([](int square) { return static_cast<std::uint8_t>(square); });
    const __m512i bytes = _mm512_maskz_compress_epi8(bits, std::bit_cast<__m512i>(kNumbers));
    return reinterpret_cast<Eight>(_mm512_maskz_cvtepu8_epi64(0xFF, __m128i{bytes[0], bytes[1]}));
}

// A reach runs from the square through the nearest one that cannot be trapped, and traps if that is own. A ray is a
// corner's, moved along: where it wraps round the board, a side column has already ended the reach.
inline Eight flips(Board board, Eight squares) {
    const auto trapped = [own = raw(Eight{} | board.own)](Eight reach) {
        return reinterpret_cast<Eight>(_mm512_maskz_mov_epi64(_mm512_test_epi64_mask(raw(reach), own), raw(reach)));
    };
    const auto along = [&](Bits up_from_first, Bits down_from_last, Bits trappable) {
        const Eight up = up_from_first << squares, down = down_from_last >> (63 - squares);
        const Eight up_stops = up & ~trappable;
        const auto zeros = reinterpret_cast<Eight>(_mm512_lzcnt_epi64(raw((down & ~trappable) | 1)));
        return trapped(up & (up_stops ^ (up_stops - 1))) | trapped(down & ~(Bits{INT64_MAX} >> zeros));
    };
    const Bits inner = board.other & kInnerColumns;
    return board.other &
           (along(kRays[0].up[0], kRays[63].down[0], inner) |
            along(kRays[7].up[1] >> 7, kRays[56].down[1] << 7, inner) |
            along(kRays[0].up[2], kRays[63].down[2], board.other) | along(kRays[0].up[3], kRays[63].down[3], inner));
}

}  // namespace lilyflip::avx512
