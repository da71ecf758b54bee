// Building the evaluator's tables, and checking that no index can leave them.
#include "evaluation.hpp"

#include <algorithm>
#include <stdexcept>

namespace lilyflip {

Evaluator::Evaluator(const std::vector<std::vector<int>>& patterns, const Offsets& offsets,
                     const std::array<std::uint32_t, 65>& stages, std::span<const std::int8_t> weights,
                     std::span<const Probe> probes)
    : rows_(8 * 256), weights_(weights.begin(), weights.end()), probes_(probes.begin(), probes.end()) {
    const auto require = [](bool holds, const char* problem) {
        if (!holds) throw std::invalid_argument(problem);
    };
    require(patterns.size() == kPatterns, "wrong number of patterns");
    require(probes.size() == 65 * 65, "wrong number of probes");
    for (int i = 0; i < 65 * 65; ++i)
        require(!probes[i].error || probes[i].depth < i % 65, "a probe is no shallower than its search");

    for (int i = 0; i < kFeatures; ++i) {
        std::size_t size = 4 * kMobilities;
        if (i < kPatterns) {
            require(patterns[i].size() <= 10, "a pattern has more than ten squares");
            size = 1;
            for (const int square : patterns[i]) {
                require(square >= 0 && square < 64, "a pattern leaves the board");
                for (int row = 0; row < 256; ++row)
                    if (row >> square % 8 & 1)
                        rows_[square / 8 * 256 + row].parts[i / kLanes][i % kLanes] += static_cast<std::uint16_t>(size);
                size *= 3;
            }
        }
        const auto group = offsets.begin() + (i - i % kGroup);
        const std::uint32_t start = *std::min_element(group, group + kGroup);
        require(offsets[i] - start + size <= 1 << 16, "a group's tables lie too far apart");
        group_starts_[i / kGroup] = start;
        origin_.parts[i / kLanes][i % kLanes] = static_cast<std::uint16_t>(offsets[i] - start);
        stage_size_ = std::max(stage_size_, offsets[i] + size);
    }
    for (int square = 0; square < 64; ++square) twos_[square] = ones(bit(square)) + ones(bit(square));
    require(*std::max_element(stages.begin(), stages.end()) + stage_size_ <= weights.size(), "too few weights");
    for (int empties = 0; empties <= 64; ++empties)
        for (int i = 0; i < kFeatures; i += kGroup)
            tables_[empties][i / kGroup] = &weights_[stages[empties] + group_start(i)];
}

}  // namespace lilyflip
