// Legal moves and flips in plain integer arithmetic.
#pragma once

#include "line_tables.hpp"

namespace lilyflip::portable {

// The squares just past each unbroken run of trappable discs that starts beside an own disc.
template <int kShift, class Set>
constexpr Set run_ends(Set own, Set trappable) {
    Set up = trappable & own << kShift;
    Set down = trappable & own >> kShift;
    up |= trappable & up << kShift;
    down |= trappable & down >> kShift;
    // Runs are at most six long, so two double steps finish them.
    const Set pairs = trappable & trappable << kShift;
    for (int step = 0; step < 2; ++step) {
        up |= pairs & up << 2 * kShift;
        down |= pairs >> kShift & down >> 2 * kShift;
    }
    return up << kShift | down >> kShift;
}

// A `Set` is `Bits`, or a vector of them.
template <class Set>
constexpr Set moves(Set own, Set other) {
    const Set inner = other & kInnerColumns;
    return ~(own | other) &
           (run_ends<1>(own, inner) | run_ends<7>(own, inner) | run_ends<8>(own, other) | run_ends<9>(own, inner));
}

constexpr Bits moves(Board board) { return moves(board.own, board.other); }

// Along each ray, the nearest square without an opposing disc ends the run, and traps it if it is own.
constexpr Bits flips(Board board, int square) {
    Bits flipped = 0;
    for (const Bits ray : kRays[square].up) {
        const Bits stops = ray & ~board.other;
        const Bits anchor = stops & (0 - stops) & board.own;
        flipped |= (anchor - (anchor != 0)) & ray;
    }
    for (const Bits ray : kRays[square].down) {
        const Bits anchor = bit(63) >> std::countl_zero((ray & ~board.other) | 1) & board.own & ray;
        flipped |= (0 - 2 * anchor) & ray;
    }
    return flipped;
}

inline constexpr auto kDiagonals = for_each_square([](int square) {
    const Rays& rays = kRays[square];
    return std::array{rays.up[1] | rays.down[1], rays.up[3] | rays.down[3]};
});

// The flips of a move on the last empty square, counted without making them.
// Each multiplication gathers one line's squares into the top byte.
constexpr int count_last_flips(Bits own, int square) {
    const int column = square & 7;
    const auto& along_row = kLineTables[column].last_flips;
    return along_row[own >> (square & 56) & 255] + along_row[(own & kDiagonals[square][0]) * kColumnA >> 56] +
           along_row[(own & kDiagonals[square][1]) * kColumnA >> 56] +
           kLineTables[square >> 3].last_flips[(own >> column & kColumnA) * 0x0102040810204080 >> 56];
}

}  // namespace lilyflip::portable
