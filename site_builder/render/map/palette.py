"""The map's inks. It is a printed sheet, so they stay the same in a page's dark mode."""

import colorsys
import math
from dataclasses import dataclass
from functools import lru_cache

_LEGIBLE, _LEGIBLE_ON_DARK = 4.5, 7


@dataclass(frozen=True, slots=True)
class Palette:
    """Colours are `#rrggbb`. Terrain and owners' inks are fitted to `paper`, light or dark."""

    paper: str = "#f4ecd4"
    """Neutral land, the margins, and lettering on an owner's ink."""
    ink: str = "#2b2620"
    """Names, coasts and fronts."""
    pencil: str = "#6f6450"
    """Borders."""
    sea: str = "#bdd0cc"
    """Also the table that cards lie on."""
    shallows: str = "#dfe8dc"
    sea_ink: str = "#3c6470"
    sand: str = "#e9c46a"
    """Beaches."""
    warning: str = "#ffc933"
    """What is cut off, fought over, or the reader's own."""
    choice: str = "#16457e"
    """The chosen sector, and its route of supply."""
    heading_font: str = "display"
    """NAME, of the family "Sitrep Name": `fonts/NAME.ttf` and `static/fonts/NAME.woff2`."""
    surveyed: bool = True
    """Whether it has a survey's compass, grid and graduated frame."""

    @property
    def is_dark(self) -> bool:
        return _luminance(self.paper) < _luminance(self.ink)

    @property
    def heading_family(self) -> str:
        return f"'Sitrep {self.heading_font.title()}',serif"

    def ink_of(self, colour: str) -> str:
        """A colour, changed if need be until it can be read on the paper, and the paper on it."""
        if self.is_dark:
            return _against(self.tint_of(colour), self.paper, "#ffffff", _LEGIBLE_ON_DARK)
        return _against(colour, self.paper, "#000000", _LEGIBLE)

    def tint_of(self, colour: str) -> str:
        """The wash on an owner's land. A dark or dull colour is lifted, or it would only muddy."""
        hue, _, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(colour[1:])))
        lightness, saturation = 0.5, min(0.78, max(saturation, min(0.3, 3 * saturation)))
        if 0.12 < hue < 0.54:  # Yellows, greens and cyans glare.
            lightness = 0.4
        elif 0.56 < hue < 0.7:  # Blues turn grey on a warm paper.
            lightness, saturation = 0.6, min(1, 1.7 * saturation)
        lifted = colorsys.hls_to_rgb(hue, lightness, saturation)
        return "#" + bytes(round(255 * c) for c in lifted).hex()


STAFF_MAP = Palette()
LABEL_FONT = "'Sitrep Label',sans-serif"


def mixed(colour: str, other: str, share: float) -> str:
    """`colour`, moved `share` of the way to `other`."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def as_ink(colour: str) -> str:
    """An owner's colour, darkened if need be until light text can be read on it."""
    return STAFF_MAP.ink_of(colour)


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def _against(colour: str, ground: str, extreme: str, least: float) -> str:
    steps = (mixed(colour, extreme, step / 25) for step in range(25))
    return next((step for step in steps if contrast(step, ground) >= least), extreme)


@lru_cache(maxsize=1024)
def _luminance(colour: str) -> float:
    channels = (value / 255 for value in bytes.fromhex(colour[1:]))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return math.fsum(w * c for w, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))
