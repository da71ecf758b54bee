// Discs that can never be flipped, which bound the score from above.
#pragma once

#include "bitboard.hpp"

namespace lilyflip {

// The squares whose line along one axis has no empty square. The masks hold the columns that a step may land on.
template <int kShift>
constexpr Bits full_lines(Bits empty, Bits up_lands, Bits down_lands) {
    Bits up = empty, down = empty;
    for (int shift = kShift; shift <= 4 * kShift; shift *= 2) {
        up |= up << shift & up_lands;
        down |= down >> shift & down_lands;
        up_lands &= up_lands << shift;
        down_lands &= down_lands >> shift;
    }
    return ~(up | down);
}

// A disc is stable if, on every axis, its line is full or it leans on the border or on a stable disc of its colour.
constexpr Bits stable_discs(Bits discs, Bits empty) {
    constexpr Bits kSides = ~kInnerColumns, kEnds = 0xFF000000000000FF;
    const Bits row = kSides | full_lines<1>(empty, ~kColumnA, ~kColumnH);
    const Bits column = kEnds | full_lines<8>(empty, ~Bits{0}, ~Bits{0});
    const Bits rising = kSides | kEnds | full_lines<7>(empty, ~kColumnH, ~kColumnA);
    const Bits falling = kSides | kEnds | full_lines<9>(empty, ~kColumnA, ~kColumnH);
    Bits stable = discs & row & column & rising & falling;
    for (Bits known = 0; known != stable;) {
        known = stable;
        stable = discs & (row | known << 1 | known >> 1) & (column | known << 8 | known >> 8) &
                 (rising | known << 7 | known >> 7) & (falling | known << 9 | known >> 9);
    }
    return stable;
}

// The most that the mover can still win by, in whole discs, under either scoring.
constexpr int margin_ceiling(Board board) { return 64 - 2 * count(stable_discs(board.other, board.empty())); }

}  // namespace lilyflip
