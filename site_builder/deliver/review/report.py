"""The review of a change, as Markdown that an admin can act on from its first lines."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from site_builder.deliver.markdown import bullets, escape, escape_message, within
from site_builder.deliver.review.alerts import alerts, beyond_a_report, named
from site_builder.deliver.review.change import Change
from site_builder.deliver.review.origin import Origin, confirmation, origin_alerts
from site_builder.deliver.review.series import series_totals
from site_builder.deliver.summaries import Summaries
from site_builder.ledger.names import listed_briefly
from site_builder.ledger.records.kinds import Claim, Game, Record, RosterChange
from site_builder.problems import Problem, errors, root_causes
from site_builder.render.text import wording
from site_builder.render.text.posts import opponents
from site_builder.render.text.wording import counted, long_date
from site_builder.rules.history import History, PlayedGame, Player, Season
from site_builder.rules.territory.changes import board_changes

# GitHub refuses a comment of more than 65,536 characters.
LONGEST_REVIEW = 60_000
_ROOM_FOR_A_LIST = 3_500
_OWNERS_NAMED = 12
_ROOM_FOR_A_RECORD = 6_000


class Author(NamedTuple):
    login: str
    can_write: bool
    origin: Origin | None = None
    """The Discord message, where a workflow has carried the report over."""


def review_text(change: Change, author: Author | None = None) -> str:
    unusual = beyond_a_report(change) if author and not author.can_write else []
    kinds_of_alert, problems = alerts(change), root_causes(change.problems)
    if author and author.origin and (about_sender := list(origin_alerts(change, author.origin))):
        kinds_of_alert.insert(0, about_sender)
    opening = [f"## {_verdict(change, problems, bool(unusual), bool(kinds_of_alert))}"]
    if unusual:
        opening.append(
            "> [!CAUTION]\n> The author has no write access, and this does more than add a "
            f"player's records and their photos: {named(unusual)}. Leave it to the organiser."
        )
    opening += _section([_problem_line(problem, change) for problem in errors(problems)])
    if change.fails:
        opening.append("To mend a file, open **Files changed**, then **⋯** and **Edit file**.")
    for kind in kinds_of_alert:
        opening += _section(kind)

    closing = []
    before, after = change.base.history, change.head.history
    if before and after and not change.fails:
        closing += _section(list(map(escape, _totals(before, after))), "Once merged")
    warnings = [_problem_line(p, change) for p in problems if p.level == "warning"]
    closing += _section(warnings, "Warnings")
    if inherited := sorted({problem.file for problem in root_causes(change.inherited)}):
        closing.append(f"Errors that were already there do not count here: {named(inherited)}.")

    room = LONGEST_REVIEW - sum(len(block) + 2 for block in opening + closing) - 100
    records = within(list(_records(change, author)), room)
    return "\n\n".join([*opening, *records, *closing]) + "\n"


def _verdict(change: Change, problems: list[Problem], unusual: bool, alerted: bool) -> str:
    to_mend = f"{counted(len(errors(problems)), 'error')} to mend"
    if unusual:
        return "🛑 Not an ordinary report" + (f", and {to_mend}" if change.fails else "")
    if change.fails:
        return f"❌ Not ready: {to_mend}"
    if not change.head.history:
        return "⚠️ Not fully checked: the organiser must first mend the campaign's settings"
    if alerted:
        return "⚠️ Read this before you merge"
    return "✅ Ready to merge" if change.written else "✅ Nothing changes in the campaign"


def _section(items: list[str], heading: str = "") -> list[str]:
    shown = bullets(items, _ROOM_FOR_A_LIST)
    return [f"### {heading}\n\n{shown}" if heading else shown] if items else []


def _problem_line(problem: Problem, change: Change) -> str:
    line = f"**{escape(problem.file)}, line {problem.line}:** {escape_message(problem.message)}"
    line += "" if line.endswith("?") else "."
    if any(problem.follows == inherited.file for inherited in change.inherited):
        line += f" The cause may be the error in {escape(problem.follows)}, so mend that first."
    return line


def _records(change: Change, author: Author | None) -> Iterator[str]:
    if not change.head.history or change.displaces:
        return
    summaries = Summaries(change.head.history)
    faulty = {problem.file for problem in errors(change.problems)}
    records = filter(None, map(change.head.record, change.written))
    for record in sorted(records, key=Record.order):
        if record.file in faulty or not summaries.counts(record):
            continue
        headline, details = summaries.of(record)
        items = [escape(detail) for detail in (*details, *_extras(record))]
        parts = [f"### {escape(headline)}", f"{_when(record)} · {escape(record.file)}"]
        parts += [bullets(items, _ROOM_FOR_A_RECORD)] if items else []
        if game := summaries.game(record):
            asked = _opponents(game, change.head.history, author)
            parts.append(_confirmation(asked, "result", author))
        elif isinstance(record, RosterChange) and (player := summaries.player(record.player)):
            # Anyone can file one, and it can take a player out of the raffle.
            parts += [] if _wrote(player, author) else [_confirmation([player], "change", author)]
        elif isinstance(record, Claim) and record.reason == "purchase":
            parts.append("Admin: see the receipt before you merge.")
        yield "\n\n".join(parts)


def _when(record: Record) -> str:
    time = record.time if isinstance(record, Game) else None
    return long_date(record.date) + (f", {time:%H:%M}" if time else "")


def _extras(record: Record) -> Iterator[str]:
    if record.photos:
        yield counted(len(record.photos), "photo")
    if record.notes:
        yield f"Notes: {record.notes}"


def _wrote(player: Player, author: Author | None) -> bool:
    if author and author.origin:
        return player.discord_id == author.origin.sender
    return author is not None and player.github.lower() == author.login.lower()


def _opponents(game: PlayedGame, history: History, author: Author | None) -> Sequence[Player]:
    asked = opponents(game, history)
    if any(_wrote(player, author) for player in asked):
        return [player for team in game.teams.values() for player in team if player not in asked]
    return asked


def _confirmation(asked: Sequence[Player], what: str, author: Author | None) -> str:
    if author and author.origin:
        return confirmation(asked, author.origin, what)
    names = (f"@{player.github}" if player.github else escape(player.name) for player in asked)
    return f"{', '.join(names)}: please confirm this {what} with a 👍 on this comment."


def _totals(before: History, after: History) -> Iterator[str]:
    if effects := _map_effects(before.season, after.season):
        yield f"Map: {'; '.join(effects)}"
    yield from series_totals(before, after)
    was = {player.slug: player for player in before.players}
    coins = []
    for player in after.players:
        had, rerolls = (
            (earlier.coins, earlier.rerolls) if (earlier := was.get(player.slug)) else (0, 0)
        )
        if player.coins != had:
            now = f" (now {counted(player.rerolls, 'reroll')})" if player.rerolls != rerolls else ""
            coins.append(f"{player.name} {had} → {player.coins}{now}")
    if coins:
        yield f"Coins: {', '.join(coins)}"
    yield from _standings_changes(before.season, after.season)
    if (status := wording.status_text(after)) != wording.status_text(before):
        broken = before.season.holds and not after.season.holds
        yield f"The hold is broken. {status}" if broken else status


def _standings_changes(before: Season, after: Season) -> Iterator[str]:
    if before.number != after.number:
        return
    was, accounts = before.scoreboard.accounts, after.scoreboard.accounts
    for name, resource in after.scoreboard.ruleset.resources.items():
        changes = [
            f"{after.sides[owner].name} {had:,} → {account.balances[name]:,}"
            for owner, account in accounts.items()
            if owner in was and (had := was[owner].balances.get(name, 0)) != account.balances[name]
        ]
        yield from [f"{resource.name}: {listed_briefly(changes, _OWNERS_NAMED)}"] if changes else []
    old, new = ({s.owner for s in season.standings if s.rank == 1} for season in (before, after))
    if len(new) == 1 and new != old and after.games and not after.victory:
        yield f"{wording.sentence(wording.party(after.sides, min(new)))} takes the lead"


def _map_effects(before: Season, after: Season) -> list[str]:
    old, new = before.board, after.board
    if not (old and new) or before.number != after.number:
        return []
    # Each replay has a map of its own, and boards compare only if theirs number sectors alike.
    same_owners = new.map.sides.are_players or old.map.sides.ids == new.map.sides.ids
    if list(old.map.sectors) != list(new.map.sectors) or not same_owners:
        return []
    return wording.board_effects(board_changes(old, new))
