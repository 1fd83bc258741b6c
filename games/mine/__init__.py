"""Emerald Mine: teams dig for shards by guessing each other's sketches."""
