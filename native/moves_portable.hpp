// Legal moves and flips in plain integer arithmetic.
#pragma once

#include "bitboard.hpp"

namespace lilyflip::portable {

// The squares just past each unbroken run of trappable discs that starts beside an own disc.
template <int kShift>
constexpr Bits run_ends(Bits own, Bits trappable) {
    Bits up = trappable & own << kShift;
    Bits down = trappable & own >> kShift;
    up |= trappable & up << kShift;
    down |= trappable & down >> kShift;
    // Runs are at most six long, so two double steps finish them.
    const Bits pairs = trappable & trappable << kShift;
    for (int step = 0; step < 2; ++step) {
        up |= pairs & up << 2 * kShift;
        down |= pairs >> kShift & down >> 2 * kShift;
    }
    return up << kShift | down >> kShift;
}

constexpr Bits moves(Board board) {
    const Bits inner = board.other & kInnerColumns;
    return board.empty() & (run_ends<1>(board.own, inner) | run_ends<7>(board.own, inner) |
                            run_ends<8>(board.own, board.other) | run_ends<9>(board.own, inner));
}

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

}  // namespace lilyflip::portable
