"""What `map.yaml` says, key by key, and what a ruleset needs of it."""

from dataclasses import dataclass
from typing import Any

from yaml import Node

from site_builder.ledger import limits
from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Reader, key, line_of
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.setup.game_map import TEXTURES
from site_builder.ledger.setup.sides import NOBODY, Sides
from site_builder.ledger.setup.sides_table import SIDES


@dataclass(frozen=True)
class MapNeeds:
    """What a campaign's rules ask of its maps."""

    sides: bool = True
    """False where players are the owners, and a map's sides mean nothing."""
    holders: bool = False
    objectives: bool = False
    borders: bool = False
    values: bool = False
    markers_name: str = ""
    supply: str = "none"
    terrains: tuple[str, ...] = ()
    """Those that its rules count, loosely folded."""


class _Border(v.ListOf):
    def read(self, node: Node, reader: Reader, key: str) -> tuple[Any, ...] | None:
        ends = super().read(node, reader, key)
        if ends is not None and len(ends) != 2:
            raise InvalidError("a border joins two sectors; write it as [A1, A2]")
        return ends and (*ends, line_of(node))


@dataclass(kw_only=True, eq=False, repr=False)
class SpecialEntry:
    initiative: str = key(v.SIDE_OR_NOBODY, "Adds the initiative bonus and wins ties.", NOBODY)
    paradrop: str = key(v.SIDE_OR_NOBODY, "May attack behind the lines.", NOBODY)
    landing: str = key(v.SIDE_OR_NOBODY, "Owns the landing sectors.", NOBODY)
    objectives: str = key(v.SIDE, "Must take the objectives. The default is the first side.", "")
    scenario_tie: str = key(v.SIDE, "Chooses who attacks when vehicles are equal.", "")


@dataclass(kw_only=True, eq=False, repr=False)
class WordsEntry:
    objective: str = key(v.NAME, "What one objective is called.", "objective")
    objectives: str = key(v.NAME, "What several are called.", "objectives")
    landing: str = key(v.NAME, "What a landing sector is called.", "home sector")
    paradrop: str = key(v.NAME, "What an attack behind the lines is called.", "deep strike")


@dataclass(kw_only=True, eq=False, repr=False)
class TerrainEntry:
    name: str = key(v.NAME, "Its name in the legend. The default is its id.", "")
    texture: str = key(v.Choice(TEXTURES), "How it is drawn.", "plain")
    table: str = key(v.LINE, "Suggested terrain for the gaming table.", "")
    flooded: bool = key(v.YES_OR_NO, "Whether rules count it as `flooded`.", False)


@dataclass(kw_only=True, eq=False, repr=False)
class SectorEntry:
    line: int
    name: str = key(v.NAME, "Its name. The default is its code.", "")
    description: str = key(v.LINE, "A line about it, for players to read.", "")
    terrain: str = key(v.NAME, "One of the map's terrains.")
    holder: str | None = key(v.SIDE_OR_NOBODY, "The side that holds it at the start.", None)
    objective: bool = key(v.YES_OR_NO, "Whether it counts for victory.", False)
    value: int = key(v.COUNT, "What it adds to its holder's `value`.", 1)
    home: bool = key(v.YES_OR_NO, "Whether it supplies its holder, and is never captured.", False)
    landing: bool = key(v.YES_OR_NO, "A home of the side that has the `landing` rule.", False)
    source: str | None = key(v.SIDE, "The side that it supplies.", None)


@dataclass(kw_only=True, eq=False, repr=False)
class CaptionEntry:
    line: int
    text: str = key(v.NAME, "What is written.")
    at: tuple[float, ...] = key(v.ListOf(v.COORDINATE, 2), "Where, as [x, y].")


@dataclass(kw_only=True, eq=False, repr=False)
class MapFile:
    format: int = key(v.FORMAT, "The version of this file's format.", 1)
    title: str = key(v.LINE, "The map's title.")
    credit: str = key(v.LINE, "Who made it, and from what.", "")
    coordinates: str = key(v.Choice(("lonlat", "plane")), "What the shapes are in.", "lonlat")
    surround: str = key(v.Choice(("sea", "paper")), "What lies outside the sectors.", "paper")
    background: str = key(v.LINE, "A picture in this folder to draw the map on.", "")
    background_bounds: tuple[float, ...] = key(
        v.ListOf(v.COORDINATE, 4), "The picture's west, south, east and north edges.", ()
    )
    labels: bool = key(v.YES_OR_NO, "Whether the sectors' names are written on the map.", True)
    captions: tuple[CaptionEntry, ...] = key(
        v.ListOf(v.Nested(CaptionEntry)), "Names written outside the sectors.", ()
    )
    sides: Sides | None = key(SIDES, "The 2 to 12 sides, by id.", None)
    special_rules: SpecialEntry | None = key(
        v.Nested(SpecialEntry), "Which side has each one-sided rule.", None
    )
    words: WordsEntry | None = key(v.Nested(WordsEntry), "What this map calls things.", None)
    terrain: dict[str, TerrainEntry] = key(
        v.MapOf(v.NAME, v.Nested(TerrainEntry), "`forest: {texture: forest}`"),
        "The kinds of terrain, by id.",
    )
    sectors: dict[str, SectorEntry] = key(
        v.MapOf(v.NAME, v.Nested(SectorEntry), "`A1: {terrain: forest, holder: red}`"),
        "The sectors, by code.",
    )
    borders: tuple[tuple[str, str, int], ...] = key(
        v.ListOf(_Border(v.NAME, commas=True), 10 * limits.SECTORS),
        "Each border once, as [A1, A2].",
        (),
    )
