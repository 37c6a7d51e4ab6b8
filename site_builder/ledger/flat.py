"""A short cut for the usual record, whose lines are too plain to need mending or a parser."""

import re

from yaml import MappingNode, Mark, Node, ScalarNode

QUOTED_TAG = "str"
"""Only an unquoted value has no tag, and so can be a null."""

_WORDS = r"\w[\w .+/-]*+(?<![ ])"
_LINE = re.compile(
    rf"""^(\w++):\ (?:(\w[^\n\#:]*+(?<!\ ))|"([^\n"\\]++)"
    |\{{(\w++:\ {_WORDS}(?:,\ \w++:\ {_WORDS})*+)\}})\n""",
    re.MULTILINE | re.VERBOSE,
)
_MARKS = [Mark("", 0, line, 0, None, 0) for line in range(30)]


def flat_mapping(text: str) -> MappingNode | None:
    """What the parser would make of the text, or None if it is not that plain."""
    lines = _LINE.findall(text)
    if not 0 < len(lines) == text.count("\n") <= len(_MARKS) or text[-1] != "\n":
        return None
    if not text.replace("\n", " ").isprintable():
        return None
    pairs = []
    for (name, plain, quoted, table), mark in zip(lines, _MARKS, strict=False):
        value: Node
        if table:
            entries = [entry.split(": ") for entry in table.split(", ")]
            nodes = [(ScalarNode("", k, mark), ScalarNode("", v, mark)) for k, v in entries]
            value = MappingNode("", nodes, mark)
        else:
            value = ScalarNode("" if plain else QUOTED_TAG, plain or quoted, mark)
        pairs.append((ScalarNode("", name, mark), value))
    return MappingNode("", pairs, _MARKS[0])
