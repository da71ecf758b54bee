// The core as one translation unit, so that its parts inline into each other.
#include "alpha_beta.cpp"
#include "endgame.cpp"
#include "evaluation.cpp"
#include "ordering.cpp"
#include "parallel.cpp"
#include "pruning.cpp"
#include "search.cpp"
#include "table.cpp"
