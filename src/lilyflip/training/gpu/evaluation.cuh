// The rules and the evaluation on a GPU. A thread has a position of its own, and a warp shares the network's work.
#pragma once

#include <cstdint>

#include "layout.h"  // the patterns and the units, which library.py writes

using Bits = unsigned long long;

constexpr unsigned kWarp = 0xFFFFFFFF;
constexpr int kLanes = 32, kThreads = 128;
constexpr unsigned kEachByte = 0x01010101;
constexpr int kHalfLanes = kLanes / 2;
static_assert(kWidth == 4 * kLanes && kHidden == kLanes, "a lane has 4 bytes of a row, and one unit");

struct Weights {
    const std::int8_t* tables;
    const int* stages;
    const unsigned* rows;
    const short4* layers;  // by empties, then four lines at a time, then unit
};

struct Position {
    Bits own, other, legal, other_legal;

    __device__ int empties() const { return 64 - __popcll(own | other); }
    __device__ Position passed() const { return {other, own, other_legal, legal}; }
};

template <int kStep>
__device__ Bits shifted(Bits bits) {
    if constexpr (kStep > 0) return bits << kStep;
    if constexpr (kStep < 0) return bits >> -kStep;
}

// The unbroken runs of opposing discs that start beside `from`, in one direction.
template <int kStep>
__device__ Bits runs(Bits from, Bits other) {
    if (kStep % 8) other &= 0x7E7E7E7E7E7E7E7E;
    const Bits pairs = other & shifted<kStep>(other);
    Bits found = other & shifted<kStep>(from);
    found |= other & shifted<kStep>(found);
    found |= pairs & shifted<2 * kStep>(found);
    return found | (pairs & shifted<2 * kStep>(found));
}

template <int... kSteps>
struct Directions {
    static __device__ Bits moves(Bits own, Bits other) {
        return (shifted<kSteps>(runs<kSteps>(own, other)) | ...) & ~(own | other);
    }
    static __device__ Bits flips(Bits own, Bits other, Bits placed) {
        return ((shifted<kSteps>(runs<kSteps>(placed, other)) & own ? runs<kSteps>(placed, other) : 0) | ...);
    }
};
using Rules = Directions<1, 7, 8, 9, -1, -7, -8, -9>;

__device__ inline Position position_of(Bits own, Bits other) {
    return {own, other, Rules::moves(own, other), Rules::moves(other, own)};
}

// 1 for the mover's disc, 2 for the opponent's.
__device__ inline unsigned digit(Bits own, Bits other, int square) {
    return (own >> square & 1) + 2 * (other >> square & 1);
}

__device__ inline int clamped(int score) { return max(-kMaxEstimate, min(score, kMaxEstimate)); }

__device__ inline int rough_score(const Weights& weights, const Position& at) {
    const std::int8_t* table = weights.tables + weights.stages[at.empties()];
    const int ply = at.empties() % 4 * kMobilities;
    int score = table[kOffsets[kPatternCount] + ply + min(__popcll(at.legal), kMobilities - 1)] +
                table[kOffsets[kPatternCount + 1] + ply + min(__popcll(at.other_legal), kMobilities - 1)];
#pragma unroll
    for (int pattern = 0; pattern < kPatternCount; ++pattern) {
        unsigned index = 0;
#pragma unroll
        for (int place = kLongest - 1; place >= 0; --place)
            if (const int square = kPatterns[pattern][place]; square >= 0)
                index = 3 * index + digit(at.own, at.other, square);
        score += table[kOffsets[pattern] + index];
    }
    return clamped(score);
}

// The number of each shape's row in each view. An odd number of words keeps lanes in different banks of shared memory.
struct alignas(4) Seen {
    std::uint16_t rows[kViews][kShapes], empties;
};

__device__ inline void see(const Position& at, Seen& seen) {
    seen.empties = at.empties();
#pragma unroll
    for (int view = 0; view < kViews; ++view)
#pragma unroll
        for (int shape = 0; shape < kShapes; ++shape) {
            unsigned index = 0;
#pragma unroll
            for (int place = kLongest - 1; place >= 0; --place) {
                const int square = kNetworkPatterns[shape * kViews + view][place];
                if (square < 0) continue;
                const unsigned disc = digit(at.own, at.other, square);
                index = shape >= kMoveShapes ? 3 * index + disc
                                             : 6 * index + (disc ? 3 + disc : digit(at.legal, at.other_legal, square));
            }
            seen.rows[view][shape] = kFirstRows[shape] + index;
        }
}

// This lane's four bytes of the sum of a view's rows.
__device__ inline unsigned view_sum(const unsigned* rows, const Seen& seen, int view) {
    rows += threadIdx.x % kLanes;
    unsigned sum =
        __vadd4(__ldg(rows + seen.empties * kLanes), (kSumZero - (kShapes + 1) * kRowZero & 255) * kEachByte);
#pragma unroll
    for (int shape = 0; shape < kShapes; shape += 2)
        sum = __vadd4(
            sum, __ldg(rows + seen.rows[view][shape] * kLanes) + __ldg(rows + seen.rows[view][shape + 1] * kLanes));
    return sum;
}

__device__ inline unsigned activations(unsigned sum) {
    return __vminu4(__vsubus4(sum, kSumZero * kEachByte), kFullyOn * kEachByte);
}

__device__ inline int byte_of(unsigned bytes, int place) { return bytes >> 8 * place & 255; }

// The whole warp calls this, for the activations that each lane's are multiplied by in the same corner's other view.
__device__ inline unsigned partners(unsigned other_view) {
    return __shfl_sync(kWarp, other_view, threadIdx.x % kLanes ^ kHalfLanes);
}

// The whole warp calls this, for each lane's four inputs to the hidden layers.
__device__ inline void pool(const unsigned* rows, const Seen& seen, int (&inputs)[4]) {
    unsigned plain = 0;
    int products[4] = {};
#pragma unroll
    for (int view = 0; view < kViews / 2; ++view) {
        const unsigned one = activations(view_sum(rows, seen, view));
        const unsigned two = activations(view_sum(rows, seen, view + kViews / 2));
        const unsigned for_one = partners(two), for_two = partners(one);
        plain += one + two;
#pragma unroll
        for (int i = 0; i < 4; ++i)
            products[i] += byte_of(one, i) * byte_of(for_one, i) + byte_of(two, i) * byte_of(for_two, i);
    }
#pragma unroll
    for (int i = 0; i < 4; ++i)
        inputs[i] = threadIdx.x % kLanes < kHalfLanes ? byte_of(plain, i)
                                                      : (products[i] + (1 << kProductShift) / 2) >> kProductShift;
}

// The whole warp calls this, and works out the network's score for each lane that wants it, one after another.
__device__ inline int refined_score(const Weights& weights, const Position& at, int rough, bool wanted) {
    __shared__ Seen seen[kThreads];
    const int lane = threadIdx.x % kLanes;
    if (wanted) see(at, seen[threadIdx.x]);
    __syncwarp();
    int score = rough;
    for (unsigned owners = __ballot_sync(kWarp, wanted); owners; owners &= owners - 1) {
        const int owner = __ffs(owners) - 1;
        const auto from = [](int source, int value) { return __shfl_sync(kWarp, value, source); };
        const Seen& used = seen[threadIdx.x - lane + owner];
        int inputs[4];
        pool(weights.rows, used, inputs);
        const short4* layers = weights.layers + used.empties * kLines / 4 * kHidden + lane;
        const short4 extra = layers[kLanes * kHidden], ends = layers[(kLines / 4 - 1) * kHidden];
        int sum = extra.x * from(owner, rough) + extra.y * from(owner, 8 * __popcll(at.legal)) +
                  extra.z * from(owner, 8 * __popcll(at.other_legal));
#pragma unroll
        for (int source = 0; source < kLanes; ++source) {
            const short4 each = layers[source * kHidden];
            sum += each.x * from(source, inputs[0]) + each.y * from(source, inputs[1]) +
                   each.z * from(source, inputs[2]) + each.w * from(source, inputs[3]);
        }
        const int first = max(0, min((sum >> 6) + ends.x, kHiddenLimit));
        sum = 0;
#pragma unroll
        for (int source = 0; source < kHidden; source += 4) {
            const short4 each = layers[(kInputs + source) / 4 * kHidden];
            sum += each.x * from(source, first) + each.y * from(source + 1, first) + each.z * from(source + 2, first) +
                   each.w * from(source + 3, first);
        }
        const int second = max(0, min((sum >> 8) + ends.z, kHiddenLimit));
        const int total = __reduce_add_sync(kWarp, first * ends.y + second * ends.w);
        if (lane == owner) score = clamped(rough + ((total + 512) >> 10));
    }
    __syncwarp();
    return score;
}
