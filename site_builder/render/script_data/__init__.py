"""Answers worked out in advance, so that scripts only look them up. None is public.

For the map and the planner, an owner is its place among the sides, and a sector is its index.
"""
