"""Who a learner plays: the ladder of Hop's levels and the pond's creatures, Match me, and the model of a learner."""
