"""Reads and checks a map folder: `map.yaml` for the rules, `shapes.geojson` for drawing."""

from dataclasses import replace
from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger.fields import values as v
from site_builder.ledger.fields.schema import Fields, Reader, keys_of, missing
from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.names import fold_loosely, listed, suggest, unique_slug
from site_builder.ledger.records.photos import picture_fault
from site_builder.ledger.setup.game_map import (
    Caption,
    GameMap,
    Sector,
    SpecialRules,
    Terrain,
    Words,
)
from site_builder.ledger.setup.map_file import (
    MapFile,
    MapNeeds,
    SectorEntry,
    SpecialEntry,
    WordsEntry,
)
from site_builder.ledger.setup.settings_files import open_settings
from site_builder.ledger.setup.shapes import Shape, card_shapes, read_shapes
from site_builder.ledger.setup.sides import DEFAULT_SIDES, NOBODY, PLAYERS, Sides
from site_builder.problems import DataError, Problem


def load_map(folder: Path, shown_as: str, needs: MapNeeds) -> tuple[GameMap | None, list[Problem]]:
    """Read a map. `shown_as` is its folder's name in messages."""
    reader = Reader(f"{shown_as}/map.yaml")
    try:
        fields = open_settings(folder / "map.yaml", MapFile, reader, "map")
        reader.sides = _sides(fields, reader, needs)
        stated = MapFile(**fields.finish())
        if reader.failed:
            return None, reader.problems
        codes = _check_sectors(stated, fields.lines, needs, reader)
        neighbours = _neighbours(stated, codes, reader)
        if needs.borders and not reader.failed:
            _check_connected(stated, neighbours, reader)
        _check_drawing(stated, fields.lines, folder, reader)
        is_cards = not (stated.borders or (folder / "shapes.geojson").exists())
        shapes = None if is_cards else read_shapes(folder, shown_as, stated.sectors)
    except DataError as error:
        return None, reader.problems + error.problems
    if reader.failed:
        return None, reader.problems
    return _assemble(stated, reader.sides, neighbours, shapes, folder, needs), reader.problems


def _sides(fields: Fields, reader: Reader, needs: MapNeeds) -> Sides:
    if not needs.sides:
        fields.skip("sides")
        fields.skip("special_rules")
        return PLAYERS
    sides: Sides | None = fields.take("sides")
    if "sides" in fields.lines and not sides:
        raise DataError([])  # Sectors name sides, so reading on would only flood.
    return sides or DEFAULT_SIDES


def _check_holder(
    code: str, entry: SectorEntry, stated: MapFile, needs: MapNeeds, reader: Reader
) -> None:
    if not needs.sides:
        entry.holder, entry.home, entry.landing, entry.source = None, False, False, None
    elif entry.holder is None and needs.holders:
        reader.report(entry.line, missing(keys_of(SectorEntry)["holder"]) + ", or `none`")
    elif entry.home and entry.holder in (None, NOBODY):
        reader.report(entry.line, f"{code} is a home of nobody's; give it a `holder`")
    elif entry.landing and entry.holder in (None, NOBODY):
        reader.report(entry.line, f"{code} is a landing sector of nobody's; give it a `holder`")
    elif entry.landing and entry.holder != (stated.special_rules or SpecialEntry()).landing:
        remedy = f"set `landing: {entry.holder}` under special_rules, or change its holder"
        reader.report(entry.line, f"{code} is a landing sector of the wrong side; {remedy}")


def _check_sectors(
    stated: MapFile, lines: dict[str, int], needs: MapNeeds, reader: Reader
) -> dict[str, str]:
    """Check the sectors, and return their codes by every word that names them."""
    if not 2 <= len(stated.sectors) <= limits.SECTORS:
        reader.report(lines["sectors"], f"a map needs 2 to {limits.SECTORS} sectors; adjust it")
        raise DataError([])
    codes: dict[str, str] = {}
    for code, entry in stated.sectors.items():
        if reader.swamped:
            raise DataError([])
        for word in (code, entry.name or code):
            if (other := codes.setdefault(fold_loosely(word), code)) != code:
                reader.report(entry.line, f"{word} also names {other}; rename one of them")
        try:
            entry.terrain = v.choose(entry.terrain, stated.terrain)
        except InvalidError as error:
            reader.report(entry.line, f"terrain: {error}")
        _check_holder(code, entry, stated, needs, reader)
    if needs.objectives and not any(entry.objective for entry in stated.sectors.values()):
        reader.report(lines["sectors"], "nothing to fight for; give a sector `objective: true`")
    return codes


def _neighbours(stated: MapFile, codes: dict[str, str], reader: Reader) -> dict[str, list[str]]:
    neighbours: dict[str, list[str]] = {code: [] for code in stated.sectors}
    for one, other, line in stated.borders:
        if reader.swamped:
            break
        first, second = codes.get(fold_loosely(one)), codes.get(fold_loosely(other))
        if not first or not second:
            unknown = other if first else one
            remedy = suggest(unknown, stated.sectors, "add it to `sectors`, or remove this border")
            reader.report(line, f"borders: there is no sector {unknown}: {remedy}")
        elif first == second or second in neighbours[first]:
            message = f"[{one}, {other}] adds no new border; remove this line"
            if not reader.failed:
                reader.report(line, message, "warning")
        else:
            neighbours[first].append(second)
            neighbours[second].append(first)
    return neighbours


def _check_connected(stated: MapFile, neighbours: dict[str, list[str]], reader: Reader) -> None:
    if not stated.borders:
        reader.report(1, missing(keys_of(MapFile)["borders"]))
    elif cut_off := _unreachable(neighbours):
        message = f"{listed(cut_off[:8])} cannot be reached from the other sectors; add a border"
        reader.report(stated.sectors[cut_off[0]].line, message)


def _unreachable(neighbours: dict[str, list[str]]) -> list[str]:
    """The sectors outside the largest connected group."""
    left, largest = dict(neighbours), set[str]()
    while left:
        group, frontier = set(), [next(iter(left))]
        while frontier:
            group.add(code := frontier.pop())
            frontier += left.pop(code, ())
        largest = max(largest, group, key=len)
    return [code for code in neighbours if code not in largest]


def _check_drawing(stated: MapFile, lines: dict[str, int], folder: Path, reader: Reader) -> None:
    if stated.background and (fault := picture_fault(folder / stated.background, folder)):
        reader.report(lines["background"], f"background: {stated.background} {fault}")
    bounds = stated.background_bounds
    if bounds and not (len(bounds) == 4 and bounds[0] < bounds[2] and bounds[1] < bounds[3]):
        reader.report(lines["background_bounds"], "give four edges: [west, south, east, north]")
    for caption in stated.captions:
        if len(caption.at) != 2:
            reader.report(caption.line, "at: give two numbers, as [x, y]")


def _assemble(
    stated: MapFile,
    sides: Sides,
    neighbours: dict[str, list[str]],
    outlines: dict[str, Shape] | None,
    folder: Path,
    needs: MapNeeds,
) -> GameMap:
    shapes = outlines or card_shapes(stated.sectors)
    if not outlines:
        stated = replace(stated, coordinates="plane", surround="paper", captions=(), labels=True)
    terrain = {
        name: Terrain(name, e.name or name.capitalize(), e.texture, e.table, e.flooded)
        for name, e in stated.terrain.items()
    }
    index = {code: number for number, code in enumerate(stated.sectors)}
    sectors = {
        code: Sector(
            code=code,
            name=entry.name or code,
            description=entry.description,
            slug=unique_slug(fold_loosely(code)),
            index=index[code],
            bit=1 << index[code],
            terrain=terrain[entry.terrain],
            holder=None if entry.holder == NOBODY else entry.holder,
            objective=entry.objective,
            value=entry.value,
            landing=entry.landing or entry.home,
            source=entry.holder if entry.landing or entry.home else entry.source,
            neighbours=tuple(sorted(neighbours[code])),
            neighbour_bits=sum(1 << index[other] for other in neighbours[code]),
            polygons=shapes[code].polygons,
            label=shapes[code].label,
        )
        for code, entry in stated.sectors.items()
    }
    special, bounds = stated.special_rules or SpecialEntry(), stated.background_bounds
    initiative, paradrop, landing = (
        None if side == NOBODY else side
        for side in (special.initiative, special.paradrop, special.landing)
    )
    first = next(iter(sides.ids), None)
    return GameMap(
        id=unique_slug(fold_loosely(folder.name)),
        title=stated.title,
        credit=stated.credit,
        sides=sides,
        special=SpecialRules(
            initiative,
            paradrop,
            landing,
            special.objectives or first,
            special.scenario_tie or first,
        ),
        words=Words(**vars(stated.words or WordsEntry())),
        terrain=terrain,
        sectors=sectors,
        borders=tuple((a, b) for a in sectors for b in neighbours[a] if index[a] < index[b]),
        coordinates=stated.coordinates,
        surround=stated.surround,
        captions=tuple(Caption(c.text, (c.at[0], c.at[1])) for c in stated.captions),
        background=folder / stated.background if stated.background else None,
        background_bounds=(bounds[0], bounds[1], bounds[2], bounds[3]) if bounds else None,
        labels=stated.labels,
        folder=folder,
        is_cards=not outlines,
        shows_values=needs.values,
        markers_name=needs.markers_name,
    )
