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
    static constexpr int kShapes = 10, kViews = 8, kWidth = 128, kHalf = kWidth / 2, kHidden = 32;
    static constexpr int kInputs = kWidth + 4, kLines = kInputs + kHidden + 4;
    // A view's sum is a byte that wraps round, with zero in the middle. Eight views' activations fit a byte too.
    static constexpr int kRowZero = 14, kSumZero = 128, kFullyOn = 31, kProductShift = 4;
    static constexpr int kLargestWeight = 2047, kHiddenLimit = 8191;
#if defined(__AVX512BW__)
    static constexpr int kBytes = 64;
#else
    static constexpr int kBytes = kVectorBytes;
#endif

    struct alignas(kWidth) Row {
        using Bytes = std::uint8_t __attribute__((vector_size(kBytes)));
        static constexpr int kParts = kWidth / kBytes;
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
        Inputs given = pool(rows_.data(), places(board, legal, other_legal), empties, [](int, int, Row::Bytes) {});
        complete(given, legal, other_legal, rough);
        const Layers& layers = layers_[empties];

        Sums terms{};
        const Units first = layers.first.units(given.data(), 6, terms);
        Sums paired[kSumParts / 2];
        for (int part = 0; part < kSumParts / 2; ++part)
            paired[part] = first.parts[part] | first.parts[part + kSumParts / 2] << 16;
        keep_in_memory(paired);
        layers.second.units(paired, 8, terms);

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

    // Adds up each view's rows, and shows each part of the sum to `watch`. The first half of the activations are added
    // over the views. Each of the others is first multiplied by one of the first half, in the same corner's other view.
    template <class Watch>
    Inputs pool(const Row* rows, const Places& places, int empties, Watch watch) const {
        constexpr int kParts = Row::kParts / 2;
        Row::Bytes plain[kParts] = {};
        Words evens[kParts] = {}, odds[kParts] = {};
#pragma GCC unroll 1
        for (int view = 0; view < kViews / 2; ++view) {
            const Row one = activations(rows, places, empties, view, watch);
            const Row two = activations(rows, places, empties, view + kViews / 2, watch);
#pragma GCC unroll 4
            for (int part = 0; part < kParts; ++part) {
                plain[part] += one.parts[part] + two.parts[part];
                const Words a = (Words)one.parts[part], b = (Words)two.parts[kParts + part];
                const Words c = (Words)two.parts[part], d = (Words)one.parts[kParts + part];
                evens[part] += (a & 255) * (b & 255) + (c & 255) * (d & 255);
                odds[part] += (a >> 8) * (b >> 8) + (c >> 8) * (d >> 8);
            }
        }
        Inputs given;
#pragma GCC unroll 4
        for (int part = 0; part < kParts; ++part) {
            const auto put = [&](int unit, Words words) {
                std::memcpy(&given[place_of(part * kBytes + unit)], &words, sizeof words);
            };
            constexpr std::uint16_t kRounding = 1 << (kProductShift - 1);
            put(0, (Words)plain[part] & 255);
            put(1, (Words)plain[part] >> 8);
            put(kHalf, (evens[part] + kRounding) >> kProductShift);
            put(kHalf + 1, (odds[part] + kRounding) >> kProductShift);
        }
        return given;
    }

    static void complete(Inputs& given, Bits legal, Bits other_legal, int rough) {
        given[kWidth] = static_cast<std::int16_t>(rough);
        given[kWidth + 1] = static_cast<std::int16_t>(8 * count(legal));
        given[kWidth + 2] = static_cast<std::int16_t>(8 * count(other_legal));
        given[kWidth + 3] = 0;
        keep_in_memory(given);
    }

    // Where an input lies in `Inputs`. Even units come before odd ones, because vectors widen bytes most easily so.
    static constexpr int place_of(int input) { return input < kWidth ? input % 2 * kHalf + input / 2 : input; }

    std::size_t row_number(const Places& places, int shape, int view) const {
        return first_rows_[shape] + places[shape * kViews + view] * kStride / kWidth;
    }
    std::size_t row_count() const { return rows_.size(); }

private:
    // A row's place must fit 16 bits.
    static constexpr std::size_t kStride = kWidth / 8;
    using Sums = std::int32_t __attribute__((vector_size(kBytes)));
    static constexpr int kSumLanes = kBytes / 4, kSumParts = kHidden / kSumLanes;

    using Words = std::uint16_t __attribute__((vector_size(kBytes)));
    struct Units {
        Sums parts[kSumParts];
    };

    template <int kPairs>
    struct Layer {
        Sums weights[kPairs][kSumParts], biases[kSumParts], outputs[kSumParts];

        // Takes pairs of 16-bit inputs. Returns the units' activations, and adds their outputs to `terms`.
        Units units(const void* inputs, int shift, Sums& terms) const {
            Units sums = {};
            for (int pair = 0; pair < kPairs; pair += 2) {
                std::int32_t one, two;
                std::memcpy(&one, static_cast<const char*>(inputs) + 4 * pair, 4);
                std::memcpy(&two, static_cast<const char*>(inputs) + 4 * pair + 4, 4);
#pragma GCC unroll 8
                for (int part = 0; part < kSumParts; ++part)
                    sums.parts[part] +=
                        dot_pairs(Sums{} + one, weights[pair][part]) + dot_pairs(Sums{} + two, weights[pair + 1][part]);
            }
#pragma GCC unroll 8
            for (int part = 0; part < kSumParts; ++part) {
                Sums unit = (sums.parts[part] >> shift) + biases[part];
                unit = unit > 0 ? unit : 0;
                sums.parts[part] = unit < kHiddenLimit ? unit : kHiddenLimit;
                terms += dot_pairs(sums.parts[part], outputs[part]);
            }
            return sums;
        }
    };

    struct Layers {
        Layer<kInputs / 2> first;
        Layer<kHidden / 2> second;  // a pair is a unit, and the one half of the units later
    };

    template <class Watch>
    [[gnu::always_inline]] Row activations(const Row* rows, const Places& places, int empties, int view,
                                           Watch watch) const {
        Row sum = rows[empties];
#pragma GCC unroll 8
        for (auto& part : sum.parts) part += static_cast<std::uint8_t>(kSumZero - (kShapes + 1) * kRowZero);
#pragma GCC unroll 10
        for (int shape = 0; shape < kShapes; ++shape) {
            const char* table = reinterpret_cast<const char*>(rows + first_rows_[shape]);
            const Row& row = *reinterpret_cast<const Row*>(table + places[shape * kViews + view] * kStride);
#pragma GCC unroll 8
            for (int part = 0; part < Row::kParts; ++part) sum.parts[part] += row.parts[part];
        }
#pragma GCC unroll 8
        for (int part = 0; part < Row::kParts; ++part) {
            watch(view, part, sum.parts[part]);
            constexpr std::uint8_t kLow = kSumZero, kHigh = kSumZero + kFullyOn;
            const Row::Bytes raised = sum.parts[part] > kLow ? sum.parts[part] : kLow;
            sum.parts[part] = (raised < kHigh ? raised : kHigh) - kLow;
        }
        return sum;
    }

    // Each lane holds two 16-bit numbers. Multiplies the low ones and the high ones, and adds the products.
    static Sums dot_pairs(Sums a, Sums b) {
#if defined(__AVX512BW__)
        return (Sums)_mm512_madd_epi16((__m512i)a, (__m512i)b);
#elif defined(__AVX2__)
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
