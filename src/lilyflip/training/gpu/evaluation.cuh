// The rules and the evaluation on a GPU. A thread has a position of its own, and a warp shares the network's work.
#pragma once

#include <cstdint>

#include "layout.h"  // the patterns and the units, which library.py writes

using Bits = unsigned long long;

constexpr unsigned kWarp = 0xFFFFFFFF;
constexpr int kLanes = 32, kThreads = 128;
constexpr unsigned kEachByte = 0x01010101, kSumZero = (kShapes + 1) * kRowZero;
static_assert(kWidth == 4 * kLanes && kHidden == kLanes && kShapes == 8, "a lane has 4 bytes of a row, and one unit");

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

// The number of each shape's row in each view. The spare view keeps lanes in different banks of shared memory.
struct alignas(16) Seen {
    std::uint16_t rows[kViews + 1][kShapes];
};

__device__ inline void see(const Position& at, Seen& seen) {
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
__device__ inline unsigned view_sum(const unsigned* rows, const Seen& seen, int view, int empties) {
    rows += threadIdx.x % kLanes;
    unsigned sum = __ldg(rows + empties * kLanes);
#pragma unroll
    for (int shape = 0; shape < kShapes; ++shape) sum += __ldg(rows + seen.rows[view][shape] * kLanes);
    return sum;
}

// This lane's four bytes of the total of the views' activations.
__device__ inline unsigned pooled(const unsigned* rows, const Seen& seen, int empties) {
    unsigned total = 0;
#pragma unroll
    for (int view = 0; view < kViews; ++view)
        total += __vminu4(__vsubus4(view_sum(rows, seen, view, empties), kSumZero * kEachByte), kFullyOn * kEachByte);
    return total;
}

// Adds four weights times four unsigned bytes.
__device__ inline int add_products(int sum, const short4* weights, unsigned bytes) {
    const int2 pairs = __ldg(reinterpret_cast<const int2*>(weights));
    asm("dp2a.lo.s32.u32 %0, %1, %3, %0; dp2a.hi.s32.u32 %0, %2, %3, %0;"
        : "+r"(sum)
        : "r"(pairs.x), "r"(pairs.y), "r"(bytes));
    return sum;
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
        const auto owned = [owner](int value) { return __shfl_sync(kWarp, value, owner); };
        const int empties = owned(at.empties());
        const unsigned part = pooled(weights.rows, seen[threadIdx.x - lane + owner], empties);
        const short4* layers = weights.layers + empties * (kLanes + 2) * kHidden + lane;
        const short4 extra = layers[kLanes * kHidden], last = layers[(kLanes + 1) * kHidden];
        int sum = extra.x * owned(rough) + extra.y * owned(8 * __popcll(at.legal)) +
                  extra.z * owned(8 * __popcll(at.other_legal));
#pragma unroll
        for (int from = 0; from < kLanes; ++from)
            sum = add_products(sum, layers + from * kHidden, __shfl_sync(kWarp, part, from));
        const int total = __reduce_add_sync(kWarp, max(0, min((sum >> 6) + last.x, kHiddenLimit)) * last.y);
        if (lane == owner) score = clamped(rough + ((total + 512) >> 10));
    }
    __syncwarp();
    return score;
}
