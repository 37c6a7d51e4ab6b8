"""How typed names are matched, suggested and turned into page addresses."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Generic, TypeVar

Named = TypeVar("Named")

_TYPOGRAPHY = str.maketrans("‘’“”–—‑", "''\"\"---", "\u200b\u2060\ufeff\u200e\u200f")
_JOINERS = str.maketrans("-_.", "   ")
_TURKISH_CAPITALS = str.maketrans("Iİ", "ıi")
_PLAIN_NAME = re.compile(r"[a-z0-9]+( [a-z0-9]+)*")
_VOWEL_SOUND = re.compile(r"(?!eu|one\b|uni(?![mn])|u[rst][aeiou])[aeiou]|hour|hono|heir")
_PLURAL = re.compile(
    r"\b(?:(?P<y>\w{2,}[^\Waeiou])(?<![Zz]omb)ies|(?P<hissed>\w+(?:ss|sh|x|[nrt]ch|o))es"
    r"|(?P<stem>\w+[^\Waiosu])(?<![tm]ic)s)\b(?![-'’])"
)
_COMPARED_LETTERS = 600
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@lru_cache(maxsize=16384)
def fold(name: str) -> str:
    """The form in which players and ids compare: accents count; case, spacing and `@` do not."""
    text = unicodedata.normalize("NFC", name.translate(_TYPOGRAPHY).casefold())
    return " ".join(text.split()).removeprefix("@")


@lru_cache(maxsize=16384)
def fold_loosely(name: str) -> str:
    """The form in which keys, sectors and choices compare: accents and hyphens do not count."""
    if name.isascii():
        return " ".join(fold(name).translate(_JOINERS).split())
    letters = (c for c in unicodedata.normalize("NFKD", fold(name)) if not _is_accent(c))
    return " ".join("".join(letters).translate(_JOINERS).split())


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f"


class Names(Generic[Named]):
    """Things by their names, in any letter case.

    Turkish pairs I with ı and İ with i. That reading is tried only when the usual one finds
    nothing, so Yıldız and Yildiz stay two names.
    """

    def __init__(
        self, named: Iterable[tuple[str, Named]] = (), form: Callable[[str], str] = fold
    ) -> None:
        self._form = form
        self._usual: dict[str, Named] = {}
        self._turkish: dict[str, Named] = {}
        for name, thing in named:
            self.add(name, thing)

    def add(self, name: str, thing: Named) -> None:
        """A name stays with whatever took it first."""
        self._usual.setdefault(self._form(name), thing)
        self._turkish.setdefault(self._form(name.translate(_TURKISH_CAPITALS)), thing)

    def holder_of(self, name: str) -> Named | None:
        """What has taken this very name."""
        return self._usual.get(self._form(name))

    def find(self, typed: str) -> Named | None:
        usual = self._form(typed)
        if found := self._usual.get(usual):
            return found
        turkish = self._form(typed.translate(_TURKISH_CAPITALS))
        return self._turkish.get(turkish) or self._turkish.get(usual) or self._usual.get(turkish)


@lru_cache(maxsize=4096)
def _letter_pairs(word: str) -> set[str]:
    return {word[at : at + 2] for at in range(len(word))}


def closest(typed: str, names: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    word = fold_loosely(typed[:200])
    by_folded = {fold_loosely(name): name for name in names}
    # Comparing is slow, so only the names with most pairs of letters in common are compared.
    pairs = _letter_pairs(word)
    likely = sorted(by_folded, key=lambda name: (len(pairs ^ _letter_pairs(name)), name))
    matches = get_close_matches(word, likely[: _COMPARED_LETTERS // (len(word) + 5)], 1, 0.65)
    return by_folded[matches[0]] if matches else None


def suggest(typed: str, names: Iterable[str], otherwise: str = "") -> str:
    """A remedy for a name that matched nothing: the nearest one, or else the choices."""
    choices = list(names)
    if match := closest(typed, choices):
        return f"did you mean {match}?"
    return otherwise or f"use {listed(choices, 'or')}"


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def with_article(noun: str) -> str:
    """Such as "an anchorage", "a unit" or "an hour"."""
    return f"{'an' if _VOWEL_SOUND.match(fold_loosely(noun)) else 'a'} {noun}"


def singular(name: str) -> str:
    """One of what a name counts, such as "unit slain". "Gold" and "VP" stay as they are."""

    def one(plural: re.Match[str]) -> str:
        return plural["y"] + "y" if plural["y"] else plural["hissed"] or plural["stem"]

    head, of, rest = name.partition(" of ")
    return _PLURAL.sub(one, head, count=1) + of + rest


def listed_briefly(words: Sequence[str], most: int) -> str:
    """At most so many items, of which the last may be "3 more"."""
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return listed(words)


def slug(name: str) -> str:
    """A name in lower-case ASCII, for a file name or an address. It may be empty."""
    if _PLAIN_NAME.fullmatch(plain := name.lower().replace("-", " ")):
        return plain.replace(" ", "-")
    from slugify import slugify

    return slugify(name, max_length=40, entities=False, decimal=False, hexadecimal=False)


def unique_slug(name: str) -> str:
    """A slug that depends on this name alone, so nobody who joins later can move a page.

    A name that loses anything on the way to ASCII gains a short digest: José and Jose differ.
    """
    folded = fold(name)
    if _PLAIN_NAME.fullmatch(folded) and not WINDOWS_DEVICE.fullmatch(folded):
        return folded.replace(" ", "-")
    from hashlib import sha256

    # No plain name has two hyphens in a row, so none can take this address.
    return f"{slug(folded) or 'x'}--{sha256(folded.encode()).hexdigest()[:6]}"
