"""An SVG as a PNG."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path

from site_builder.shipped import SHIPPED

# Every shipped font has these, so most pictures need no look at any font.
BEYOND_LATIN_1 = re.compile("[^\x00-\xff–—‘’“”•…€−]")


def shipped_font(name: str) -> Path:
    """The file of the family "Sitrep Name"."""
    return SHIPPED / "templates" / "fonts" / f"{name}.ttf"


def png_of(svg: str, fonts: Iterable[str]) -> bytes:
    """`fonts` names the shipped ones that it uses."""
    files = list(map(shipped_font, fonts))
    if BEYOND_LATIN_1.search(svg):
        from site_builder.render.raster.outlines import with_outlined_text

        svg, emoji_fonts = with_outlined_text(svg)
        files += emoji_fonts
    return _drawn(svg, list(map(str, files)))


def _drawn(svg: str, font_files: list[str]) -> bytes:
    # Two bindings of one library. The first is three times as fast, but has no later wheels.
    if sys.version_info < (3, 15):
        from resvg import render, usvg

        options = usvg.Options.default()
        for file in font_files:
            options.load_font_file(file)
        return render(usvg.Tree.from_str(svg, options), (1, 0, 0, 0, 1, 0))
    else:  # noqa: RET505 (mypy skips a branch for another version, but not what follows one)
        from resvg_py import svg_to_bytes

        return svg_to_bytes(svg, skip_system_fonts=True, font_files=font_files)
