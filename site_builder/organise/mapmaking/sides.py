"""Settles a new map's sides, and reads the holders and sources that name them."""

from collections.abc import Sequence
from dataclasses import replace

from site_builder.ledger import limits
from site_builder.ledger.names import closest, fold_loosely, listed, slug, suggest
from site_builder.ledger.setup.sides import (
    COLOURS,
    DEFAULT_SIDES,
    DRAW,
    NOBODY,
    PLAYERS,
    Side,
    Sides,
)
from site_builder.organise.mapmaking.draft import Draft
from site_builder.organise.mapmaking.setting import Setting
from site_builder.problems import SitrepError

_NEUTRAL = (NOBODY, "neutral", "nobody", "unclaimed", "")


def settle_sides(
    draft: Draft, setting: Setting, names: Sequence[str], colours: Sequence[str]
) -> Sides:
    """The map's sides. Each plot's holder and source become ids. Raises SitrepError."""
    if not setting.needs.sides:
        return _without_sides(draft, asked=bool(names or colours))
    holders = _holders(draft, may_be_neutral=not setting.needs.holders)
    if draft.is_cards and not (names or holders or setting.sides):
        return PLAYERS
    known = [setting.sides] if setting.sides else []
    known += [DEFAULT_SIDES] if holders else []
    sides = draft.sides or next((s for s in known if not names and all(map(s.find, holders))), None)
    sides = sides or _named(names or _with_spares(holders, max(2, len(colours))))
    if colours:
        if len(colours) != len(sides.ids):
            each = listed(side.name for side in sides)
            raise SitrepError(f"--colours has {len(colours)}; give one each for {each}")
        sides = Sides(*(replace(s, colour=c) for s, c in zip(sides, colours, strict=True)))
    _read_sides(draft, sides)
    return sides


def _without_sides(draft: Draft, *, asked: bool) -> Sides:
    """A map that is edited keeps those that it has, for other rulesets."""
    old = draft.edits
    if asked or any(p.holder or p.source or p.home or p.landing for p in draft.plots):
        message = "the players own the land in this campaign, so sides, holders and homes are left"
        draft.report(1, f"{message} out; each player names a home on joining", "warning")
    for plot in draft.plots:
        plot.holder, plot.source, plot.home, plot.landing = "", "", False, False
        if old and (was := old.sectors.get(plot.code)):
            plot.holder, plot.source = was.holder or "", "" if was.landing else was.source or ""
            plot.landing = was.landing and was.holder == old.special.landing
            plot.home = was.landing and not plot.landing
    return old.sides if old and any(plot.holder for plot in draft.plots) else PLAYERS


def _holders(draft: Draft, *, may_be_neutral: bool) -> list[str]:
    """Past the first two, a word that is very like an earlier one is taken for a slip."""
    typed = {fold_loosely(plot.holder): plot.holder for plot in draft.plots if plot.holder}
    neutral = _NEUTRAL if may_be_neutral or len(typed) > 2 else (NOBODY,)
    holders: list[str] = []
    for word, name in typed.items():
        is_slip = len(holders) >= 2 and name.isalpha() and closest(name, holders)
        if word not in neutral and (not is_slip or name.title() in COLOURS):
            holders.append(name)
    return holders


def _with_spares(holders: list[str], least: int) -> list[str]:
    usual = list(COLOURS)[:least]
    given = {*map(fold_loosely, holders)}
    if given <= {*map(fold_loosely, usual)}:
        return usual
    spare = [name for name in reversed(usual) if fold_loosely(name) not in given]
    return [*holders, *spare][: max(least, len(holders))]


def _named(names: Sequence[str]) -> Sides:
    if len(names) not in limits.SIDES:
        raise SitrepError(
            f"there are {len(names)} different holders; a map has up to {limits.SIDES[-1]} sides"
        )
    ids = [slug(name) or f"side-{number}" for number, name in enumerate(names, start=1)]
    if len({*ids} - {DRAW, NOBODY}) < len(ids) or not all(name.strip() for name in names):
        raise SitrepError("give the sides different names, none of them draw or none")
    own = [COLOURS.get(name.title()) for name in names]
    spare = (colour for colour in COLOURS.values() if colour not in own)
    colours = [colour or next(spare) for colour in own]
    return Sides(*(Side(*fields) for fields in zip(ids, names, names, colours, strict=True)))


def _read_sides(draft: Draft, sides: Sides) -> None:
    sources = [plot.source for plot in draft.plots if plot.source]
    if draft.is_borrowed and sources and not any(map(sides.find, sources)):
        draft.ignore_property("source", sources[0], "a side")
        for plot in draft.plots:
            plot.source = ""
    names = [side.name for side in sides]
    for plot in draft.plots:
        for role in ("holder", "source"):
            if not (typed := getattr(plot, role)):
                continue
            is_neutral = role == "holder" and fold_loosely(typed) in _NEUTRAL
            setattr(plot, role, sides.find(typed) or NOBODY * is_neutral)
            if not getattr(plot, role):
                remedy = suggest(typed, names, f"use {listed(names, 'or')}, or give --sides")
                draft.report(plot.line, f"{plot.code}: {role} {typed} is not a side; {remedy}")
        if not draft.is_painted:
            plot.holder = plot.holder or plot.source
