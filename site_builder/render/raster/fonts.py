"""The shipped fonts, and those of the computer, which supply the letters that they lack."""

import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from site_builder.render.raster.png import shipped_font

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_PLAIN = re.compile(
    r"(?!.*(?:Mono|Math))(?:.* Sans|Segoe UI|Arial|Helvetica|.* Gothic|Microsoft YaHei|Nirmala)"
)
_LABEL_WEIGHT = 600
# Joiners, direction marks and variation selectors, which only guide the letters round them.
_UNSEEN = re.compile("[\u00ad\u200b-\u200f\u2060\ufe00-\ufe0f\U000e0000-\U000e01ef]")
_LETTERS_SHOWN = 8


class Font:
    def __init__(self, file: Path) -> None:
        self.file = file
        # Of a collection, only the first. The others have the same letters in other styles.
        self.face = hb.Face(hb.Blob.from_file_path(file))
        self.shaper = hb.Font(self.face)
        names = hb.OTNameIdPredefined.TYPOGRAPHIC_FAMILY, hb.OTNameIdPredefined.FONT_FAMILY
        self.family: str = next(filter(None, map(self.face.get_name, names)), "")
        self.is_emoji = "Emoji" in self.family

    def has(self, text: str) -> bool:
        return all(self.shaper.get_nominal_glyph(ord(c)) for c in _UNSEEN.sub("", text))


@cache
def shipped(name: str) -> Font:
    return Font(shipped_font(name))


def font_for(text: str) -> Font | None:
    """The label font, or else the nearest to it that has all of this text."""
    if (label := shipped("label")).has(text):
        return label
    return next((font for font in installed() if font.has(text)), None)


def missing_letters(text: str) -> str:
    """Those that no font has, once each."""
    letters = dict.fromkeys(unicodedata.normalize("NFC", text))
    return "".join(c for c in letters if not c.isspace() and not font_for(c))


@cache
def installed() -> list[Font]:
    """Those most like the label font come first."""
    files = (file for folder in _folders() for file in sorted(folder.rglob("*")))
    fonts = []
    for file in files:
        if file.suffix.lower() in _SUFFIXES:
            with suppress(hb.HarfBuzzError):  # It cannot be read.
                fonts.append(Font(file))
    return sorted(filter(_is_usable, fonts), key=_unlikeness)


def _folders() -> list[Path]:
    if sys.platform == "win32":
        places = [r"%WINDIR%\Fonts", r"%LOCALAPPDATA%\Microsoft\Windows\Fonts"]
    elif sys.platform == "darwin":
        places = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
        own = os.environ.get("XDG_DATA_HOME") or "~/.local/share"
        places = [*(f"{data}/fonts" for data in (own, *shared.split(":"))), "~/.fonts"]
    return [Path(os.path.expanduser(os.path.expandvars(place))) for place in places]


def _is_usable(font: Font) -> bool:
    # A Mac's last resort, among its hidden fonts, has a box for every letter.
    is_hidden = font.family.startswith((".", "LastResort"))
    return not is_hidden and (font.is_emoji or not _OUTLINE_TABLES.isdisjoint(font.face.table_tags))


def _unlikeness(font: Font) -> tuple[float, ...]:
    style = font.shaper.get_style_value
    return (
        not font.is_emoji,
        not _PLAIN.match(font.family),
        abs(style(hb.StyleTag.SLANT_ANGLE)) + style(hb.StyleTag.ITALIC),
        abs(style(hb.StyleTag.WEIGHT) - _LABEL_WEIGHT),
        style(hb.StyleTag.WIDTH),
        len(font.family),  # Noto Sans, before Noto Sans CJK, whose Cyrillic is wide.
    )


def noto_fonts(letters: Iterable[str]) -> dict[str, str]:
    """The free fonts that should have these letters, each with its Debian and Ubuntu package."""
    return dict(map(_noto_font, letters))


def _noto_font(letter: str) -> tuple[str, str]:
    is_wide = unicodedata.east_asian_width(letter) in "WFH"
    category, script = unicodedata.category(letter), unicodedata.name(letter, "").partition(" ")[0]
    if "\U0001f1e6" <= letter <= "\U0001faff" or (is_wide and "\u231a" <= letter <= "\u2b55"):
        return "Noto Color Emoji", "fonts-noto-color-emoji"
    if is_wide or script == "HANGUL":
        return "Noto Sans CJK", "fonts-noto-cjk"
    if category[0] not in "LM" and letter >= "\u2000":
        return "Noto Sans Symbols", "fonts-noto-core"
    is_european = script in ("", "LATIN", "GREEK", "CYRILLIC", "COMBINING", "MODIFIER")
    return "Noto Sans" if is_european else f"Noto Sans {script.title()}", "fonts-noto-core"


def advice(letters: str) -> str:
    """What is missing, and how to get it."""
    wanted = noto_fonts(letters)
    # A mark cannot be shown by itself, and a new emoji may not be shown at all.
    shown = " ".join(
        c if unicodedata.category(c)[0] not in "MC" else f"U+{ord(c):04X}"
        for c in letters[:_LETTERS_SHOWN]
    )
    return (
        f"no font here has {shown}{' …' * (len(letters) > _LETTERS_SHOWN)}, so the PNG pictures "
        f"cannot show every name; install {', '.join(wanted)} from https://fonts.google.com/noto, "
        f"or on Debian or Ubuntu run `sudo apt install {' '.join(sorted({*wanted.values()}))}`"
    )


@cache
def warn_once(letters: str) -> None:
    """Printed here, since a picture may be drawn in a worker, or for a browser's request."""
    print(f"warning: {advice(letters)}", file=sys.stderr, flush=True)
