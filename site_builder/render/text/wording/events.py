"""Rulings, amendments, purchases and whatever else a log tells of beside games."""

from site_builder.ledger.names import listed
from site_builder.ledger.records.kinds import SectorChange
from site_builder.ledger.setup.game_map import GameMap, Sector
from site_builder.ledger.setup.sides import NOBODY
from site_builder.render.text.ruleset_words import party
from site_builder.render.text.setting_words import setting_label, setting_sentence, setting_text
from site_builder.render.text.wording.amounts import totals_by_unit
from site_builder.render.text.wording.basics import counted, long_date, sentence, short_date
from site_builder.rules.history import (
    AppliedAmendment,
    AppliedRuling,
    AppliedSpend,
    Season,
    Settling,
    SupplyChange,
)
from site_builder.rules.scoring.reckoning import quantity_text

Event = AppliedRuling | AppliedAmendment | AppliedSpend | Settling | SupplyChange
"""Anything but a game that a log or a timeline tells of."""


def event_label(event: Event) -> str:
    if isinstance(event, AppliedAmendment):
        return "Event" if event.record.until else "Amendment"
    labels = {AppliedRuling: "Ruling", AppliedSpend: "Purchase", Settling: "Home"}
    return labels.get(type(event), "Supply")


def event_text(event: Event, season: Season) -> str:
    match event:
        case AppliedRuling():
            return ruling_text(event)
        case AppliedAmendment():
            return amendment_text(event, season)
        case AppliedSpend():
            return spend_text(event)
        case Settling(record, player):
            return f"{player.name} makes a home of {record.home.name if record.home else ''}"
    return setting_sentence("supply", event.supply, season)


def ruling_text(ruling: AppliedRuling) -> str:
    record = ruling.record
    if record.void or record.uphold:
        verdict = f"{record.void} is void" if record.void else f"{record.uphold} is upheld"
        if report := ruling.report:
            teams = " against ".join(" & ".join(team) for team in report.players.values())
            return f"{teams}, {short_date(report.date)}: report {verdict}"
        return verdict
    if resource := ruling.season.scoreboard.ruleset.resources.get(record.resource):
        amount = sum(line.amount for line in ruling.paid)
        verb = "loses" if (record.amount or 0) < 0 else "gains"
        owner = sentence(party(ruling.season.sides, ruling.owner))
        return f"{owner} {verb} {quantity_text(abs(amount), resource)}"
    if ruling.player:
        coins = record.coins or 0
        verb = "loses" if coins < 0 else "gains"
        return f"{ruling.player.name} {verb} {counted(abs(coins), 'coin')}"
    game_map = ruling.season.map
    assert game_map, "a ruling on a sector was read against a map"
    return "; ".join(
        _sector_change(game_map.sectors[code], change, game_map)
        for code, change in ruling.changes.items()
    )


def _sector_change(sector: Sector, change: SectorChange, game_map: GameMap) -> str:
    parts = []
    if change.holder == NOBODY:
        parts.append("becomes neutral")
    elif change.holder:
        parts.append(f"goes to {party(game_map.sides, change.holder)}")
    if change.airhead is not None:
        parts.append(
            "becomes a supply source" if change.airhead else "is no longer a supply source"
        )
    if change.markers is not None:
        parts.append(f"has {counted(change.markers, 'marker')}")
    return f"{sector.name} {listed(parts) or 'stays as it is'}"


def amendment_text(amendment: AppliedAmendment, season: Season) -> str:
    record = amendment.record
    if record.until:
        said = (
            setting_sentence(n, v, season, amendment.before[n]) for n, v in record.rules.items()
        )
        return f"{record.title or 'An event'}, until {long_date(record.until)}. {'. '.join(said)}"
    changes = "; ".join(
        f"{setting_label(name, season)}: {setting_text(amendment.before[name])} → "
        f"{setting_text(value)}"
        for name, value in record.rules.items()
    )
    return f"{record.title}. {changes}" if record.title else changes


def spend_text(spend: AppliedSpend) -> str:
    """Such as "Fox buys Keep at B2, for 30 gold"."""
    sides, sector, player = spend.season.sides, spend.record.sector, spend.player
    buyer = player.name if player else sentence(party(sides, spend.owner))
    if player and player.slug != spend.owner:
        buyer += f", for {party(sides, spend.owner)},"
    totals = totals_by_unit(spend.paid).items()
    cost = listed(quantity_text(-n, unit) for unit, n in totals if n < 0)
    gain = listed(quantity_text(n, unit) for unit, n in totals if n > 0)
    price = f", for {cost}" * bool(cost) + f", and gains {gain}" * bool(gain)
    where = f" at {sector.name}" if sector else ""
    return f"{buyer} buys {spend.purchase.name}{where}{price}"
