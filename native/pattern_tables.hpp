// The rough evaluation: a sum of learned weights, one for each pattern's contents and each side's mobility.
#pragma once

#include <algorithm>
#include <span>

#include "indexer.hpp"
#include "large_array.hpp"

namespace lilyflip {

constexpr int kPatterns = 46;
constexpr int kFeatures = kPatterns + 2;
constexpr int kMobilities = 32;

class PatternTables {
public:
    // What every pattern holds, as ternary numbers.
    using Contents = Indexes<kFeatures>;
    using Features = std::array<std::uint16_t, kFeatures>;
    using Offsets = std::array<std::uint32_t, kFeatures>;
    using Stages = std::array<std::uint32_t, 65>;

    // A pattern is its squares, lowest ternary digit first. `offsets` places each feature's table within a stage, and
    // `stages` places the stage for each number of empties within `weights`.
    PatternTables(const Patterns& patterns, const Offsets& offsets, const Stages& stages,
                  std::span<const std::int8_t> weights);

    // The mover's discs are ones and the opponent's twos.
    Contents contents(Board board) const { return origin_ + ones_(board.own) + ones_(board.other) * 2; }

    // The contents after a move, from those after a pass: each flipped one becomes a two, and so does the square.
    Contents contents_after(const Contents& passed, int square, Bits flipped) const {
        return passed + ones_.of_square(square) * 2 + ones_(flipped);
    }

    // The weights that a position uses, each as an index from its group's start.
    Features features(const Contents& contents, int empties, Bits legal, Bits other_legal) const {
        Features found = contents.listed();
        // Mobility has a table for each of four plies running, which also carries the value of having the move.
        const int ply = empties % 4 * kMobilities;
        found[kPatterns] += ply + std::min(count(legal), kMobilities - 1);
        found[kPatterns + 1] += ply + std::min(count(other_legal), kMobilities - 1);
        return found;
    }

    int score(const Contents& contents, int empties, Bits legal, Bits other_legal) const {
        const auto& tables = tables_[empties];
        const Features found = features(contents, empties, legal, other_legal);
        int score = 0;
#pragma GCC unroll 48
        for (int i = 0; i < kFeatures; ++i) score += tables[i / kGroup][found[i]];
        return std::clamp(score, -kMaxEstimate, kMaxEstimate);
    }

    std::uint32_t group_start(int feature) const { return group_starts_[feature / kGroup]; }
    std::size_t stage_size() const { return stage_size_; }

private:
    // This many features running are read through one pointer, so their tables must lie close together.
    static constexpr int kGroup = 4;

    Indexer<kFeatures> ones_;
    Contents origin_{};  // where each feature's table lies in its group
    std::array<std::uint32_t, kFeatures / kGroup> group_starts_;
    std::size_t stage_size_ = 0;
    LargeArray<std::int8_t> weights_;
    std::array<std::array<const std::int8_t*, kFeatures / kGroup>, 65> tables_;  // by empties, then group
};

}  // namespace lilyflip
