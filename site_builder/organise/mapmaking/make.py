"""Turns a draft into a map folder, which is checked and drawn before anything is put in place."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from shapely.errors import GEOSException

from site_builder.ledger.names import listed, listed_briefly
from site_builder.ledger.setup.game_map import GameMap
from site_builder.ledger.setup.map_file import MapNeeds
from site_builder.ledger.setup.map_reading import load_map
from site_builder.ledger.setup.sides import DEFAULT_SIDES, PLAYERS
from site_builder.organise.files import Files, change
from site_builder.organise.mapmaking import borders, files, pictures, roles
from site_builder.organise.mapmaking.draft import Draft
from site_builder.organise.mapmaking.effects import effects_of
from site_builder.organise.mapmaking.setting import Setting
from site_builder.organise.mapmaking.sides import settle_sides
from site_builder.problems import DataError, Problem, SitrepError, errors
from site_builder.render.map.drawing import MapArt
from site_builder.render.text.wording import counted
from site_builder.rules.territory.board import Board
from site_builder.shipped import SHIPPED

PREVIEW = "preview.png"
_SETTINGS, _SHAPES = "map.yaml", "shapes.geojson"


@dataclass(frozen=True)
class Made:
    """A map that is sound, and not yet saved."""

    game_map: GameMap
    files: Files
    """By name in its folder. Other files there are left alone."""
    warnings: list[Problem]
    effects: list[str] | None = None
    """What it changes in the campaign, in Markdown. None unless that is played on this map."""

    @property
    def size(self) -> str:
        sectors, joins = len(self.game_map.sectors), len(self.game_map.borders)
        if self.game_map.is_cards:
            return counted(sectors, "card")
        return f"{sectors} sectors, {counted(joins, 'border')}"

    @property
    def verdict(self) -> str:
        found = "Replaying it on the new version:" if self.effects else "No played game changes."
        return f"The campaign is played on this map. {found}"

    @property
    def replaced(self) -> list[str]:
        """The files in its way. A shapes.geojson left beside cards would unmake them."""
        names = [_SHAPES] * self.game_map.is_cards + list(self.files)
        return [name for name in names if (self.game_map.folder / name).exists()]

    def save(self) -> None:
        """As a change to the whole campaign, where every command looks for one that was cut off."""
        folder = self.game_map.folder
        campaign, place = folder.parent.parent, f"{folder.parent.name}/{folder.name}"
        old = [f"{place}/{name}" for name in self.replaced if (folder / name).is_file()]
        change(campaign, {f"{place}/{name}": it for name, it in self.files.items()}, remove=old)


def folder_for(name: str, campaign: Path) -> Path:
    """A map's name has no letter case, and nor has a folder's on macOS or Windows."""
    alike = (f for f in sorted(campaign.glob("sectors/*")) if f.name.lower() == name.lower())
    return next(alike, campaign / "sectors" / name)


def make_map(
    draft: Draft,
    folder: Path,
    setting: Setting,
    side_names: Sequence[str] = (),
    colours: Sequence[str] = (),
) -> Made:
    setting = setting.for_cards(draft.file) if draft.is_cards else setting
    needs = setting.needs
    draft.title = draft.title or re.sub("[-_]", " ", folder.name).title()
    sides = settle_sides(draft, setting, side_names, colours)
    draft.stop_on_errors()
    if not draft.is_cards:
        borders.find_borders(draft, join_islands=needs.borders)
    roles.fill_roles(draft, sides, needs)
    if draft.picture and not draft.labels:
        pictures.clear_the_lettering(draft, draft.picture)
    made = {_SETTINGS: files.settings_text(draft, sides, folder.name, needs).encode()}
    if not draft.is_cards:
        made[_SHAPES] = files.shapes_text(draft).encode()
    if picture := draft.picture:
        made[picture.name] = picture.content
    with TemporaryDirectory() as scratch:
        trial = Path(scratch, folder.name)
        change(trial, made)
        try:
            game_map, warnings, made[PREVIEW] = _draw(trial, str(folder), needs)
        except DataError as error:
            # They are about files that will not be written, so they are told of the input.
            raise DataError(
                Problem(draft.file, 1, f"the map made from this would be faulty: {problem.message}")
                for problem in errors(error.problems)
            ) from None
        effects = effects_of(trial, game_map.id, folder.parent.parent)
    if (
        picture
        and (there := folder / picture.name).is_file()
        and there.read_bytes() == picture.content
    ):
        del made[picture.name]
    warnings = [*setting.warnings, *draft.problems, *warnings]
    return Made(replace(game_map, folder=folder), made, warnings, effects)


def refuse_to_replace(made: Made, draft: Draft) -> None:
    """Only a new version of a map may replace it unasked, and only if that changes no game."""
    folder = made.game_map.folder
    if draft.edits and draft.edits.id == made.game_map.id:
        if made.effects:
            raise SitrepError("nothing has been replaced; add --force to accept those changes")
    elif made.replaced:
        raise SitrepError(
            f"{folder} already has {listed(made.replaced)}; choose another name, "
            "or add --force to replace the map and any changes made to it"
        )
    elif (SHIPPED / "sectors" / folder.name.lower()).is_dir():
        raise SitrepError(
            f"{folder.name} is a shipped map, and any game played on it would be replayed on "
            "yours; choose another name, or add --force"
        )


def redraw(folder: Path, setting: Setting) -> Made:
    """Check a map that has been edited, and draw its preview."""
    if not (folder / _SETTINGS).is_file():
        raise SitrepError(f"{folder} has no map.yaml; `sitrep map --help` lists ways to make one")
    if not (folder / _SHAPES).exists():
        setting = setting.for_cards(f"{folder}/{_SETTINGS}")
    game_map, warnings, preview = _draw(folder, str(folder), setting.needs)
    return Made(game_map, {PREVIEW: preview}, [*setting.warnings, *warnings])


@contextmanager
def explaining_failures(folder: Path, shapes_file: Path | None) -> Iterator[None]:
    try:
        yield
    except GEOSException as error:
        message = f"these shapes are too tangled to fit together ({error}); simplify or clean them"
        raise DataError(
            [Problem(str(shapes_file), 1, f"{message} in mapshaper or QGIS")]
        ) from error
    except OSError as error:
        message = f"cannot write {folder}: {error.strerror}; check that you can save files there"
        raise SitrepError(message) from error


def _draw(folder: Path, shown_as: str, needs: MapNeeds) -> tuple[GameMap, list[Problem], bytes]:
    """The map, its warnings and its preview."""
    game_map, problems = load_map(folder, shown_as, needs)
    if game_map is None:
        raise DataError(problems)
    if game_map.sides is DEFAULT_SIDES and not any(s.holder for s in game_map.in_order):
        game_map = replace(game_map, sides=PLAYERS)  # It names none, so its legend has none.
    board = Board.opening(game_map, needs.supply)
    messages = [
        f"the ruleset counts {name} terrain, and no sector has it; give some `terrain: {name}`"
        for name in needs.terrains
        if not game_map.landmarks.terrain.get(name)
    ]
    if cut_off := [sector.code for sector in game_map.among(board.occupied & ~board.supplied)]:
        named = listed_briefly(cut_off, 8)
        messages.append(f"{named} would start cut off; unless that is meant, add a `source` nearby")
    problems += [Problem(f"{shown_as}/{_SETTINGS}", 1, text, "warning") for text in messages]
    return game_map, problems, MapArt(game_map).png(board, [], game_map.title, "Opening positions")
