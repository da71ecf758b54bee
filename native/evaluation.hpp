// The pattern evaluation: a sum of learned weights, one for each pattern's contents and each side's mobility.
#pragma once

#include <algorithm>
#include <cstring>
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
    using Features = std::array<std::uint16_t, kFeatures>;
    using Offsets = std::array<std::uint32_t, kFeatures>;

    // A pattern is its squares, lowest ternary digit first. `offsets` places each feature's table within a stage,
    // `stages` places the stage for each number of empties within `weights`, and `probes` is by empties, then depth.
    Evaluator(const std::vector<std::vector<int>>& patterns, const Offsets& offsets,
              const std::array<std::uint32_t, 65>& stages, std::span<const std::int8_t> weights,
              std::span<const Probe> probes);
    Evaluator(const Evaluator&) = delete;

    // The weights that a position uses, as indexes within each feature's table.
    Features features(Board board, Bits legal, Bits other_legal) const {
        // A pattern's index is linear in the discs, so it is the sum of what each row of each colour adds.
        Features found;
        for (int part = 0; part < kParts; ++part) {
            Lanes own{}, other{};
            for (int row = 0; row < 8; ++row) {
                own += rows_[row * 256 + (board.own >> 8 * row & 255)].parts[part];
                other += rows_[row * 256 + (board.other >> 8 * row & 255)].parts[part];
            }
            const Lanes digits = own + other + other;
            std::memcpy(&found[part * kLanes], &digits, sizeof digits);
        }
        // Mobility has a table for each of four plies running, which also carries the value of having the move.
        const int ply = count(board.empty()) % 4 * kMobilities;
        found[kPatterns] = ply + std::min(count(legal), kMobilities - 1);
        found[kPatterns + 1] = ply + std::min(count(other_legal), kMobilities - 1);
        return found;
    }

    int evaluate(Board board, Bits legal, Bits other_legal) const {
        const auto& tables = tables_[count(board.empty())];
        Features found = features(board, legal, other_legal);
        // Reading the indexes back from memory is faster than the compiler's picking them out of vector registers.
        asm("" : "+m"(found));
        int score = 0;
#pragma GCC unroll 48
        for (int i = 0; i < kFeatures; ++i) score += tables[i][found[i]];
        return std::clamp(score, -kMaxEstimate, kMaxEstimate);
    }

    std::uint32_t offset(int feature) const { return offsets_[feature]; }
    Probe probe(int empties, int depth) const { return probes_[empties * 65 + depth]; }
    std::size_t stage_size() const { return stage_size_; }

private:
#if defined(__AVX2__)
    static constexpr int kLanes = 16;
#else
    static constexpr int kLanes = 8;
#endif
    static constexpr int kParts = kFeatures / kLanes;
    using Lanes = std::uint16_t __attribute__((vector_size(2 * kLanes)));
    struct Digits {
        Lanes parts[kParts];
    };

    std::vector<Digits> rows_;
    Offsets offsets_;
    std::size_t stage_size_ = 0;
    std::vector<std::int8_t> weights_;
    std::array<std::array<const std::int8_t*, kFeatures>, 65> tables_;  // by empties, then feature
    std::vector<Probe> probes_;
};

}  // namespace lilyflip
