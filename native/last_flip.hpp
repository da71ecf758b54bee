// Counting the flips of a move on the last empty square, without making them.
#pragma once

#include "bitboard.hpp"

namespace lilyflip {

// By the move's place in a line of eight, then by the mover's discs in it; all else in the line is the opponent's.
inline constexpr auto kLineFlips = [] {
    std::array<std::array<std::uint8_t, 256>, 8> table{};
    for (int place = 0; place < 8; ++place)
        for (int own = 0; own < 256; ++own)
            for (const int step : {-1, 1})
                for (int at = place + step, run = 0; at >= 0 && at < 8; at += step, ++run)
                    if (own >> at & 1) {
                        table[place][own] += static_cast<std::uint8_t>(run);
                        break;
                    }
    return table;
}();

inline constexpr auto kDiagonals = for_each_square([](int square) {
    const Rays& rays = kRays[square];
    return std::array{rays.up[1] | rays.down[1], rays.up[3] | rays.down[3]};
});

// Each multiplication gathers one line's squares into the top byte.
constexpr int count_last_flips(Bits own, int square) {
    const int column = square & 7;
    const auto& along_row = kLineFlips[column];
    return along_row[own >> (square & 56) & 255] + along_row[(own & kDiagonals[square][0]) * kColumnA >> 56] +
           along_row[(own & kDiagonals[square][1]) * kColumnA >> 56] +
           kLineFlips[square >> 3][(own >> column & kColumnA) * 0x0102040810204080 >> 56];
}

}  // namespace lilyflip
