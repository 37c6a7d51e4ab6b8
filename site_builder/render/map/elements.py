"""Short ways to make svgwrite elements."""

from typing import Any

from svgwrite.base import BaseElement
from svgwrite.params import Parameter

from site_builder.render.text.direction import in_order

Element = Any

# svgwrite's checks predate data-* and aria-* attributes and plain `href`, and double the cost.
_UNCHECKED = Parameter(debug=False)


# For fills whose edges are inked over anyway. Smoothing them is much of a PNG's cost.
UNSMOOTHED = {"shape_rendering": "optimizeSpeed"}


class _Element(BaseElement):  # type: ignore[misc]
    def __init__(self, name: str, content: str, attributes: dict[str, Any]) -> None:
        self.elementname = name
        self._parameter = _UNCHECKED
        super().__init__(factory=self, **attributes)
        self._content = content

    def get_xml(self) -> Any:
        xml = super().get_xml()
        xml.text = self._content
        return xml


def element(name: str, *children: Element, content: Any = "", **attributes: Any) -> Element:
    """`stroke_width` becomes `stroke-width` and `class_` `class`. None leaves an attribute out."""
    made = _Element(name, in_order(printable(content)), attributes)
    made.elements.extend(children)
    return made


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
    root = element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        stroke_linejoin="round",
        stroke_linecap="round",
        **attributes,
    )
    return markup(root)


def markup(made: Element) -> str:
    return str(made.tostring()).replace(" />", "/>")


_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF)
_AS_SPACES = dict.fromkeys(_CONTROLS, " ")


def printable(words: str) -> str:
    """XML cannot hold control characters, even escaped. Joiners are part of a name."""
    return words if words.isprintable() else words.translate(_AS_SPACES)
