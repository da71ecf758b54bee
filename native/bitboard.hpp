// Boards as bits, and scores. Bit 0 is a1 and bit 63 is h8.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace lilyflip {

using Bits = std::uint64_t;

constexpr int kNoMove = 64;
constexpr Bits kCorners = 0x8100000000000081;
constexpr Bits kColumnA = 0x0101010101010101;
constexpr Bits kColumnH = 0x8080808080808080;
constexpr Bits kInnerColumns = ~(kColumnA | kColumnH);
constexpr Bits kEdges = 0xFF818181818181FF;

// The search counts in eighths of a disc; only the solver of the last few empties counts whole discs.
constexpr int kDisc = 8;
constexpr int kInfinity = 65 * kDisc;
// An estimate never claims a wipeout.
constexpr int kMaxEstimate = 63 * kDisc;

constexpr Bits bit(int square) { return Bits{1} << square; }
constexpr int count(Bits bits) { return std::popcount(bits); }
constexpr int first_square(Bits bits) { return std::countr_zero(bits); }

constexpr int pop_square(Bits& bits) {
    const int square = first_square(bits);
    bits &= bits - 1;
    return square;
}

struct Board {
    Bits own;  // the side to move
    Bits other;

    constexpr Bits empty() const { return ~(own | other); }
    constexpr Board passed() const { return {other, own}; }
    constexpr Board after(int square, Bits flipped) const { return {other ^ flipped, own ^ flipped ^ bit(square)}; }
};

// The mover's margin in whole discs when the game ends here.
constexpr int final_margin(Board board, bool tournament) {
    const int margin = count(board.own) - count(board.other);
    if (!tournament || margin == 0) return margin;
    return margin > 0 ? margin + count(board.empty()) : margin - count(board.empty());
}

// The squares and all that touch them.
template <class Set>
constexpr Set spread(Set bits) {
    bits |= (bits << 1 & ~kColumnA) | (bits >> 1 & ~kColumnH);
    return bits | bits << 8 | bits >> 8;
}

template <class Function>
constexpr auto for_each_square(Function function) {
    std::array<decltype(function(0)), 64> table{};
    for (int square = 0; square < 64; ++square) table[square] = function(square);
    return table;
}

// From a square to the border along each axis: row, rising diagonal, column, falling diagonal.
struct alignas(64) Rays {
    Bits up[4];  // towards higher bits
    Bits down[4];
};

inline constexpr auto kRays = for_each_square([](int square) {
    const auto ray = [square](int down, int right) {
        Bits bits = 0;
        for (int row = square / 8 + down, column = square % 8 + right; row >= 0 && row < 8 && column >= 0 && column < 8;
             row += down, column += right)
            bits |= bit(row * 8 + column);
        return bits;
    };
    return Rays{{ray(0, 1), ray(1, -1), ray(1, 0), ray(1, 1)}, {ray(0, -1), ray(-1, 1), ray(-1, 0), ray(-1, -1)}};
});

inline constexpr auto kNeighbours = for_each_square([](int square) { return spread(bit(square)) ^ bit(square); });

}  // namespace lilyflip
