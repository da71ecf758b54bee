// A guess at how large an endgame's tree is after a move. Trying the smallest first makes cut-offs cheap.
#pragma once

#include "moves.hpp"
#include "tuning.hpp"

namespace lilyflip {

// From the board that the move leaves, where `own` has the replies. A `Set` is `Bits`, or a vector of them.
template <class Set>
Set tree_size(Set own, Set other, Set replies) {
    const Set exposed = other & spread(~(own | other));
    const Set unanchored = kEdges & spread(kCorners) & ~(other & spread(other & kCorners));
    return count(replies) * tuning::kReplyCost + count(replies & kEdges) * tuning::kEdgeReplyCost +
           count(replies & kCorners) * tuning::kCornerReplyCost + count(exposed) * tuning::kExposedCost +
           count(unanchored) * tuning::kUnanchoredCost;
}

}  // namespace lilyflip
