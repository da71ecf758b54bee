// The network that corrects the rough evaluation. kernel/python/network.py is the same in plain words and Python.
#pragma once

#include <algorithm>
#include <span>

#include "indexer.hpp"
#include "large_array.hpp"

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

namespace lilyflip {

class Network {
public:
    static constexpr int kShapes = 8, kViews = 8, kWidth = 128, kHidden = 32;
    static constexpr int kInputs = kWidth + 4;
    // Nine rows of weights up to 28 fit a byte, and so do eight views of activations up to 31.
    static constexpr int kRowZero = 14, kSumZero = (kShapes + 1) * kRowZero, kFullyOn = 31;
    static constexpr int kLargestWeight = 1023, kHiddenLimit = 8191;

    struct alignas(kWidth) Row {
        using Bytes = std::uint8_t __attribute__((vector_size(kVectorBytes)));
        static constexpr int kParts = kWidth / kVectorBytes;
        Bytes parts[kParts];
    };
    // For each shape and then each view: where its row lies in the shape's table, in units of kStride bytes.
    using Places = std::array<std::uint16_t, kShapes * kViews>;
    using Inputs = std::array<std::int16_t, kInputs>;

    // `patterns` is each shape in each view. The first `move_shapes` also see who can move to an empty square.
    Network(const Patterns& patterns, int move_shapes, std::span<const std::uint8_t> rows,
            std::span<const std::int16_t> layers);

    int correction(Board board, Bits legal, Bits other_legal, int rough) const {
        const int empties = count(board.empty());
        const Row pooled = pool(rows_.data(), places(board, legal, other_legal), empties, [](int, const Row&) {});
        const Inputs given = inputs(pooled, legal, other_legal, rough);
        const Layers& layers = layers_[empties];

        Sums sums[kSumParts] = {};
        for (int pair = 0; pair < kInputs / 2; ++pair) {
            std::int32_t both;
            std::memcpy(&both, &given[2 * pair], sizeof both);
#pragma GCC unroll 8
            for (int part = 0; part < kSumParts; ++part)
                sums[part] += dot_pairs(Sums{} + both, layers.hidden[pair][part]);
        }
        Sums terms{};
        for (int part = 0; part < kSumParts; ++part) {
            Sums hidden = (sums[part] >> 6) + layers.biases[part];
            hidden = hidden > 0 ? hidden : 0;
            terms += (hidden < kHiddenLimit ? hidden : kHiddenLimit) * layers.outputs[part];
        }
        int total = 512;
        for (int lane = 0; lane < kSumLanes; ++lane) total += terms[lane];
        return total >> 10;
    }

    // The steps of `correction`, which training takes with rows of its own.

    // A digit is 1 for the mover's disc and 2 for the opponent's. In a shape that sees moves those are 4 and 5, and an
    // empty square has 1 if the mover can play there, plus 2 if the opponent can.
    Places places(Board board, Bits legal, Bits other_legal) const {
        const auto filled = ones_(~board.empty());
        return (filled + ones_(board.other) + (filled * 3 + ones_(legal) + ones_(other_legal) * 2).masked(sees_moves_))
            .listed();
    }

    // Adds up each view's rows and shows the sum to `watch`. Returns the total of the views' activations.
    template <class Watch>
    Row pool(const Row* rows, const Places& places, int empties, Watch watch) const {
        Row pooled{};
#pragma GCC unroll 8
        for (int view = 0; view < kViews; ++view) {
            Row sum = rows[empties];
#pragma GCC unroll 8
            for (int shape = 0; shape < kShapes; ++shape) {
                const char* table = reinterpret_cast<const char*>(rows + first_rows_[shape]);
                const Row& row = *reinterpret_cast<const Row*>(table + places[shape * kViews + view] * kStride);
#pragma GCC unroll 8
                for (int part = 0; part < Row::kParts; ++part) sum.parts[part] += row.parts[part];
            }
            watch(view, sum);
#pragma GCC unroll 8
            for (int part = 0; part < Row::kParts; ++part) {
                constexpr std::uint8_t kLow = kSumZero, kHigh = kSumZero + kFullyOn;
                const Row::Bytes raised = sum.parts[part] > kLow ? sum.parts[part] : kLow;
                pooled.parts[part] += (raised < kHigh ? raised : kHigh) - kLow;
            }
        }
        return pooled;
    }

    static Inputs inputs(const Row& pooled, Bits legal, Bits other_legal, int rough) {
        using Half = std::uint8_t __attribute__((vector_size(kVectorBytes / 2)));
        Inputs given;
        for (int at = 0; at < kWidth; at += sizeof(Half)) {
            Half narrow;
            std::memcpy(&narrow, reinterpret_cast<const char*>(&pooled) + at, sizeof narrow);
            const auto wide = __builtin_convertvector(narrow, Indexes<16>::Lanes);
            std::memcpy(&given[at], &wide, sizeof wide);
        }
        given[kWidth] = static_cast<std::int16_t>(rough);
        given[kWidth + 1] = static_cast<std::int16_t>(8 * count(legal));
        given[kWidth + 2] = static_cast<std::int16_t>(8 * count(other_legal));
        given[kWidth + 3] = 0;
        keep_in_memory(given);
        return given;
    }

    std::size_t row_number(const Places& places, int shape, int view) const {
        return first_rows_[shape] + places[shape * kViews + view] * kStride / kWidth;
    }
    std::size_t row_count() const { return rows_.size(); }

private:
    // A row's place must fit 16 bits.
    static constexpr std::size_t kStride = kWidth / 8;
    using Sums = std::int32_t __attribute__((vector_size(kVectorBytes)));
    static constexpr int kSumLanes = kVectorBytes / 4, kSumParts = kHidden / kSumLanes;

    struct Layers {
        Sums hidden[kInputs / 2][kSumParts];
        Sums biases[kSumParts];
        Sums outputs[kSumParts];
    };

    // Each lane holds two 16-bit numbers. Multiplies the low ones and the high ones, and adds the products.
    static Sums dot_pairs(Sums a, Sums b) {
#if defined(__AVX2__)
        return (Sums)_mm256_madd_epi16((__m256i)a, (__m256i)b);
#elif defined(__SSE2__)
        return (Sums)_mm_madd_epi16((__m128i)a, (__m128i)b);
#elif defined(__wasm_simd128__)
        return (Sums)wasm_i32x4_dot_i16x8((v128_t)a, (v128_t)b);
#else
        return (a << 16 >> 16) * (b << 16 >> 16) + (a >> 16) * (b >> 16);
#endif
    }

    Indexer<kShapes * kViews> ones_;
    Indexes<kShapes * kViews> sees_moves_{};
    std::array<std::size_t, kShapes> first_rows_;
    LargeArray<Row> rows_;           // one for each number of empties, and then each shape's table
    LargeArray<Layers> layers_{65};  // by empties
};

}  // namespace lilyflip
