"""Each raffle's entries and odds and, once it has a seed, its winners and how to check them."""

from collections.abc import Iterator
from functools import partial
from itertools import accumulate

from site_builder.render import addresses
from site_builder.render.site import Content, Layout, Output, Site
from site_builder.rules.history import DrawnRaffle

_RAFFLES = Layout("raffles.html", "standings")
_RAFFLE = Layout("raffle.html", "standings", (), ("record.css",))


def outputs(site: Site) -> Iterator[Output]:
    raffles = site.history.raffles
    if raffles:
        titled = [(raffle_title(raffle), raffle) for raffle in reversed(raffles)]
        yield site.page("raffles/", _RAFFLES, lambda: Content("Raffles", "", {"raffles": titled}))
    for raffle in raffles:
        yield site.page(addresses.raffle(raffle.record.id), _RAFFLE, partial(_content, raffle))


def raffle_title(raffle: DrawnRaffle) -> str:
    side = raffle.record.side
    return f"{raffle.season.sides[side].adjective} raffle" if side else "Raffle"


def _content(raffle: DrawnRaffle) -> Content:
    winners = "; ".join(f"{draw.prize}: {draw.player.name}" for draw in raffle.draws if draw.player)
    *firsts, total = accumulate(raffle.tickets.values(), initial=0)
    values = {"raffle": raffle, "record": raffle.record, "firsts": firsts, "total": total}
    return Content(raffle_title(raffle), winners or "The entries and their odds.", values)
