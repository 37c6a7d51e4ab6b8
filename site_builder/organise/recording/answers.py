"""Turns what was typed for a key, as a flag or as an answer, into the value to write."""

import math
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from yaml import MappingNode, Mark, Node, ScalarNode, SequenceNode

from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Key, Reader, ValueType, keys_of
from site_builder.ledger.fields.spellings import InvalidError, shown
from site_builder.ledger.setup.game_map import Sector

_MARK = Mark("", 0, 0, 0, None, 0)
_LEFT_TO_TOOLS = ("kind", "written", "sectors")


def answerable(kind: type) -> dict[str, Key]:
    """A record's keys, less those that only tools write."""
    return {name: key for name, key in keys_of(kind).items() if name not in _LEFT_TO_TOOLS}


def is_table(key: Key) -> bool:
    return isinstance(key.type, v.MapOf | v.SettingChanges)


def is_list(key: Key) -> bool:
    return isinstance(key.type, v.ListOf)


def read_answer(key: Key, typed: Sequence[str], reader: Reader) -> Any:
    """The value of `typed_answer`, in its standard spelling."""
    value = typed_answer(key, typed, reader)
    return None if value is None else _as_written(value, key.type)


def typed_answer(key: Key, typed: Sequence[str], reader: Reader) -> Any:
    """The value as a record would hold it, or None if it is blank. Raises InvalidError.

    A list has an item of `typed` for each of its own, and a table has one NAME=VALUE for each.
    """
    typed = [_tidy(text) for text in typed if text.strip()]
    if not typed and not (is_list(key) and key.required):
        return None
    reader.problems.clear()
    if isinstance(key.type, v.Teams) and reader.sides.are_players:
        names = SequenceNode("", [*map(_text, typed)], _MARK) if typed[1:] else _text(typed[0])
        value = tuple(key.type.read(names, reader, key.name) or ())
    elif is_table(key):
        value = key.type.read(_table(key.type, typed, reader), reader, key.name)
    elif is_list(key):
        value = tuple(
            item for text in typed for item in key.type.read(_text(text), reader, key.name) or ()
        )
    else:
        value = key.type.read(_text(typed[0]), reader, key.name)
    if reader.problems:
        raise InvalidError(reader.problems[0].message.removeprefix(f"{key.name}: "))
    return value


def _tidy(text: str) -> str:
    # A terminal in another encoding hands over lone surrogates, which no file can hold.
    whole = text.encode(errors="replace").decode()
    return unicodedata.normalize("NFC", whole.replace("\r\n", "\n"))


def _text(text: str) -> Node:
    return ScalarNode("", text, _MARK, _MARK, '"')


def _table(value_type: ValueType, typed: Sequence[str], reader: Reader) -> Node:
    per_side = isinstance(value_type, v.PerSide)
    pairs: list[tuple[Node, Node]] = []
    teams: dict[str, list[Node]] = {}
    if isinstance(value_type, v.MapOf) and isinstance(value_type.value, v.MapOf):
        return _table_of_tables(value_type.value, typed, reader)
    per_side = per_side and not reader.sides.are_players
    for entry in typed:
        # A side's name never holds an equals sign, and a count never does; a player's name may.
        name, equals, value = entry.partition("=") if per_side else entry.rpartition("=")
        if not (equals and name.strip() and value.strip()):
            form = f"{reader.sides.ids[0]}=VALUE, once for each side" if per_side else "NAME=VALUE"
            raise InvalidError(f"{shown(entry)} is not a name with a value; write {form}")
        if isinstance(value_type, v.PerSide) and isinstance(value_type.value, v.ListOf):
            teams.setdefault(reader.sides.find(name) or name, []).append(_text(value))
        else:
            pairs.append((_text(name.strip()), _text(value)))
    pairs += [(_text(side), SequenceNode("", team, _MARK)) for side, team in teams.items()]
    return MappingNode("", pairs, _MARK)


def _table_of_tables(inner: ValueType, typed: Sequence[str], reader: Reader) -> Node:
    tables: dict[str, list[str]] = {}
    for entry in typed:
        name, colon, rest = entry.partition(":")
        if not colon:
            raise InvalidError(f"{shown(entry)} names no score; write SCORE:OWNER=NUMBER")
        tables.setdefault(name.strip(), []).append(rest)
    pairs = [(_text(name), _table(inner, entries, reader)) for name, entries in tables.items()]
    return MappingNode("", pairs, _MARK)


def _as_written(value: Any, value_type: ValueType | None = None) -> Any:
    if value_type is v.DATE_AND_TIME:
        day, time = value
        return f"{day} {time}" if time else day
    if isinstance(value, Sector):
        return value.code
    if isinstance(value, Mapping):
        return {name: _as_written(item) for name, item in value.items()}
    if isinstance(value, tuple) and value_type is None and len(value) == 1:
        return value[0]  # A team of one.
    return "none" if value == math.inf else value
