"""Carries an organiser's comments over from one version of a map.yaml to the next."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from site_builder.ledger.names import fold_loosely
from site_builder.ledger.syntax.mend_tokens import QUOTED

Place = tuple[str, ...]
"""A key of the file, and perhaps an entry under it, such as a sector or a border."""

_COMMENT = re.compile(rf"(?<!\w){QUOTED}|(^\s*#.*|\s#\s.*)")
_BLANK = re.compile(r"\\\{\w+\\\}")


def with_comments_of(old: str, new: str, stock: Iterable[str]) -> str:
    """Each goes above what it was above or beside, or else above that section, or at the end.

    `stock` has the text that Sitrep writes itself, with `{blanks}`. That is not carried over.
    """
    ours = [_BLANK.sub(".*", re.escape(c)) for text in stock for _, _, c in _lines(text) if c]
    lines = list(_lines(new))
    places, present = {place for _, place, _ in lines}, {comment for *_, comment in lines}
    carried: defaultdict[Place, list[str]] = defaultdict(list)
    waiting: list[str] = []
    for _, place, comment in _lines(old):
        if comment and comment not in present and not any(re.fullmatch(p, comment) for p in ours):
            waiting.append(comment)
        if place:
            carried[next((p for p in (place, place[:1]) if p in places), ())] += waiting
            waiting = []
    last, written = carried.pop((), []) + waiting, []
    for line, place, _ in lines:
        written += [*("  " * (len(place) - 1) + c for c in carried.pop(place, ())), line]
    return "".join(f"{line}\n" for line in (*written, *last))


def _lines(text: str) -> Iterator[tuple[str, Place, str]]:
    """Each with its place and its comment. A line that is only a comment has no place."""
    section, entry, depth = "", "", 0
    for line in text.removesuffix("\n").split("\n"):
        comment = next((found[1] for found in _COMMENT.finditer(line) if found[1]), "")
        content = line.removesuffix(comment)
        name = fold_loosely(re.sub(r"""[]["',]""", " ", content.partition(":")[0]))
        indent = len(content) - len(content.lstrip(" \t-"))
        if name and not indent:
            section, entry, depth = name, "", 0
        elif name and indent <= (depth := depth or indent):
            entry = name
        yield line, tuple(filter(None, (section, entry))) if name else (), comment.strip()
