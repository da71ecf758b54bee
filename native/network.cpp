// Building the network, and checking that no index can leave its tables and no sum can overflow.
#include "network.hpp"

namespace lilyflip {

Network::Network(const Patterns& patterns, int move_shapes, std::span<const std::uint8_t> rows,
                 std::span<const std::int16_t> layers)
    : rows_(rows.size() / kWidth) {
    require(patterns.size() == kShapes * kViews, "wrong number of patterns");
    std::size_t row_count = 65;
    for (int shape = 0; shape < kShapes; ++shape) {
        first_rows_[shape] = row_count;
        std::size_t size = 0;
        for (int i = shape * kViews; i < (shape + 1) * kViews; ++i) {
            size = std::max(size, ones_.add_pattern(i, patterns[i], shape < move_shapes ? 6 : 3, kWidth / kStride));
            if (shape < move_shapes) sees_moves_.add(i, 0xFFFF);
        }
        row_count += size;
    }
    require(rows.size() == row_count * kWidth, "wrong number of rows");
    std::memcpy(rows_.data(), rows.data(), rows.size());

    require(layers.size() == 65 * kLines * kHidden, "wrong number of weights");
    for (const int weight : layers) require(std::abs(weight) <= kLargestWeight, "a weight is too large");
    for (int empties = 0; empties <= 64; ++empties)
        for (int unit = 0; unit < kHidden; ++unit) {
            const std::int16_t* next = &layers[empties * kLines * kHidden + unit];
            const int part = unit / kSumLanes, lane = unit % kSumLanes;
            int line = 0;
            const auto weight = [&]() -> int { return next[kHidden * line++]; };
            Layers& here = layers_[empties];
            std::array<int, kInputs> first;
            std::array<int, kHidden> second;
            for (int input = 0; input < kInputs; ++input) first[place_of(input)] = weight();
            for (int& each : second) each = weight();
            const auto paired = [](int low, int high) { return (low & 0xFFFF) | high << 16; };
            for (int pair = 0; pair < kInputs / 2; ++pair)
                here.first.weights[pair][part][lane] = paired(first[2 * pair], first[2 * pair + 1]);
            for (int pair = 0; pair < kHidden / 2; ++pair)
                here.second.weights[pair][part][lane] = paired(second[pair], second[pair + kHidden / 2]);
            for (Sums* each : {here.first.biases, here.first.outputs, here.second.biases, here.second.outputs})
                each[part][lane] = weight();
        }
}

}  // namespace lilyflip
