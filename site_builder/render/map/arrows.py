"""An attack, as the map shows it."""

from dataclasses import dataclass

from site_builder.ledger.game_map import Sector


@dataclass(frozen=True, slots=True)
class Arrow:
    origin: Sector
    target: Sector
    side: str
    won: bool
    paradrop: bool
