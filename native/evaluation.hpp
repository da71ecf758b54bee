// The pattern evaluation: a sum of learned weights, one for each pattern's contents and each side's mobility.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "moves.hpp"

namespace lilyflip {

constexpr int kPatterns = 46;
constexpr int kFeatures = kPatterns + 2;
constexpr int kMobilities = 32;
// An estimate never claims a wipeout.
constexpr int kMaxEstimate = 63 * kDisc;

// What selective search needs to know at one depth: how deep to probe, and how far off such a probe tends to be.
struct Probe {
    std::uint8_t depth;
    std::uint8_t error;  // 0 where there is no probing
};

class Evaluator {
public:
    using Features = std::array<std::uint32_t, kFeatures>;

    // A pattern is its squares, lowest ternary digit first. `offsets` places each feature's table within a stage,
    // `stages` places the stage for each number of empties within `weights`, and `probes` is by empties, then depth.
    Evaluator(const std::vector<std::vector<int>>& patterns, const Features& offsets,
              const std::array<std::uint32_t, 65>& stages, std::span<const std::int8_t> weights,
              std::span<const Probe> probes);

    // The weights that a position uses, as indexes within its stage.
    Features features(Board board, Bits legal, Bits other_legal) const {
        // A pattern's index is linear in the discs, so it is the sum of what each row of each colour adds.
        Digits sum{};
        for (int row = 0; row < 8; ++row) {
            const Digits& own = rows_[row * 256 + (board.own >> 8 * row & 255)];
            const Digits& other = rows_[row * 256 + (board.other >> 8 * row & 255)];
            for (int i = 0; i < kFeatures; ++i) sum.of[i] += own.of[i] + 2 * other.of[i];
        }
        Features found;
        for (int i = 0; i < kFeatures; ++i) found[i] = offsets_[i] + sum.of[i];
        // Mobility has a table for each of four plies running, which also carries the value of having the move.
        const int ply = count(board.empty()) % 4 * kMobilities;
        found[kPatterns] += ply + std::min(count(legal), kMobilities - 1);
        found[kPatterns + 1] += ply + std::min(count(other_legal), kMobilities - 1);
        return found;
    }

    int evaluate(Board board, Bits legal, Bits other_legal) const {
        const std::int8_t* weights = &weights_[stages_[count(board.empty())]];
        const Features found = features(board, legal, other_legal);
        int score = 0;
#pragma GCC unroll 48
        for (const std::uint32_t index : found) score += weights[index];
        return std::clamp(score, -kMaxEstimate, kMaxEstimate);
    }

    Probe probe(int empties, int depth) const { return probes_[empties * 65 + depth]; }
    std::size_t stage_size() const { return stage_size_; }

private:
    struct alignas(32) Digits {
        std::uint16_t of[kFeatures];
    };

    std::vector<Digits> rows_;
    Features offsets_;
    std::size_t stage_size_ = 0;
    std::array<std::uint32_t, 65> stages_;
    std::vector<std::int8_t> weights_;
    std::vector<Probe> probes_;
};

}  // namespace lilyflip
