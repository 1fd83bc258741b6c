"""Randomness that is part of a game's state, so that a saved game goes on the same way."""

from random import Random

from msgspec import Struct


class Dice(Struct):
    seed: int
    rolls: int = 0

    def roll(self) -> Random:
        self.rolls += 1
        return self.fixed(f"roll {self.rolls}")

    def fixed(self, purpose: str) -> Random:
        """The same numbers for the same purpose, whenever they are asked for."""
        return Random(f"{self.seed} {purpose}")
