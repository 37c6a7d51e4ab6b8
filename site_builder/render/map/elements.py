"""Short ways to write SVG elements."""

import re
from functools import cache
from html import escape
from typing import Any, NewType

from site_builder.render.text.direction import in_order

Element = NewType("Element", str)
"""Markup, in which any text has been escaped."""

# For fills whose edges are inked over anyway. Smoothing them is much of a PNG's cost.
UNSMOOTHED: dict[str, Any] = {"shape_rendering": "optimizeSpeed"}
_SPECIAL = re.compile('[&<>"]')


def element(name: str, *children: Element, content: Any = "", **attributes: Any) -> Element:
    """`stroke_width` becomes `stroke-width` and `class_` `class`. None leaves an attribute out."""
    opening = name
    for key, value in attributes.items():
        if value is not None and (written := str(value)):
            written = escape(written) if _SPECIAL.search(written) else written
            opening += f' {_spelt(key)}="{written}"'
    inside = "".join(children)
    if content:
        inside = escape(in_order(printable(content)), quote=False) + inside
    return Element(f"<{opening}>{inside}</{name}>" if inside else f"<{opening}/>")


@cache
def _spelt(attribute: str) -> str:
    return attribute.rstrip("_").replace("_", "-")


def group(*children: Element, **attributes: Any) -> Element:
    return element("g", *children, **attributes)


def path(data: str, **attributes: Any) -> Element:
    return element("path", d=data, **attributes)


def line(data: str, colour: str | None, width: float, **attributes: Any) -> Element:
    return path(data, fill="none", stroke=colour, stroke_width=width, **attributes)


def use(target: str, **attributes: Any) -> Element:
    return element("use", href=f"#{target}", **attributes)


def text(content: str, **attributes: Any) -> Element:
    return element("text", content=content, **attributes)


def tile(name: str, size: int, *children: Element) -> Element:
    square = {"width": size, "height": size, "patternUnits": "userSpaceOnUse"}
    return element("pattern", *children, id=name, **square)


def document(*children: Element, **attributes: Any) -> str:
    """An `<svg>` that is good both as a file and inside a page."""
    return element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        stroke_linejoin="round",
        stroke_linecap="round",
        **attributes,
    )


_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF)
_AS_SPACES = dict.fromkeys(_CONTROLS, " ")


def printable(words: str) -> str:
    """XML cannot hold control characters, even escaped. Joiners are part of a name."""
    return words if words.isprintable() else words.translate(_AS_SPACES)
