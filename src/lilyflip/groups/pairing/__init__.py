"""Pair everyone: who meets whom, a class's rounds and their results, and the standings."""
