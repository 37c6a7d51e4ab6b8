"""Turns an SVG into a PNG, lettered in any script."""
