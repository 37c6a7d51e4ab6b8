"""Checks every kind of record but a game."""

from site_builder.ledger.fields.spellings import InvalidError
from site_builder.ledger.names import listed, with_article
from site_builder.ledger.records.checks.keys import KeyChecks
from site_builder.ledger.records.kinds import (
    Amendment,
    Claim,
    Join,
    Pairings,
    Raffle,
    RosterChange,
    Ruling,
    SeasonStart,
    SeriesPurchase,
    Spend,
)
from site_builder.ledger.setup.settings import ANYWHERE

CLAIM_KEYS = {"purchase": ("amount", "receipt"), "share": ("game",), "recruit": ("recruit",)}
"""The keys that go with each reason. The first is required."""
_SECTOR_CHANGES = ("holder", "markers", "airhead")
_RULING_FORMS = (
    ("void",),
    ("uphold",),
    ("coins",),
    ("resource", "amount"),
    ("sectors",),
    ("sector", *_SECTOR_CHANGES),
)


class OtherChecks(KeyChecks):
    def check(self) -> None:
        match record := self._record:
            case Claim():
                self._claim(record)
            case Ruling():
                self._ruling(record)
            case SeriesPurchase():
                self._purchase(record)
            case SeasonStart():
                self._season(record)
            case Join() | RosterChange():
                self._membership(record)
            case Spend():
                self._spend(record)
            case Amendment():
                self._amendment(record)
            case Pairings():
                self._pairings(record)
            case Raffle() if record.prizes == ():
                self._report("prizes", "there is nothing to win; list at least one prize")

    def _purchase(self, purchase: SeriesPurchase) -> None:
        series = self._series(purchase)
        if purchase.scenario == 1:
            self._report("scenario", "nothing is bought for scenario 1; give the next one's number")
        if not series:
            return
        bought = []
        for typed in purchase.buy or ():
            try:
                bought.append(series.resource(typed))
            except InvalidError as error:
                self._report("buy", f"buy: {error}")
        purchase.buy = tuple(bought)

    def _claim(self, claim: Claim) -> None:
        for reason, names in CLAIM_KEYS.items():
            if claim.reason == reason:
                self._require(names[0])
            elif claim.reason:
                self._forbid(names, f"is for a {reason}; remove it, or change the reason")
        if claim.reason == "purchase":
            self._forbid(("photos",), "would keep the receipt public; remove it and the picture")

    def _membership(self, record: Join | RosterChange) -> None:
        if self._ruleset.players_own:
            self._forbid(("side",), "has no meaning where players are the owners; remove it")
        else:
            self._forbid(("home",), "is for a campaign in which players own land; remove it")
        if isinstance(record, Join):
            self._require(*["side"] * (not self._ruleset.players_own))
        elif not self._given.keys() & {"rename", "side", "home", "active"}:
            other = "home" if self._ruleset.players_own else "side"
            self._report("", f"nothing changes; add `rename`, `{other}` or `active`")

    def _require_an_owner(self) -> None:
        if "side" not in self._given:
            self._require("player")

    def _spend(self, spend: Spend) -> None:
        self._require_an_owner()
        purchases = self._ruleset.purchases
        spend.buy = spend.buy and self._declared("buy", spend.buy, "purchases", purchases)
        if not (purchase := purchases.get(spend.buy)):
            return
        if purchase.effect and not self._reader.map:
            self._report("buy", f"buy: {purchase.name} needs a map; set `map` in campaign.yaml")
        elif purchase.effect:
            self._require("sector")
        else:
            self._forbid(("sector",), f"does not belong, as {purchase.name} needs none; remove it")

    def _pairings(self, pairings: Pairings) -> None:
        if not self._ruleset.pairings:
            remedy = "add `pairings: round-robin` or `pairings: swiss` to it, or delete this"
            self._report("kind", f"{self._ruleset.file} asks for no pairings; {remedy}")
        elif pairings.pairs == ():
            self._report("pairs", "nobody is paired; list at least one pair, as `[Fox v Badger]`")

    def _amendment(self, amendment: Amendment) -> None:
        rules, game_map = amendment.rules, self._reader.map
        if rules == {} and not self._reader.failed:
            self._report("rules", "no setting changes; add one, as `{name: value}`")
        if amendment.until and amendment.date and amendment.until < amendment.date:
            self._report("until", f"until is before its start, {amendment.date}; correct one")
        if rules and game_map and not game_map.borders:
            for name in ("reach", "supply"):
                if rules.get(name) not in (None, "none", ANYWHERE):
                    remedy = f"list `borders` in the map, or leave `{name}` as it is"
                    self._report("rules", f"{name}: {rules[name]} needs borders; {remedy}")

    def _ruling(self, ruling: Ruling) -> None:
        given, resources = self._given.keys(), self._ruleset.resources
        by_coins = not resources and "coins" not in self._reader.unused
        used = [form[0] for form in _RULING_FORMS if given & form]
        if "player" in given and "resource" not in used and "coins" not in used:
            used.append("coins" if by_coins else "resource")
        changes = listed((f"`{n}`" for n in _SECTOR_CHANGES if n not in self._reader.unused), "or")
        if len(used) != 1:
            payment = "`player` with `coins`" if by_coins else "`resource` with `amount`"
            self._report(
                "",
                f"a ruling does exactly one thing; give `void`, `uphold`, {payment}, "
                f"`sector` with {changes}, or `sectors`",
            )
        elif used == ["coins"]:
            self._require("player", "coins")
        elif used == ["resource"]:
            self._require("resource", "amount")
            self._require_an_owner()
        elif given & _SECTOR_CHANGES:
            self._require("sector")
        elif used == ["sector"]:
            self._report("sector", f"nothing changes; add {changes}")
        if "resource" not in used:
            self._forbid(("side",), "is for a ruling on a `resource`; remove it")
        elif ruling.resource:
            ruling.resource = self._declared("resource", ruling.resource, "resources", resources)
        game_map = self._reader.map
        for code, change in (ruling.changes or {}).items():
            assert game_map, "a sector was read"
            sector = game_map.sectors[code]
            if sector.landing and change.holder not in (None, sector.holder):
                landing = with_article(game_map.words.landing)
                what = f"{sector.name} is {landing}, which never changes hands"
                self._report(
                    "sectors" if ruling.sectors else "holder", f"{what}; name another sector"
                )

    def _season(self, season: SeasonStart) -> None:
        if season.map:
            season.game_map = self._catalogue.map(season.map, self._reader, season.line("map"))
        if season.date and season.last_day and season.last_day < season.date:
            self._report("last_day", f"last_day is before its start, {season.date}; correct one")
        if season.date and self._campaign.starts and season.date <= self._campaign.starts:
            first = f"the first season starts on {self._campaign.starts}, by campaign.yaml"
            self._report("date", f"{first}; date a new season after that")
