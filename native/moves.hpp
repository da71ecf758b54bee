// The move generator for the instruction set being compiled.
#pragma once

#include "moves_portable.hpp"

#if defined(__AVX512VBMI2__)
#include "moves_avx512.hpp"
#elif defined(__AVX2__)
#include "moves_avx2.hpp"
#endif

namespace lilyflip {

#if defined(__AVX512VBMI2__)
using avx512::count;
using avx512::count_last_flips;
using avx512::flips;
using avx512::moves;
#elif defined(__AVX2__)
using avx2::flips;
using avx2::moves;
using portable::count_last_flips;
#else
using portable::count_last_flips;
using portable::flips;
using portable::moves;
#endif

inline Board play(Board board, int square) { return board.after(square, flips(board, square)); }

// A pass is a ply, and a finished game is a leaf.
inline std::uint64_t perft(Board board, int depth) {
    if (depth <= 0) return 1;
    Bits legal = moves(board);
    if (!legal) return moves(board.passed()) ? perft(board.passed(), depth - 1) : 1;
    if (depth == 1) return count(legal);
    std::uint64_t leaves = 0;
    while (legal) leaves += perft(play(board, pop_square(legal)), depth - 1);
    return leaves;
}

}  // namespace lilyflip
