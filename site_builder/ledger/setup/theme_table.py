"""Reads `theme`, which is a name, or a table that adds the club's colour and files to one."""

import re
from dataclasses import asdict, dataclass
from typing import Any

from yaml import MappingNode, Node, ScalarNode

from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import JsonSchema, Reader, key, key_name, line_of, pairs_of
from site_builder.ledger.fields.spellings import colour
from site_builder.ledger.syntax.comments import NEVER_TEXT, HashRule

THEMES = ("staff", "parchment", "starfield", "sports")
_OTHER_NAMES = {
    "staff_map": "staff",
    "star_field": "starfield",
    "sport": "sports",
    "sports_table": "sports",
}
_OTHER_KEYS = {
    **dict.fromkeys(("colour", "color", "accent_colour", "accent_color"), "accent"),
    **dict.fromkeys(("header_picture", "header_image", "picture"), "header"),
    **dict.fromkeys(("css", "style_sheet"), "stylesheet"),
    "theme": "name",
}


def _theme_name(text: str, _: Reader) -> str:
    return _OTHER_NAMES.get(key_name(text)) or v.choose(text, THEMES)


THEME_NAME = v.Scalar(v.Choice(THEMES).label, _theme_name, {"enum": [*THEMES]})
_BEFORE_COMMENT = HashRule(re.compile(r"\s+#(?![0-9a-fA-F]{3}\S*+(?:$|\s+#))"), NEVER_TEXT.unclear)
_COLOUR = v.Scalar("colour", lambda text, _: colour(text), hash_rule=_BEFORE_COMMENT)
_FILE = v.Scalar("file name", v.LINE.parse, hash_rule=v.NAME.hash_rule)


@dataclass(kw_only=True, frozen=True)
class ThemeTable:
    name: str = key(THEME_NAME, "The design. The default is the one the ruleset suggests.", "")
    accent: str = key(_COLOUR, 'The club\'s colour, such as "#1b6b4a" or navy.', "")
    logo: str = key(_FILE, "A picture in `theme/`, for the masthead and the browser's tab.", "")
    header: str = key(_FILE, "A wide picture in `theme/`, for the top of the front page.", "")
    stylesheet: str = key(_FILE, "A CSS file in `theme/`, which is added after Sitrep's.", "")

    @property
    def as_written(self) -> str | dict[str, str]:
        """The shortest value that reads as this one."""
        given = {name: value for name, value in asdict(self).items() if value}
        return given if given.keys() - {"name"} else self.name


class _NameOrTable(v.Nested):
    label = "name or table"

    def read(self, node: Node, reader: Reader, key: str) -> Any:
        """The table, with the line of each of its keys."""
        if isinstance(node, ScalarNode):
            return StatedTheme(ThemeTable(name=THEME_NAME.read(node, reader, key)), {})
        pairs = [
            (ScalarNode("", _OTHER_KEYS.get(key_name(k.value), k.value), k.start_mark), value)
            for k, value in pairs_of(node, "`{name: parchment, accent: navy}`")
        ]
        table = super().read(MappingNode("", pairs, node.start_mark), reader, key)
        return table and StatedTheme(table, {key_name(k.value): line_of(k) for k, _ in pairs})

    def json_schema(self) -> JsonSchema:
        return {"anyOf": [THEME_NAME.json_schema(), super().json_schema()]}


@dataclass(frozen=True)
class StatedTheme:
    table: ThemeTable
    lines: dict[str, int]


THEME = _NameOrTable(ThemeTable)
