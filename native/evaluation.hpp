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
#if defined(__AVX2__)
    static constexpr int kLanes = 16;
#else
    static constexpr int kLanes = 8;
#endif
    static constexpr int kParts = kFeatures / kLanes;
    using Lanes = std::uint16_t __attribute__((vector_size(2 * kLanes)));

public:
    using Features = std::array<std::uint16_t, kFeatures>;
    using Offsets = std::array<std::uint32_t, kFeatures>;

    // What every pattern holds, as ternary numbers. They are linear in the discs, so they can be added up row by row.
    struct Contents {
        Lanes parts[kParts];

        Contents operator+(const Contents& more) const {
            Contents sum;
            for (int part = 0; part < kParts; ++part) sum.parts[part] = parts[part] + more.parts[part];
            return sum;
        }
    };

    // A pattern is its squares, lowest ternary digit first. `offsets` places each feature's table within a stage,
    // `stages` places the stage for each number of empties within `weights`, and `probes` is by empties, then depth.
    Evaluator(const std::vector<std::vector<int>>& patterns, const Offsets& offsets,
              const std::array<std::uint32_t, 65>& stages, std::span<const std::int8_t> weights,
              std::span<const Probe> probes);
    Evaluator(const Evaluator&) = delete;

    // The mover's discs are ones and the opponent's twos.
    Contents contents(Board board) const {
        const Contents other = ones(board.other);
        return origin_ + ones(board.own) + other + other;
    }

    // The contents after a move, from those after a pass: each flipped one becomes a two, and so does the square.
    Contents contents_after(const Contents& passed, int square, Bits flipped) const {
        return passed + twos_[square] + ones(flipped);
    }

    // The weights that a position uses, each as an index from its group's start.
    Features features(const Contents& contents, int empties, Bits legal, Bits other_legal) const {
        Features found;
        std::memcpy(&found, &contents, sizeof found);
        // Reading the indexes back from memory is faster than the compiler's picking them out of vector registers.
        asm("" : "+m"(found));
        // Mobility has a table for each of four plies running, which also carries the value of having the move.
        const int ply = empties % 4 * kMobilities;
        found[kPatterns] += ply + std::min(count(legal), kMobilities - 1);
        found[kPatterns + 1] += ply + std::min(count(other_legal), kMobilities - 1);
        return found;
    }

    int evaluate(const Contents& contents, int empties, Bits legal, Bits other_legal) const {
        const auto& tables = tables_[empties];
        const Features found = features(contents, empties, legal, other_legal);
        int score = 0;
#pragma GCC unroll 48
        for (int i = 0; i < kFeatures; ++i) score += tables[i / kGroup][found[i]];
        return std::clamp(score, -kMaxEstimate, kMaxEstimate);
    }

    std::uint32_t group_start(int feature) const { return group_starts_[feature / kGroup]; }
    Probe probe(int empties, int depth) const { return probes_[empties * 65 + depth]; }
    std::size_t stage_size() const { return stage_size_; }

private:
    // This many features running are read through one pointer, so their tables must lie close together.
    static constexpr int kGroup = 4;

    Contents ones(Bits discs) const {
        Contents sum = rows_[discs & 255];
        for (int row = 1; row < 8; ++row) sum = sum + rows_[row * 256 + (discs >> 8 * row & 255)];
        return sum;
    }

    std::vector<Contents> rows_;
    std::array<Contents, 64> twos_;
    Contents origin_{};  // where each feature's table lies in its group
    std::array<std::uint32_t, kFeatures / kGroup> group_starts_;
    std::size_t stage_size_ = 0;
    std::vector<std::int8_t> weights_;
    std::array<std::array<const std::int8_t*, kFeatures / kGroup>, 65> tables_;  // by empties, then group
    std::vector<Probe> probes_;
};

}  // namespace lilyflip
