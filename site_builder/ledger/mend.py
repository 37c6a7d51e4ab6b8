"""Rewrites YAML as people type it into YAML as they meant it, keeping every line number.

Hand-typed files indent with tabs, leave out the space after a colon, use a phone's curly quotes,
and put `@`, `#` and colons in names and notes. Valid YAML keeps its meaning, except that `#1` in
a name or a note is text here, not a comment.
"""

import re
from collections.abc import Container

from site_builder.problems import Problem

PROSE_KEYS = frozenset({"notes", "reason", "title", "banner", "summary", "credit", "table"})

_SPACES = str.maketrans("\u00a0\u2007\u2009\u202f\u3000\u2028\u2029\x85", " " * 8, "\u200b\ufeff")
_QUOTED = r""""(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+'"""
_CURLY = r"[“„”][^“”\n]*+[”“]|‘(?:[^‘’\n]|’(?=\w))*+’"
_ALREADY_CLEAN = re.compile(
    r" *+\w++:(?: \w[\w .,+/-]*+| \d\d:\d\d| \{\w++: [\w -]++(?:, \w++: [\w -]++)*+\})?"
)
_ENTRY = re.compile(
    r"(?P<indent> *+(?:- ++)*+)"
    r"(?:(?P<key>\w[\w .'’-]*+|" + _CURLY + r"""|"[^"]*+")[:：](?!//))?[ \t]*+(?P<value>.*)"""
)
_WHOLE_QUOTE = re.compile(rf"(?:{_QUOTED})[ \t]*+(?:#[^\n]*)?(?=\n|\Z)", re.DOTALL)
_WHOLE_CURLY = re.compile(rf"({_CURLY})([ \t]++#.*)?")
_BLOCK_HEADER = re.compile(r"[|>][-+\d]{0,2}(?:[ \t]+#.*)?")
_ANCHOR_OR_ALIAS = re.compile(r"&[\w-]+(?: .*)?|\*[\w-]+")
_BRACKETED_NAME = re.compile(r"\[[^][]*\] *[^\s#,\]}].*")
_PROSE_COMMENT = re.compile(r"(?<![ \t])[ \t]++#(?=\s|$)")
_COMMENT = re.compile(r"(?<![ \t])[ \t]++#(?!\d)")
_FLOW_TOKEN = re.compile(
    rf"""(?P<keep>\s+|\#(?!\d)[^\n]*|[][{{}},:]|{_QUOTED})
    |(?P<curly>{_CURLY})
    |(?P<tight>[^\W\d][\w -]*+:)(?![\s/])
    |(?P<plain>(?:[^][{{}},:\s]|:(?=[^\s,\]}}])|[ \t]++(?=[^][{{}},:\s\#]|\#\d))++)""",
    re.VERBOSE | re.DOTALL,
)


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _mend_flow(text: str) -> str:
    """Mend `{a: b}` or `[a, b]`."""
    previous = "{"

    def mend_token(token: re.Match[str]) -> str:
        nonlocal previous
        word, after_colon = token[0], previous == ":"
        previous = word.strip()[-1:] or previous
        if token.lastgroup == "curly":
            return _quote(word[1:-1])
        if token.lastgroup == "tight" and not after_colon:
            return word + " "
        if token.lastgroup == "plain" and not _ANCHOR_OR_ALIAS.fullmatch(word):
            return _quote(word) if word[0] in "@`%!*#?|>" or "#" in word else word
        return word

    return _FLOW_TOKEN.sub(mend_token, text)


class _Mender:
    def __init__(self, text: str, file: str, keys: Container[str]) -> None:
        self.lines = text.split("\n")
        self.file = file
        self.keys = keys
        self.problems: list[Problem] = []

    def run(self) -> str:
        lines, number = self.lines, 0
        while number < len(lines):
            line = lines[number]
            continues = number + 1 < len(lines) and lines[number + 1][:1] in " "
            if _ALREADY_CLEAN.fullmatch(line) and (not continues or not line.startswith("notes")):
                number += 1
            else:
                number = self._mend_entry(number)
        return "\n".join(lines)

    def _mend_entry(self, first: int) -> int:
        """Mend the entry that starts on this line, and return the line after it."""
        line = self.lines[first]
        entry = _ENTRY.fullmatch(line)
        if not entry or not line.strip() or line.lstrip().startswith(("#", "---", "...")):
            return first + 1
        indent, key, value = entry["indent"], entry["key"], entry["value"].rstrip()
        head = indent
        if key:
            key = key.strip()
            head += f"{_quote(key[1:-1]) if _WHOLE_CURLY.fullmatch(key) else key}: "
        elif "-" not in indent and value[:1] not in "{[":
            return first + 1
        prose = bool(key) and key.lower() in PROSE_KEYS
        if value[:1] in ("", "#") and not re.match(r"#[^\s#]" if prose else r"#\d", value):
            self.lines[first] = head + value
            return self._mend_prose_below(first, len(indent)) if prose else first + 1

        depth = len(indent) if key else len(indent) - 2
        end = self._end_of_value(first, depth)
        if _BLOCK_HEADER.fullmatch(value):
            self.lines[first] = head + value
            return end
        if value[0] in "\"'" and (
            quoted := _WHOLE_QUOTE.match("\n".join([value, *self.lines[first + 1 :]]))
        ):
            self.lines[first] = head + value
            return first + quoted[0].count("\n") + 1
        if value[0] in "{[" and not prose and not _BRACKETED_NAME.fullmatch(value):
            mended = _mend_flow("\n".join([value, *self.lines[first + 1 : end]]))
        else:
            end = next((n for n in range(first + 1, end) if self._is_entry(n, prose)), end)
            text = "\n".join([value, *self.lines[first + 1 : end]])
            mended = self._mend_scalar(text, first, prose)
        self.lines[first:end] = (head + mended).split("\n")
        return end

    def _mend_prose_below(self, first: int, depth: int) -> int:
        """A note that starts on the line under its key keeps its lines."""
        end = self._end_of_value(first, depth)
        below = "\n".join(self.lines[first + 1 : end]).strip()
        if below and not _WHOLE_QUOTE.fullmatch(below) and not self._is_entry(first + 1, True):
            self.lines[first] = self.lines[first].partition(": ")[0] + ": |"
            return end
        return first + 1

    def _end_of_value(self, first: int, depth: int) -> int:
        end = first + 1
        for number in range(first + 1, len(self.lines)):
            line = self.lines[number]
            if line.strip():
                if len(line) - len(line.lstrip(" ")) <= depth:
                    break
                end = number + 1
        return end

    def _is_entry(self, number: int, in_prose: bool) -> bool:
        """Whether an indented line is a stray key or a comment, and so not more of a value."""
        line = self.lines[number].strip()
        word, colon, _ = line.partition(":")
        return line.startswith("# ") or bool(colon and (not in_prose or word.lower() in self.keys))

    def _mend_scalar(self, text: str, first: int, prose: bool) -> str:
        if curly := _WHOLE_CURLY.fullmatch(text):
            return _quote(curly[1][1:-1])
        if text in ("~", "null") or (not prose and _ANCHOR_OR_ALIAS.fullmatch(text)):
            return text
        if not prose and text[0] in "\"'" and text[0] not in text[1:]:
            return text  # The parser reports the unclosed quote.
        kept = []
        for number, line in enumerate(text.split("\n"), first + 1):
            comment = (_PROSE_COMMENT if prose else _COMMENT).search(line)
            kept.append(line[: comment.start()] if comment else line)
            if comment and len(comment[0]) == 2 and (prose or line[comment.end() :][:1].strip()):
                message = (
                    f"`{line[comment.start() :].strip()[:40]}` could be a comment or part of the "
                    "text; put the whole text in quotes, or two spaces before a comment's #"
                )
                self.problems.append(Problem(self.file, number, message))
        return _quote("\n".join(kept).rstrip(" \t"))


def mend(text: str, file: str, keys: Container[str]) -> tuple[str, list[Problem]]:
    """The text as meant, and the places where that is unclear.

    `keys` tells a key that is indented by mistake from the next line of a note.
    """
    if not text.isascii():
        text = text.translate(_SPACES)
    if "\t" in text:
        text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(4), text)
    mender = _Mender(text, file, keys)
    return mender.run(), mender.problems
