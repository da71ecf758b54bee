// The network's first layer in both directions, as native/fitting.hpp has it for the processor. A warp has a board.
#pragma once

#include "evaluation.cuh"

// A thread for each board: notes the rows that it uses, and writes the inputs that need no rows.
__global__ void look(Weights weights, const Bits* boards, int count, Seen* seen, float4* inputs) {
    const int board = blockIdx.x * kThreads + threadIdx.x;
    if (board >= count) return;
    const Position at = position_of(boards[2 * board], boards[2 * board + 1]);
    see(at, seen[board]);
    inputs[board * kInputs / 4 + kLanes] =
        make_float4(rough_score(weights, at), 8 * __popcll(at.legal), 8 * __popcll(at.other_legal), 0);
}

__global__ void forward(const unsigned* rows, const Seen* seen, int count, float4* inputs) {
    const int board = (blockIdx.x * kThreads + threadIdx.x) / kLanes;
    if (board >= count) return;
    int own[4];
    pool(rows, seen[board], own);
    inputs[board * kInputs / 4 + threadIdx.x % kLanes] = make_float4(own[0], own[1], own[2], own[3]);
}

__device__ inline void add_to(float4& sum, float4 more) {
    if (!more.x && !more.y && !more.z && !more.w) return;
#if __CUDA_ARCH__ >= 900
    atomicAdd(&sum, more);
#else
    atomicAdd(&sum.x, more.x), atomicAdd(&sum.y, more.y), atomicAdd(&sum.z, more.z), atomicAdd(&sum.w, more.w);
#endif
}

// Adds to the rows' gradients, from the inputs'.
__global__ void backward(const unsigned* rows, const Seen* seen, int count, const float4* inputs, float4* gradients) {
    const int board = (blockIdx.x * kThreads + threadIdx.x) / kLanes, lane = threadIdx.x % kLanes;
    if (board >= count) return;
    const Seen used = seen[board];
    const auto slopes = [&](int of) { return reinterpret_cast<const float*>(&inputs[board * kInputs / 4 + of]); };
    const float *plain = slopes(lane), *product = slopes(lane | kHalfLanes);
    unsigned sums[kViews];
#pragma unroll
    for (int view = 0; view < kViews; ++view) sums[view] = view_sum(rows, used, view);
    float4 total{};
#pragma unroll
    for (int view = 0; view < kViews; ++view) {
        const unsigned factors = partners(activations(sums[view ^ kViews / 2]));
        const auto slope = [&](int i) {
            const float whole =
                (lane < kHalfLanes) * plain[i] + product[i] * byte_of(factors, i) / (1 << kProductShift);
            return whole * (byte_of(activations(sums[view]), i) == byte_of(sums[view], i) - kSumZero);
        };
        const float4 passed = make_float4(slope(0), slope(1), slope(2), slope(3));
#pragma unroll
        for (int shape = 0; shape < kShapes; ++shape) add_to(gradients[used.rows[view][shape] * kLanes + lane], passed);
        total = make_float4(total.x + passed.x, total.y + passed.y, total.z + passed.z, total.w + passed.w);
    }
    add_to(gradients[used.empties * kLanes + lane], total);
}
