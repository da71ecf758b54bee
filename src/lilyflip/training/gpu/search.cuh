// Plain alpha-beta, a search to a thread. Each turn of its loop makes one move, so that a warp's threads keep in step.
#pragma once

#include "evaluation.cuh"

constexpr int kDeepest = 16, kMostMoves = 40;
constexpr Bits kCorners = 0x8100000000000081, kBesideCorners = 0x42C300000000C342;
// Moves are ranked from this depth, and with the network from the next.
constexpr int kRankingDepth = 2, kSolverRankingDepth = 5;
constexpr int kReplyCost = 3;

struct Node {
    Bits own, other, untried, unranked;
    int alpha, beta, best, best_move, move, ranked;
    bool passed;            // whether the parent's mover moves here too
    int ranks[kMostMoves];  // each a promise times 64, plus a square

    __device__ void enter(const Position& at, int low, int high, bool after_pass, bool ranking) {
        own = at.own, other = at.other, untried = at.legal;
        unranked = ranking && __popcll(at.legal) > 1 ? at.legal : 0;
        alpha = low, beta = high, best = -kInfinity, ranked = 0, passed = after_pass;
    }

    // Every move once to rank it, and then each again, best first, to search it.
    __device__ int next_square() {
        if (unranked) {
            const int square = __ffsll(unranked) - 1;
            unranked &= unranked - 1;
            return square;
        }
        if (ranked) {
            int top = 0;
            for (int place = 1; place < ranked; ++place) top = ranks[place] > ranks[top] ? place : top;
            move = ranks[top] & 63;
            ranks[top] = ranks[--ranked];
        } else {
            const Bits corners = untried & kCorners, safe = untried & ~kBesideCorners;
            move = __ffsll(corners ? corners : safe ? safe : untried) - 1;
        }
        untried ^= Bits{1} << move;
        return move;
    }
};

__device__ inline int final_score(const Position& at) {
    const int margin = __popcll(at.own) - __popcll(at.other);
    return kDisc * (margin > 0 ? margin + at.empties() : margin < 0 ? margin - at.empties() : 0);
}

// Writes each board's score and best move. Each has a move. `taken` counts the boards handed out, from 0.
// The network is skipped for a rough score that is more than `doubt` outside the window.
template <bool kSolving>
__global__ void __launch_bounds__(kThreads, 4)
    search(Weights weights, const Bits* boards, int count, int depth, int doubt, int* taken, long long* found) {
    constexpr int kRanking = kSolving ? kSolverRankingDepth : kRankingDepth;
    Node path[kDeepest];
    int ply = -1, job = -1;
    while (true) {
        if (ply < 0 && job < count && (job = atomicAdd(taken, 1)) < count)
            path[ply = 0].enter(position_of(boards[2 * job], boards[2 * job + 1]), -kInfinity, kInfinity, false,
                                depth >= kRanking);
        const bool busy = ply >= 0;
        if (!__any_sync(kWarp, busy)) return;

        // 1. Make a move, and score it for its mover if it is to be ranked or ends a line.
        Node& node = path[max(ply, 0)];
        const int left = depth - ply;
        Position after{};
        bool ranking = false, passed = false, ends = false, wanted = false;
        int square = 0, score = 0;
        if (busy) {
            ranking = node.unranked;
            square = node.next_square();
            const Bits placed = Bits{1} << square, flipped = Rules::flips(node.own, node.other, placed);
            after = position_of(node.other ^ flipped, node.own ^ flipped ^ placed);
            if ((passed = !after.legal)) after = after.passed();
            ends = left == 1 || !after.legal;
            if (!after.legal) {
                score = final_score(after);
            } else if (!kSolving && (ranking || ends)) {
                score = rough_score(weights, after);
                const int movers = passed ? score : -score;
                wanted = node.alpha - doubt <= movers && (ranking ? left > kRanking : movers <= node.beta + doubt);
            }
        }
        if (!kSolving) score = refined_score(weights, after, score, wanted);
        if (!passed) score = -score;
        if (!busy) continue;

        // 2. Note its rank, or go down to the position after it, or carry its score up.
        if (ranking) {
            const int replies = passed ? 0 : __popcll(after.legal) + __popcll(after.legal & kCorners);
            node.ranks[node.ranked++] = (score - kReplyCost * replies) * 64 + square;
        } else if (!ends) {
            path[++ply].enter(after, passed ? node.alpha : -node.beta, passed ? node.beta : -node.alpha, passed,
                              left > kRanking);
        } else {
            for (; ply >= 0; --ply) {
                Node& above = path[ply];
                if (score > above.best) above.best = score, above.best_move = above.move;
                above.alpha = max(above.alpha, score);
                if (above.alpha < above.beta && above.untried) break;
                score = above.passed ? above.best : -above.best;
            }
            if (ply < 0) found[2 * job] = path[0].best, found[2 * job + 1] = path[0].best_move;
        }
    }
}
