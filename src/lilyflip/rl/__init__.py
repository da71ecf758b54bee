"""Reversi for reinforcement learning: a NumPy batch of games, and a PettingZoo environment."""

try:
    from lilyflip.rl.batch import PASS, Batch, State, encode
    from lilyflip.rl.environment import ReversiEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(f'lilyflip.rl needs {error.name}: pip install ".[rl]"', name=error.name) from None

__all__ = ["PASS", "Batch", "ReversiEnv", "State", "encode"]
