"""Draws any map. `drawing.MapArt` is the way in."""
