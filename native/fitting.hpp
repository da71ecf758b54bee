// The inner loops of training. A board is two words: the mover's discs, and the opponent's.
#pragma once

#include "evaluation.hpp"

namespace lilyflip::fitting {

inline Board board_at(const Bits* boards, std::size_t i) { return {boards[2 * i], boards[2 * i + 1] & ~boards[2 * i]}; }

// For one stage of the pattern tables: adds each board's error to the sum of every weight that it uses, and returns
// the total squared error.
inline double sum_errors(const PatternTables& tables, const Bits* boards, std::span<const float> targets,
                         const float* weights, double* sums) {
    double squares = 0;
    for (std::size_t i = 0; i < targets.size(); ++i) {
        const Board board = board_at(boards, i);
        const auto features =
            tables.features(tables.contents(board), count(board.empty()), moves(board), moves(board.passed()));
        float parts[4] = {-targets[i]};  // four sums, so that additions need not wait for each other
        for (int f = 0; f < kFeatures; ++f) parts[f % 4] += weights[tables.group_start(f) + features[f]];
        const double error = -(parts[0] + parts[1] + parts[2] + parts[3]);
        for (int f = 0; f < kFeatures; ++f) sums[tables.group_start(f) + features[f]] += error;
        squares += error * error;
    }
    return squares;
}

// The network's first layer, on batches of up to `capacity` boards, with rows that change from batch to batch.
class FirstLayer {
public:
    FirstLayer(const Evaluator& evaluator, std::size_t capacity)
        : evaluator_(evaluator),
          network_(evaluator.network.value()),
          rows_(network_.row_count()),
          used_(kTables * capacity),
          sums_(capacity) {}

    // Writes each board's inputs to the next layer.
    void forward(std::span<const std::uint8_t> rows, const Bits* boards, std::size_t size, float* inputs) {
        require(rows.size() == rows_.size() * kWidth && size <= sums_.size(), "the arrays' sizes do not match");
        std::memcpy(rows_.data(), rows.data(), rows.size());
        size_ = size;
        for (std::size_t i = 0; i < size; ++i) {
            const Board board = board_at(boards, i);
            const Bits legal = moves(board), other_legal = moves(board.passed());
            const auto places = network_.places(board, legal, other_legal);
            const int empties = count(board.empty());
            for (int shape = 0; shape < Network::kShapes; ++shape)
                for (int view = 0; view < kViews; ++view) {
                    const auto row = static_cast<std::uint32_t>(network_.row_number(places, shape, view));
                    __builtin_prefetch(&rows_[used_[shape * size + i][view] = row]);
                }
            used_[Network::kShapes * size + i].fill(empties);
            const int rough = evaluator_.rough(board, legal, other_legal);
            auto given = network_.pool(rows_.data(), places, empties, [&](int view, int part, Network::Row::Bytes sum) {
                std::memcpy(&sums_[i][view][part * sizeof sum], &sum, sizeof sum);
            });
            Network::complete(given, legal, other_legal, rough);
            for (int input = 0; input < Network::kInputs; ++input)
                inputs[i * Network::kInputs + input] = given[Network::place_of(input)];
        }
    }

    // Adds to the rows' gradients, from the last inputs'.
    void backward(std::span<const float> inputs, std::span<float> rows) const {
        require(inputs.size() == size_ * Network::kInputs && rows.size() == rows_.size() * kWidth,
                "the arrays' sizes do not match");
        for (std::size_t i = 0; i < size_; ++i)
            for (int view = 0; view < kViews; ++view) {
                const auto slopes =
                    view_slopes(sums_[i][view], sums_[i][view ^ kViews / 2], &inputs[i * Network::kInputs]);
                for (std::size_t table = 0; table < kTables; ++table) {
                    float* row = &rows[used_[table * size_ + i][view] * kWidth];
                    for (std::size_t unit = 0; unit < kWidth; ++unit) row[unit] += slopes[unit];
                }
            }
    }

private:
    static constexpr int kViews = Network::kViews;
    static constexpr std::size_t kTables = Network::kShapes + 1, kWidth = Network::kWidth, kHalf = Network::kHalf;
    using Sums = std::array<std::uint8_t, kWidth>;

    // The gradient of one view's sums. `partner` is the same corner's other view.
    static std::array<float, kWidth> view_slopes(const Sums& own, const Sums& partner, const float* inputs) {
        const auto activation = [](int sum) { return std::clamp(sum - Network::kSumZero, 0, Network::kFullyOn); };
        std::array<float, kWidth> slopes;
        for (std::size_t unit = 0; unit < kHalf; ++unit) {
            const float product = inputs[kHalf + unit] / (1 << Network::kProductShift);
            slopes[unit] = inputs[unit] + product * activation(partner[kHalf + unit]);
            slopes[kHalf + unit] = product * activation(partner[unit]);
        }
        for (std::size_t unit = 0; unit < kWidth; ++unit)
            slopes[unit] *= activation(own[unit]) == own[unit] - Network::kSumZero;
        return slopes;
    }

    const Evaluator& evaluator_;
    const Network& network_;
    LargeArray<Network::Row> rows_;
    LargeArray<std::array<std::uint32_t, kViews>> used_;  // row numbers, by table and then board
    LargeArray<std::array<Sums, kViews>> sums_;
    std::size_t size_ = 0;
};

}  // namespace lilyflip::fitting
