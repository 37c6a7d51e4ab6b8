"""Sets a line of text in any mixture of scripts, as runs of glyphs from left to right."""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

import uharfbuzz as hb

from site_builder.render.raster.fonts import Font, font_for, shipped

_JOINER = "\u200d"
_SKIN_TONES_AND_TAGS = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_DIRECTIONS = {"R": "R", "AL": "R", "EN": "9", "AN": "9", "L": "L"}
# A whole line with no other words; or else from a right-to-left word to the last such word, number
# or closing bracket before any other word.
_RIGHT_TO_LEFT = re.compile(r"^(?=.*R)[^L]+$|R(?:[R9 ]|\([R9 ]*\))*(?<! )")
_NUMBER = re.compile(r"9(?:\.?9)*")


class Glyph(NamedTuple):
    """Distances are in ems, and y grows upward."""

    id: int
    x: float
    y: float
    advance: float


class Run(NamedTuple):
    text: str
    font: Font
    glyphs: list[Glyph]

    @property
    def width(self) -> float:
        return math.fsum(glyph.advance for glyph in self.glyphs)


def width(text: str, font: str) -> float:
    """In ems."""
    return math.fsum(run.width for run in runs(text, font))


def runs(text: str, font: str) -> list[Run]:
    """`font` is the shipped one to use wherever it has the letters."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    own, label = shipped(font), shipped("label")
    # A heading with one Polish letter looks better all in the label font than in two.
    if not own.has("".join(filter(label.has, text))):
        own = label
    if own.has(text):
        return [_shaped(text, own, "ltr")]
    words = list(_words(text, own))
    return [_shaped(*words[place], way) for place, way in _reading_order([w for w, _ in words])]


def _words(text: str, own: Font) -> Iterator[tuple[str, Font]]:
    """Stretches of one script and one font. Where no font has a letter, `own` has a box."""
    for script, group in groupby(_clusters(text), _script):
        clusters = list(group)
        word = "".join(clusters)
        for part in [word] if script and font_for(word) else clusters:
            yield part, own if own.has(part) else font_for(part) or own


def _clusters(text: str) -> list[str]:
    """Each letter with its marks, and each emoji with what is joined to it."""
    clusters: list[str] = []
    for letter in text:
        category = unicodedata.category(letter)
        if clusters and (
            category[0] == "M"
            or _SKIN_TONES_AND_TAGS.match(letter)
            or (category == "So" and clusters[-1].endswith(_JOINER))
        ):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


def _script(cluster: str) -> str:
    """A letter's Unicode name starts with its script. So does that of half a flag."""
    first_word = unicodedata.name(cluster[0], "").partition(" ")[0]
    return first_word if cluster[0].isalpha() or first_word == "REGIONAL" else ""


def _reading_order(words: list[str]) -> list[tuple[int, str]]:
    """Each word's place and direction, from the left."""
    kinds = "".join(
        _DIRECTIONS.get(unicodedata.bidirectional(word[0]), word if word in "().,:" else " ")
        for word in words
    ).translate(str.maketrans(",:", ".."))
    order = [(place, "ltr") for place in range(len(words))]
    kinds = _NUMBER.sub(lambda number: "9" * len(number[0]), kinds).replace(".", " ")
    for stretch in _RIGHT_TO_LEFT.finditer(kinds):
        start, end = stretch.span()
        order[start:end] = [(place, "rtl") for place in reversed(range(start, end))]
        # Within it, a number still reads from the left.
        for number in re.finditer("9+", stretch[0][::-1]):
            digits = slice(start + number.start(), start + number.end())
            order[digits] = [(place, "ltr") for place, _ in reversed(order[digits])]
    return order


def _shaped(text: str, font: Font, direction: str) -> Run:
    buffer, em = hb.Buffer(), font.face.upem
    buffer.add_str(text)
    buffer.guess_segment_properties()
    buffer.direction = direction
    hb.shape(font.shaper, buffer)
    glyphs = [
        Glyph(glyph.codepoint, at.x_offset / em, at.y_offset / em, at.x_advance / em)
        for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True)
    ]
    return Run(text, font, glyphs)
