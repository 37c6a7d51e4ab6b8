"""The map's inks. It is a sheet of paper, so they stay the same in dark mode."""

import math

PAPER = "#f4ecd4"
INK = "#2b2620"
PENCIL = "#6f6450"
SEA = "#bdd0cc"
SHALLOWS = "#dfe8dc"
SEA_INK = "#3c6470"
SAND = "#e9c46a"
WARNING = "#ffc933"

LABEL_FONT = "'Sitrep Label',sans-serif"
DISPLAY_FONT = "'Sitrep Display',serif"


def mixed(colour: str, other: str, share: float) -> str:
    """`colour`, moved `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def as_ink(colour: str) -> str:
    """A side's colour, darkened if need be until it can be read on paper, and paper on it."""
    while (_luminance(PAPER) + 0.05) / (_luminance(colour) + 0.05) < 4.5:
        colour = mixed(colour, "#000000", 0.06)
    return colour


def wash_opacity(colour: str, strength: float) -> float:
    """Pale colours need laying on thicker than dark ones to show as much."""
    return round(strength * (1 + 1.6 * math.sqrt(_luminance(colour))), 2)


def _luminance(colour: str) -> float:
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return float(sum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True)))
