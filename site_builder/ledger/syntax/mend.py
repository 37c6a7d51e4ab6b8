"""Rewrites YAML as people type it into YAML as they meant it, keeping every line number.

Hand-typed files indent with tabs, leave out the space after a colon, use a phone's curly quotes,
and put `@`, `#` and colons in names and notes. Valid YAML keeps its meaning, except that curly
quotes quote, and that comments.py may take a `#` for text.
"""

import re
from collections.abc import Container

from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.syntax.comments import HASH, HASHED, IN_PROSE, without_comment
from site_builder.ledger.syntax.first_keys import FIRST_KEYS
from site_builder.ledger.syntax.mend_tokens import (
    ANCHOR_OR_ALIAS,
    CURLY,
    QUOTED,
    TAG,
    TIGHT_KEY,
    is_key,
    mend_flow,
    mend_plain,
    mend_quoted,
    quote,
)
from site_builder.problems import MOST_PER_FILE, Problem

PROSE_KEYS = frozenset({"notes", "reason", "title", "banner", "text", "summary", "credit", "table"})
NULLS = frozenset({"~", "null", "Null", "NULL"})

_ODD_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u205f\u3000\u2028\u2029\x85]")
_INVISIBLE = re.compile("[\u200b\ufeff]|^[\u200e\u200f\u2060]++", re.MULTILINE)
_WORD = r"\w[\w .+/-]*+"
_TABLE = rf"\{{{_WORD}:\ {_WORD}(?>(?:,\ {_WORD}:\ {_WORD})*)\}}"
_STRING = r'"[^\n"\\]*+"'
_ALREADY_CLEAN = re.compile(
    rf"""(\ *+)\w++:\ (?:\w[^\n\#:]*+|\d\d:\d\d|{_STRING}
    |(?<=photos:\ )\[{_STRING}(?>(?:,\ {_STRING})*)\]
    |{_TABLE}|\{{\w++:\ {_TABLE}(?>(?:,\ \w++:\ {_TABLE})*)\}}
    |(?<=players:\ )\[{_WORD}(?>(?:,\ {_WORD})*)\])\n(?=\S|\Z|\1\S)""",
    re.VERBOSE,
)
_LINE = re.compile(r"((?:---[ \t]++|[ \t]*+)(?>(?:[-?:](?:[ \t]++|$))*))(.*)", re.MULTILINE)
_NOT_CONTENT = re.compile(r"%YAML |%TAG |---$|\.\.\.(?:$|\s)")
_FENCE = re.compile(r"```\w* *")
_BULLET = re.compile(r"-(?=[^\W\d])|[•–—] ")
_QUOTED_KEY = re.compile(rf"(?:{TAG} )?(?:(?P<curly>{CURLY})|(?P<straight>{QUOTED})) *+:")
_PLAIN_KEY = re.compile(r"((?>(?:[^:\s]|:(?=\S)|[ \t]++(?=[^#]|#\d))+)):")
_GAP_AND_TAG = re.compile(rf"([ \t]*+)((?:{TAG}[ \t]*+)?)(.*)")
_LINE_END = r"(?=[ \t]*+$|[ \t]++#)"
_WHOLE_QUOTE = re.compile(QUOTED + _LINE_END, re.MULTILINE)
_WHOLE_CURLY = re.compile(CURLY + _LINE_END, re.MULTILINE)
_BLOCK_HEADER = re.compile(r"[|>](?:[-+]?[1-9]?|[1-9][-+])" + _LINE_END)
_BRACKETED_NAME = re.compile(r"""\[[^]["'“‘,#]*+\] *+[^\s#,.;:\]}]""")
_NEXT_LINE = re.compile(r"\n(?>(?:[ \t]*+\n)*)( *+)[ \t]*+(.+)")
_NEXT_CONTENT = re.compile(r"\n(?>(?:[ \t]*+(?:#.*)?\n)*)( *+)[ \t]*+(.+)")
_COLON = re.compile(r":(?!\S)")


class _Mender:
    """Each step copies or rewrites some text into `_mended`, and returns where it stopped."""

    def __init__(self, text: str, file: str, keys: Container[str], sort: str) -> None:
        self._text, self._file, self._keys = text, file, keys
        self._note_enders = FIRST_KEYS.get(sort, keys)
        self._mended: list[str] = []
        self._awaited: tuple[int, bool] | None = (-1, False)
        """The depth of a key whose value is still to come, and whether that is prose."""
        self.problems: list[Problem] = []

    def run(self) -> str:
        text, at = self._text, 0
        while at < len(text):
            if clean := _ALREADY_CLEAN.match(text, at):
                self._mended.append(clean[0])
                self._awaited, at = None, clean.end()
            else:
                at = self._line(at)
                at = self._copy(at, text.find("\n", at) + 1 or len(text))
        return "".join(self._mended)

    def _copy(self, start: int, end: int) -> int:
        self._mended.append(self._text[start:end])
        return end

    def _report(self, at: int, message: str) -> None:
        if len(self.problems) < MOST_PER_FILE:
            self.problems.append(Problem(self._file, self._text.count("\n", 0, at) + 1, message))

    def _line(self, start: int) -> int:
        line = _LINE.match(self._text, start)
        assert line, "the pattern matches any line"
        indent, rest, at = line[1].expandtabs(4), line[2], line.start(2)
        marks = indent.removeprefix("---").rstrip()
        if _FENCE.fullmatch(line[0]):
            return line.end()  # Pasted from a chat along with the record.
        if _NOT_CONTENT.match(line[0]) or (not marks and rest[:1] in ("", "#")):
            self._awaited = (-1, False) if line[0].startswith("---") else self._awaited
            self._mended.append(indent)
            return at
        awaited, self._awaited = self._awaited, None
        self._mended.append(indent)
        in_prose = bool(awaited and awaited[1])
        if not in_prose and (key := self._key(rest, self._is_lone_item(line))):
            typed, length = key
            self._mended.append(f"{typed}:")
            return self._value(at + length, len(indent), typed.strip("'\" ").lower() in PROSE_KEYS)
        if marks:
            return self._value(at, len(marks) - 1, False)
        if not in_prose and (bullet := _BULLET.match(rest)):
            self._mended.append("-")
            return self._value(at + bullet.end(), len(indent), False)
        if indent.startswith("---") or (awaited and (awaited[0] >= 0 or rest[0] in "{[!")):
            return self._value(at, *(awaited or (-1, False)))
        return at

    def _is_lone_item(self, line: re.Match[str]) -> bool:
        """Whether a line is an item of a list, and not the first of a table's keys."""
        if not line[1].strip():
            return False
        below = _NEXT_CONTENT.match(self._text, line.end())
        return not (below and len(below[1]) == len(line[1]) and _starts_with(below[2], self._keys))

    def _key(self, line: str, lone_item: bool) -> tuple[str, int] | None:
        """The mended key that starts a line, and how much of the line it and its colon take."""
        if quoted := _QUOTED_KEY.match(line):
            curly = quoted["curly"]
            return quote(curly[1:-1]) if curly else mend_quoted(quoted[0][:-1]), quoted.end()
        if not line or _WHOLE_CURLY.match(line) or re.match(TAG, line):
            return None
        if line[0] in "\"'{[#" and not _BRACKETED_NAME.match(line):
            return None
        plain, tight = _PLAIN_KEY.match(line), TIGHT_KEY.match(line)
        if tight and line[tight.end() :] and not lone_item:
            # `allied:Fox` is a key, but `- Box:large` and `19:30` are values.
            likely = not (plain or line[0].isdigit())
            if likely or is_key(tight[1], self._keys) or (plain and line[tight.end()] == "{"):
                return tight[1], tight.end()
        elif tight and not lone_item:
            return tight[1], tight.end()
        return plain and (mend_plain(plain[1].rstrip()), plain.end())

    def _value(self, start: int, depth: int, prose: bool) -> int:
        """Mend the value that starts here. Its further lines are indented more than `depth`."""
        text = self._text
        parts = _GAP_AND_TAG.match(text, start)
        assert parts, "the pattern matches any text"
        gap, tag, value, at = parts[1], parts[2], parts[3].rstrip(), parts.start(3)
        spaced = not self._mended[-1] or self._mended[-1].endswith(" ")
        self._mended.append("" if spaced else " ")
        if not value or (value[0] == "#" and self._heads_a_block(parts, depth, prose)):
            self._mended.append(tag)
            return self._value_below(at, parts.end(), depth, prose)
        if _BLOCK_HEADER.match(value):
            return self._copy(parts.start(2), self._end_of_block(parts.end(), depth))
        if curly := _WHOLE_CURLY.match(value):
            self._mended.append(quote(curly[0][1:-1]))
            return at + curly.end()
        if (quoted := _WHOLE_QUOTE.match(text, at)) and not self._swallows_keys(quoted[0], depth):
            self._mended.append(tag + mend_quoted(quoted[0]))
            return quoted.end()
        if _is_flow(value, prose):
            mended, end = mend_flow(text, at, self._keys)
            self._mended.append(mended)
            return end
        if not prose and _is_left_to_parser(value):
            return at
        return self._plain((gap or " ") * (value[0] == "#") + value, parts.end(), depth, prose)

    def _heads_a_block(self, parts: re.Match[str], depth: int, prose: bool) -> bool:
        """Whether a value that starts with `#` is only a comment, with the real value below."""
        below = _NEXT_CONTENT.match(self._text, parts.end())
        if not below or (prose and not IN_PROSE.comment.match(parts[0])):
            return False
        starts_list = below[2].startswith("- ") and self._mended[-2].endswith(":")
        return len(below[1]) + starts_list > depth

    def _value_below(self, at: int, line_end: int, depth: int, prose: bool) -> int:
        below = _NEXT_CONTENT.match(self._text, line_end)
        prose = bool(prose and below and len(below[1]) > depth and not self._is_stray(below[2]))
        self._awaited = (depth, prose)
        if not (prose and below):
            return at
        if _BLOCK_HEADER.match(below[2]) or _WHOLE_QUOTE.match(self._text, below.start(2)):
            return at
        end = self._end_of_block(line_end, depth)
        if self._text[line_end : below.start(2)].strip():
            message = "a `#` line here could be a comment or a heading; put `|` after the colon"
            self._report(at, f"{message} to keep it as text, or move the comment above this line")
        if not (below[2].startswith("- ") or _COLON.search(self._text, below.start(2), end)):
            return at
        # YAML would see a list or a table, so keep the lines as they were typed.
        self._mended.append("| ")
        self._awaited = None
        return self._copy(at, end)

    def _end_of_block(self, end: int, depth: int) -> int:
        while (line := _NEXT_LINE.match(self._text, end)) and len(line[1]) > depth:
            end = line.end()
        return end

    def _is_stray(self, line: str) -> bool:
        """Whether a line is a key that is indented by mistake, and so not more of a value."""
        return _starts_with(line, self._note_enders)

    def _swallows_keys(self, quoted: str, depth: int) -> bool:
        """Whether the apostrophe of `'Twas` is only closed by another, some keys further on."""
        lines = quoted.split("\n")[1:]
        return any(line[: depth + 1].strip() and self._is_stray(line) for line in lines)

    def _plain(self, value: str, end: int, depth: int, prose: bool) -> int:
        first_end, lines = end, [value]
        while (line := _NEXT_LINE.match(self._text, end)) and len(line[1]) > depth:
            more = line[2]
            is_comment = more[0] == "#" and not (prose and more[1:2].isalnum())
            if is_comment or self._is_stray(more) or (not prose and _COLON.search(more)):
                break
            lines += [""] * (line[0].count("\n") - 1) + [more]
            end = line.end()
        if len(lines) > 1:
            try:
                value = "\n ".join([without_comment(line, IN_PROSE) for line in lines])
            except InvalidError as error:
                self._report(first_end, str(error))
                value = "\n ".join(lines)
            self._mended.append(quote(value.rstrip()))
        elif "#" in value and HASH.search(value):
            self._mended.append(f"{HASHED} {quote(value)}")
        else:
            self._mended.append(value if value in NULLS else quote(value))
        return end


def _starts_with(line: str, keys: Container[str]) -> bool:
    word, colon, _ = line.partition(":")
    return bool(colon) and is_key(word, keys)


def _is_flow(value: str, prose: bool) -> bool:
    if prose:
        return value in ("[]", "{}") or (value[0] + value[-1] == "{}" and ": " in value)
    return value[0] in "{[" and not _BRACKETED_NAME.match(value)


def _is_left_to_parser(value: str) -> bool:
    """An alias, an unclosed quote, or a list on its key's line: each has its own message."""
    unclosed = value[0] in "\"'" and value[0] not in value[1:]
    return unclosed or value.startswith("- ") or bool(ANCHOR_OR_ALIAS.fullmatch(value))


def mend(text: str, file: str, keys: Container[str], sort: str) -> tuple[str, list[Problem]]:
    """The text as meant, and the places where that is unclear.

    `keys` tells a key that is indented by mistake from the next line of a note. `sort` is
    the sort of file, as in FIRST_KEYS.
    """
    if not text.isascii():
        text = _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))
    if "\t" in text:
        # Among lines indented with spaces, a tab stands for one of their steps.
        step = len(spaces[0]) if (spaces := re.search(r"(?m)^ {1,8}(?=[\w-])", text)) else 4
        text = re.sub(r"(?m)^\t[ \t]*", lambda indent: indent[0].expandtabs(step), text)
    mender = _Mender(text if text.endswith("\n") else text + "\n", file, keys, sort)
    return mender.run(), mender.problems
