// Building the pattern tables, and checking that no index can leave them.
#include "pattern_tables.hpp"

namespace lilyflip {

PatternTables::PatternTables(const Patterns& patterns, const Offsets& offsets, const Stages& stages,
                             std::span<const std::int8_t> weights)
    : weights_(weights.size()) {
    std::copy(weights.begin(), weights.end(), weights_.data());
    require(patterns.size() == kPatterns, "wrong number of patterns");
    for (int i = 0; i < kFeatures; ++i) {
        const std::size_t size = i < kPatterns ? ones_.add_pattern(i, patterns[i], 3, 1) : 4 * kMobilities;
        const auto group = offsets.begin() + (i - i % kGroup);
        const std::uint32_t start = *std::min_element(group, group + kGroup);
        require(offsets[i] - start + size <= 1 << 16, "a group's tables lie too far apart");
        group_starts_[i / kGroup] = start;
        origin_.add(i, offsets[i] - start);
        stage_size_ = std::max(stage_size_, offsets[i] + size);
    }
    require(*std::max_element(stages.begin(), stages.end()) + stage_size_ <= weights.size(), "too few weights");
    for (int empties = 0; empties <= 64; ++empties)
        for (int i = 0; i < kFeatures; i += kGroup)
            tables_[empties][i / kGroup] = &weights_[stages[empties] + group_start(i)];
}

}  // namespace lilyflip
