"""Whack-a-mole: thirty seconds alone, for the house. The server spawns and judges."""
