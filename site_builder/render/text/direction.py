"""Keeps English sentences in order around Hebrew, Arabic and other right-to-left words.

Such a word pulls the number or name after it to its own left, so "NAME - 1 coin" would show as
"1 - NAME coin". An unseen left-to-right mark after the word stops that. Other text is untouched.
"""

import re
from html import escape, unescape

_MARK = "\u200e"
_RTL = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_NEUTRAL = rf"(?:(?!{_RTL}|{_MARK})[^\w\n]|[0-9_])"
_ANY_RTL = re.compile(_RTL)
_GAP = re.compile(rf"(?<={_RTL})(?>{_NEUTRAL}+)(?=({_RTL})?)")
_ASCII = bytes(range(128))
_DIGIT = re.compile("[0-9]")
# What parts two names in our sentences. Anything else may be within one title or phrase.
_SEPARATOR = re.compile("[0-9][,;] |: | [-&·→] ")
# A phone lays a whole line out by its first letter.
_OPENING = re.compile(rf"^(?>{_NEUTRAL}*)(?={_RTL}.*[A-Za-z])", re.MULTILINE)
# Scripts, fields and whatever sets its own direction are passed over.
_TEXT_NODE = re.compile(
    r'<(script|textarea|\w+(?=[^<>]* dir="auto"))\b.*?</\1>|(?<=>)(?<!<option>)([^<]+)',
    re.DOTALL,
)


def has_right_to_left(text: str) -> bool:
    if text.isascii():
        return False
    # A page is nearly all ASCII, which is far quicker to drop than to search.
    others = text.encode(errors="ignore").translate(None, _ASCII).decode()
    return _ANY_RTL.search(others) is not None


def in_order(text: str) -> str:
    """Plain text or Markdown, marked where it would be reordered. A second pass adds nothing."""
    if not has_right_to_left(text):
        return text
    return _OPENING.sub(rf"\g<0>{_MARK}", _GAP.sub(_marked, text))


def html_in_order(html: str) -> str:
    """As `in_order`, for the text between tags."""
    return _TEXT_NODE.sub(_marked_node, html) if has_right_to_left(html) else html


def _marked(gap: re.Match[str]) -> str:
    hazard = _SEPARATOR if gap[1] else _DIGIT
    return _MARK + gap[0] if hazard.search(gap[0]) else gap[0]


def _marked_node(found: re.Match[str]) -> str:
    if found[2] and has_right_to_left(found[2]):
        return escape(in_order(unescape(found[2])))
    return found[0]
