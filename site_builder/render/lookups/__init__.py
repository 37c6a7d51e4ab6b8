"""Answers worked out in advance, so that the map's and the planner's scripts only look them up.

In all of them a side is 0 or 1, in the map's order, and a sector is its index. None is public.
"""
