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

    require(layers.size() == 65 * (kInputs + 2) * kHidden, "wrong number of weights");
    for (const int weight : layers) require(std::abs(weight) <= kLargestWeight, "a weight is too large");
    for (int empties = 0; empties <= 64; ++empties)
        for (int unit = 0; unit < kHidden; ++unit) {
            const auto weight = [&](int line) { return layers[(empties * (kInputs + 2) + line) * kHidden + unit]; };
            const int part = unit / kSumLanes, lane = unit % kSumLanes;
            Layers& here = layers_[empties];
            for (int pair = 0; pair < kInputs / 2; ++pair)
                here.hidden[pair][part][lane] = (weight(2 * pair) & 0xFFFF) | weight(2 * pair + 1) << 16;
            here.biases[part][lane] = weight(kInputs);
            here.outputs[part][lane] = weight(kInputs + 1);
        }
}

}  // namespace lilyflip
