// The network's first layer in both directions, as native/fitting.hpp has it for the processor. A warp has a board.
#pragma once

#include "evaluation.cuh"

// A thread for each board: notes the rows that it uses, and writes the inputs that need no rows.
__global__ void look(Weights weights, const Bits* boards, int count, Seen* seen, float4* inputs) {
    const int board = blockIdx.x * kThreads + threadIdx.x;
    if (board >= count) return;
    const Position at = position_of(boards[2 * board], boards[2 * board + 1]);
    see(at, seen[board]);
    seen[board].rows[kViews][0] = at.empties();
    inputs[board * kInputs / 4 + kLanes] =
        make_float4(rough_score(weights, at), 8 * __popcll(at.legal), 8 * __popcll(at.other_legal), 0);
}

__global__ void forward(const unsigned* rows, const Seen* seen, int count, float4* inputs) {
    const int board = (blockIdx.x * kThreads + threadIdx.x) / kLanes;
    if (board >= count) return;
    const unsigned part = pooled(rows, seen[board], seen[board].rows[kViews][0]);
    inputs[board * kInputs / 4 + threadIdx.x % kLanes] =
        make_float4(part & 255, part >> 8 & 255, part >> 16 & 255, part >> 24);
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
    const int empties = used.rows[kViews][0];
    const float4 slope = inputs[board * kInputs / 4 + lane];
    float4 total{};
#pragma unroll
    for (int view = 0; view < kViews; ++view) {
        const unsigned sum = view_sum(rows, used, view, empties);
        const auto unclipped = [sum](int byte) { return (sum >> 8 * byte & 255) - kSumZero < kFullyOn; };
        const float4 passed =
            make_float4(slope.x * unclipped(0), slope.y * unclipped(1), slope.z * unclipped(2), slope.w * unclipped(3));
#pragma unroll
        for (int shape = 0; shape < kShapes; ++shape) add_to(gradients[used.rows[view][shape] * kLanes + lane], passed);
        total = make_float4(total.x + passed.x, total.y + passed.y, total.z + passed.z, total.w + passed.w);
    }
    add_to(gradients[empties * kLanes + lane], total);
}
