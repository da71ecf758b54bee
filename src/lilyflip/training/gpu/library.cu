// What library.py calls. Each function queues its work on a stream, and returns CUDA's error code.
#include "first_layer.cuh"
#include "search.cuh"

static int blocks_for(int threads) { return threads / kThreads + 1; }

extern "C" int run_search(cudaStream_t stream, const Weights* weights, const Bits* boards, int count, int depth,
                          int solving, int doubt, int* taken, long long* found) {
    if (depth < 1 || depth > kDeepest) return cudaErrorInvalidValue;
    // A thread takes several boards in turn, so that a warp seldom waits for one long search.
    constexpr int kBoardsEach = 8;
    const auto kernel = solving ? search<true> : search<false>;
    kernel<<<blocks_for(count / kBoardsEach), kThreads, 0, stream>>>(*weights, boards, count, depth, doubt, taken,
                                                                     found);
    return cudaGetLastError();
}

extern "C" int run_forward(cudaStream_t stream, const Weights* weights, const unsigned* rows, const Bits* boards,
                           int count, Seen* seen, float4* inputs) {
    look<<<blocks_for(count), kThreads, 0, stream>>>(*weights, boards, count, seen, inputs);
    forward<<<blocks_for(count * kLanes), kThreads, 0, stream>>>(rows, seen, count, inputs);
    return cudaGetLastError();
}

extern "C" int run_backward(cudaStream_t stream, const unsigned* rows, const Seen* seen, int count,
                            const float4* inputs, float4* gradients) {
    backward<<<blocks_for(count * kLanes), kThreads, 0, stream>>>(rows, seen, count, inputs, gradients);
    return cudaGetLastError();
}
