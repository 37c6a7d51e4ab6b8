"""Changes the `photos` of a record's text, and leaves the rest as it was written."""

import re

from site_builder.ledger.records.photos import PHOTO_LINK
from site_builder.ledger.syntax.write import entry

_PHOTOS = re.compile(r"""(?im)^["']?photos["']?[ \t]*:.*\n(?:(?:[ \t\]]|- ).*\n)*""")
_BETWEEN_ITEMS = re.compile(r"""["']|\s|,\s|^[^:]*:\s*\[?|\]\s*$""")


def _listed(text: str) -> list[str]:
    items = _BETWEEN_ITEMS.split("".join(_PHOTOS.findall(text)))
    return [item for item in items if item.strip("-,[]")]


def photo_links(text: str) -> list[str]:
    return list(filter(PHOTO_LINK.fullmatch, _listed(text)))


def names_photo_files(text: str) -> bool:
    return _listed(text) != photo_links(text)


def with_photos(text: str, names: list[str]) -> str:
    """Links stay. Any files that the text names give way to `names`."""
    links = photo_links(text)
    rest = _PHOTOS.sub("", text.rstrip("\n") + "\n")
    return rest + (entry("photos", [*links, *names]) if links or names else "")


def can_take_photos(text: str) -> bool:
    """A key cannot be added after a closing brace or the end of the document."""
    return not re.search(r"\A(?>(?:\s|#.*\n|---)*)\{|\n(?:\.\.\.|---)\s*\Z", text)
