// Many games stepped at once, and spelled out as arrays for a learner.
#pragma once

#include <cstring>

#include "moves.hpp"

namespace lilyflip::batch {

constexpr int kPass = 64;
constexpr int kActions = 65;
constexpr int kPlanes = 2 * 64;

struct Game {
    Board board;
    Bits legal;
    Bits mover;  // 0 for Black, 1 for White

    bool is_over() const { return !legal && !moves(board.passed()); }

    // A finished game ignores its action.
    bool allows(std::int64_t action) const {
        if (action >= 0 && action < kPass && legal >> action & 1) return true;
        return !legal && (action == kPass || is_over());
    }
};

// Returns whether the game is over. `rewards` are Black's and White's, and only the last move earns any.
inline bool step(Game& game, std::int64_t action, float* rewards) {
    rewards[0] = rewards[1] = 0;
    if (game.is_over()) return true;
    const Board after = game.legal ? play(game.board, action & 63) : game.board.passed();
    game = {after, moves(after), ~game.mover & 1};
    if (!game.is_over()) return false;
    const int margin = final_margin(after, false);
    const int reward = (margin > 0) - (margin < 0);
    rewards[game.mover] = reward;
    rewards[game.mover ^ 1] = -reward;
    return true;
}

// For each row of the board, its bits as bytes: every kStride-th one, from kFirst.
template <int kStride, int kFirst>
inline constexpr auto kSpelled = [] {
    std::array<std::array<std::uint8_t, 8 * kStride>, 256> table{};
    for (int row = 0; row < 256; ++row)
        for (int column = 0; column < 8; ++column) table[row][kStride * column + kFirst] = row >> column & 1;
    return table;
}();

// `planes` gets an own and an opposing flag for each square; `mask` a flag for each action.
inline void describe(const Game game, bool* planes, bool* mask) {
    for (int row = 0; row < 8; ++row) {
        const auto byte = [row](Bits bits) { return bits >> 8 * row & 255; };
        std::uint8_t own __attribute__((vector_size(16))), other __attribute__((vector_size(16)));
        std::memcpy(&own, &kSpelled<2, 0>[byte(game.board.own)], sizeof own);
        std::memcpy(&other, &kSpelled<2, 1>[byte(game.board.other)], sizeof other);
        own |= other;
        std::memcpy(planes + 16 * row, &own, sizeof own);
        std::memcpy(mask + 8 * row, &kSpelled<1, 0>[byte(game.legal)], 8);
    }
    mask[kPass] = !game.legal;
}

}  // namespace lilyflip::batch
