"""A round's pairings in words, for summaries, the feed and Discord."""

from collections.abc import Callable, Iterator

from site_builder.ledger.names import listed
from site_builder.render import addresses
from site_builder.render.text import posts, wording
from site_builder.rules.history import History, RoundPairings

_MENTIONS_FOR_A_SIDE = 6
# Room for the heading, and for the marks that keep right-to-left names in order.
_POST_LENGTH = posts.MESSAGE_LIMIT - 400


def title(pairings: RoundPairings) -> str:
    return f"Pairings for round {pairings.round}"


def span(pairings: RoundPairings) -> str:
    season, number = pairings.season, pairings.round
    first, last = season.round_starts(number), season.round_ends(number)
    return f"{wording.short_date(first)} to {wording.long_date(last)}"


def address(pairings: RoundPairings, history: History) -> str:
    """A round has a page once it has begun."""
    season, number = pairings.season, pairings.round
    has_begun = season.round_starts(number) <= min(history.today, season.ends)
    return f"{addresses.round(season, number) if has_begun else ''}#fixtures"


def replaced(pairings: RoundPairings) -> RoundPairings | None:
    """The same round's record before this one."""
    same = [each for each in pairings.season.pairings if each.round == pairings.round]
    return same[place - 1] if (place := same.index(pairings)) else None


def lines(pairings: RoundPairings, name: Callable[[str], str] | None = None) -> list[str]:
    name = name or (lambda owner: pairings.season.sides[owner].name)
    games = [" v ".join(map(name, fixture.owners)) for fixture in pairings.fixtures]
    return [*games, *(f"Bye: {name(owner)}" for owner in pairings.byes)]


def details(pairings: RoundPairings, history: History) -> Iterator[str]:
    yield f"To be played from {span(pairings)}"
    if pairings.record.date > history.today:
        yield f"Shown from {wording.long_date(pairings.record.date)}"
    if earlier := replaced(pairings):
        yield f"They replace those of {wording.long_date(earlier.record.date)}"
    yield from lines(pairings)


def discord_posts(pairings: RoundPairings, history: History) -> list[tuple[str, tuple[str, ...]]]:
    """As many messages as it takes to name everyone, each with the ids that it may ping."""
    sides = pairings.season.sides
    reachable = [player for player in history.players if player.discord_id and player.active]

    def name(owner: str) -> str:
        members = [player for player in reachable if pairings.season.owner_of(player) == owner]
        mentions = listed(map(posts.mention, members[:_MENTIONS_FOR_A_SIDE]))
        return posts.escape(sides[owner].name) + f" ({mentions})" * bool(mentions)

    parts = [""]
    for line in lines(pairings, name):
        if parts[-1] and len(parts[-1]) + len(line) >= _POST_LENGTH:
            parts.append("")
        parts[-1] += f"\n{line}"
    heading = title(pairings) + ", revised" * bool(replaced(pairings))
    return [
        (
            f"**{heading}{f' ({n} of {len(parts)})' * (len(parts) > 1)}**\n{span(pairings)}{part}",
            tuple(player.discord_id for player in reachable if posts.mention(player) in part),
        )
        for n, part in enumerate(parts, 1)
    ]
