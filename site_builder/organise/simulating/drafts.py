"""A record made up in memory, which can also be written out."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.records.kinds import Game, Record
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.game_map import Sector
from site_builder.ledger.syntax.write import record_text


class Draft(NamedTuple):
    record: Any
    values: Mapping[str, Any]
    """By key."""

    def text(self, players_own: bool) -> str:
        kind = None if isinstance(self.record, Game) else self.record.kind
        values: dict[str, Any] = {
            k: v.code if isinstance(v, Sector) else v for k, v in self.values.items()
        }
        if teams := self.values.get("players"):
            by_side = {side: team if team[1:] else team[0] for side, team in teams.items()}
            values["players"] = list(teams) if players_own else by_side
        return record_text({"kind": kind, **values})


def drafted(kind: type[Record], name: str, values: Mapping[str, Any]) -> Draft:
    """A value that is None, False or empty is left out."""
    keys, given = keys_of(kind), {key: value for key, value in values.items() if value}
    fields = {keys[key].attribute: value for key, value in given.items()}
    file = f"{RESULTS}/simulated/{name}.yaml"
    return Draft(kind(id=name, file=file, lines=dict.fromkeys(given, 1), **fields), given)
