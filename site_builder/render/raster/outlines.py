"""Replaces an SVG's text with its outlines, wherever it goes beyond the shipped fonts.

Given more fonts, resvg would itself pile up Devanagari's letters, and draw boxes or nothing in a
line that mixes scripts.
"""

import re
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

from site_builder.render.raster import fonts, shaping
from site_builder.render.raster.png import BEYOND_LATIN_1

_SVG = "{http://www.w3.org/2000/svg}"
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}
_SHIPPED_FAMILY = re.compile(r"'Sitrep (\w+)'")
_Point = tuple[float, float]


def with_outlined_text(svg: str) -> tuple[str, list[Path]]:
    """The new SVG, and the fonts of its emoji, which stay text so that they keep their colours."""
    root, outlined = ElementTree.fromstring(svg), []
    emoji_fonts: set[Path] = set()

    def visit(element: Element, inherited: dict[str, str]) -> None:
        style = inherited | element.attrib
        if element.tag == f"{_SVG}text" and BEYOND_LATIN_1.search(text := element.text or ""):
            family = _SHIPPED_FAMILY.match(style.get("font-family", ""))
            runs = shaping.runs(text, family[1].lower() if family else "label")
            outlined.append(text)
            emoji_fonts.update(run.font.file for run in runs if run.font.is_emoji)
            _outline(element, runs, style)
        else:
            for child in element:
                visit(child, style)

    visit(root, {})
    if missing := fonts.missing_letters("".join(outlined)):
        fonts.warn_once(missing)
    return ElementTree.tostring(root, "unicode"), sorted(emoji_fonts)


def _outline(text: Element, runs: list[shaping.Run], style: dict[str, str]) -> None:
    """Turn a `<text>` into a group that looks as it should."""
    size, spacing = float(style["font-size"]), float(style.get("letter-spacing", 0))
    # Spacing would part the letters of a script that joins them.
    if any(len(run.glyphs) > 1 and _joins(run.text) for run in runs):
        spacing = 0
    text.tag, text.text = f"{_SVG}g", None
    pen, x = _Pen(), 0.0
    for run in runs:
        if run.font.is_emoji:
            own = {"font-family": f"'{run.font.family}'", "text-anchor": "start", "stroke": "none"}
            SubElement(text, f"{_SVG}text", own, x=f"{x:.2f}").text = run.text
        for glyph in run.glyphs:
            if not run.font.is_emoji:
                pen.origin = x + glyph.x * size, -glyph.y * size
                pen.scale = size / run.font.face.upem
                run.font.shaper.draw_glyph_with_pen(glyph.id, pen)
            x += glyph.advance * size + (spacing if glyph.advance else 0)
    SubElement(text, f"{_SVG}path", d="".join(pen.steps))
    natural = max(x - spacing, 1)
    width = float(text.get("textLength", natural))
    left = float(text.get("x", 0)) - width * _ANCHORS[style.get("text-anchor", "start")]
    placed = f"translate({left:.2f} {text.get('y', 0)})scale({width / natural:.4f} 1)"
    text.set("transform", text.get("transform", "") + placed)


def _joins(word: str) -> bool:
    """Arabic, Syriac, and the scripts of India and South-East Asia."""
    return "\u0600" <= word[0] < "\u10a0"


class _Pen:
    """Writes path data at its final size, so that a halo keeps its width. HarfBuzz calls it."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self.origin, self.scale = (0.0, 0.0), 1.0

    def _step(self, command: str, *points: _Point) -> None:
        (left, baseline), scale = self.origin, self.scale
        placed = (f"{left + x * scale:.2f} {baseline - y * scale:.2f}" for x, y in points)
        self.steps.append(command + " ".join(placed))

    def moveTo(self, to: _Point) -> None:  # noqa: N802
        self._step("M", to)

    def lineTo(self, to: _Point) -> None:  # noqa: N802
        self._step("L", to)

    def qCurveTo(self, *points: _Point) -> None:  # noqa: N802
        self._step("Q", *points)

    def curveTo(self, *points: _Point) -> None:  # noqa: N802
        self._step("C", *points)

    def closePath(self) -> None:  # noqa: N802
        self._step("Z")
