"""Makes a playable map from a hex grid, named points or polygons."""
