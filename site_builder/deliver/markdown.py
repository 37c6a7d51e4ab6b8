"""GitHub Markdown in which users' text stays text: no markup, mention, link or reference."""

import re
from collections.abc import Iterable, Sequence

from site_builder.render.text.direction import in_order
from site_builder.render.text.wording import counted

_LONGEST_TEXT = 700
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = re.compile(r"[\\`*_~|\[\]<>&$#]|^[-+=]|^\d+[.)](?= |$)")
# GitHub finds these after it has undone escapes, so only a zero-width space breaks them.
_LINKED = re.compile(r"(?i)@|#(?=\d)|gh-(?=\d)|:(?=//|[\w+-]+:(?!\d))|www(?=\.)")
_CODE = re.compile(r"(?<!`)(`[\w:.\[\] -]+`)(?!`)")


def escape(text: str) -> str:
    """The text on one line, shortened if it is very long."""
    return _escaped(_one_line(text))


def escape_message(message: str) -> str:
    """As `escape`, but the keys that a problem's message puts in backticks show as code."""
    parts = _CODE.split(_one_line(message))
    return "".join(part if index % 2 else _escaped(part) for index, part in enumerate(parts))


def as_plain_text(markdown: str) -> str:
    """A line made with `escape`, for a terminal."""
    return re.sub(r"\\(.)|\*\*|\u200b", lambda found: found[1] or "", markdown)


def _one_line(text: str) -> str:
    text = in_order(" ".join(_UNSEEN.sub(" ", text).split()))
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"


def _escaped(text: str) -> str:
    unlinked = _LINKED.sub("\\g<0>\u200b", text)
    return _MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", unlinked)


def diff_block(lines: Iterable[str]) -> str:
    """A block to follow a list item. Each line starts with + or -, so none can end the block."""
    shown = "".join(f"  {_UNSEEN.sub(' ', line)[:160]}\n" for line in lines)
    return f"\n  ```diff\n{shown}  ```" if shown else ""


def within(items: Sequence[str], room: int, bullet: str = "") -> list[str]:
    """The first items that fit in `room` characters, then a count of the rest."""
    for shown, item in enumerate(items):
        room -= len(item) + 2
        if room < 0:
            rest = counted(len(items) - shown, "more item")
            return [*items[:shown], f"{bullet}**…and {rest} like this, with no room to show.**"]
    return list(items)


def bullets(items: Sequence[str], room: int) -> str:
    """A list of as many as fit."""
    return "\n".join(within([f"- {item}" for item in items], room, "- "))
