"""Mends the small parts of YAML: quoted text, and lists and tables in brackets."""

import json
import re
from collections.abc import Container

from site_builder.ledger import limits
from site_builder.ledger.syntax.comments import HASH, HASHED

QUOTED = r"""(?:"(?>(?:[^"\\]|\\[\s\S])*)"|'(?>(?:[^']|'')*)')"""
CURLY = r"""(?:[“„”][^“”"\n]*+[”“"]|[“„”][^“”\n]*+[”“]"""
CURLY += r"|[‘’‚](?>(?:[^‘’\n]|’(?=\w))*)[’‘])"
TAG = r"(?:!!(?:str|int|float|bool|null|timestamp|seq|map|python/tuple)(?!\S)|!(?=[ ]['\"|>]))"
ANCHOR_OR_ALIAS = re.compile(r"&[\w-]+(?: .*)?|\*[\w-]+")
TIGHT_KEY = re.compile(r"(\w[\w .'’-]*+)(?:：|:(?!\s|//))")

_ESCAPE = re.compile(r"\\\\|(\\u[dD][89abAB][0-9a-fA-F]{2}\\u[dD][c-fC-F][0-9a-fA-F]{2})")
_FLOW_TOKEN = re.compile(
    rf"""(?P<space>\s++|{TAG}|\?(?=\s)|\#(?!\S[^\n,\]}}]*+[,\]}}]).*)
    |(?P<mark>[][{{}},:])
    |(?P<curly>{CURLY})(?=\s*+[],:}}\#])
    |(?P<quoted>{QUOTED})
    |(?P<plain>(?>(?:[^][{{}},:\s]|:(?=[^\s,\]}}])|\s++(?=[^][{{}},:\s\#]|:[^\s,\]}}])
        |[ \t]++\#(?=\S))+))""",
    re.VERBOSE,
)
_REST_OF_LINE = re.compile(r".*")


def quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def is_key(word: str, keys: Container[str]) -> bool:
    return "_".join(word.lower().replace("-", " ").split()) in keys


def mend_quoted(token: str) -> str:
    """JSON writes an emoji as two escapes, which YAML does not accept."""

    def joined(escape: re.Match[str]) -> str:
        return "\\U{:08x}".format(ord(json.loads(f'"{escape[1]}"'))) if escape[1] else escape[0]

    return _ESCAPE.sub(joined, token) if token[0] == '"' and "\\u" in token else token


def mend_plain(word: str) -> str:
    """Quote a key, or an item in brackets, if YAML would take part of it for syntax."""
    if ANCHOR_OR_ALIAS.fullmatch(word):
        return word
    if HASH.search(word):
        return f"{HASHED} {quote(word)}"
    return quote(word) if word[0] in "@`%!*&#?|>[" else word


def mend_flow(text: str, at: int, keys: Container[str]) -> tuple[str, int]:
    """Mend the `{a: b}` or `[a, b]` that opens at `at`, and say where it ends."""
    brackets: list[str] = []
    mended, previous = [], ""
    while len(brackets) <= limits.NESTING and (token := _FLOW_TOKEN.match(text, at)):
        word, kind = token[0], token.lastgroup
        if kind == "plain" and word[0] == "#" and text[at - 1] in " \n" and previous != ":":
            line = _REST_OF_LINE.match(text, at)
            if line and not (word[1:2].isdigit() and line[0].rstrip()[-1] in "]}"):
                token, word, kind = line, line[0], "space"
        at = token.end()
        if kind == "plain":
            wants_key = brackets[-1] == "{" and previous != ":"
            tight = TIGHT_KEY.match(word) if wants_key else None
            if tight and (text[at : at + 1] != ":" or is_key(tight[1], keys)):
                word, at = f"{tight[1]}: ", token.start() + tight.end()
            else:
                word = mend_plain(word)
        elif kind == "curly":
            word = quote(word[1:-1])
        elif kind == "quoted":
            word = mend_quoted(word)
        elif word in ("{", "["):
            brackets.append(word)
        elif word in ("}", "]"):
            brackets.pop()
        mended.append(word)
        if not brackets:
            return "".join(mended), at
        previous = previous if kind == "space" else word.rstrip()[-1]
    return "".join(mended) + text[at:], len(text)  # The parser says what is wrong.
