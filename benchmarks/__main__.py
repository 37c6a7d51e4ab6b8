"""Runs the benchmark, and prints its medians as Markdown."""

import shutil
import statistics
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from benchmarks.campaigns import Shape, write_campaign
from benchmarks.peers import write_hugo_site, write_pelican_site
from benchmarks.timing import (
    OUT,
    Command,
    Times,
    in_turns,
    peak_megabytes,
    ratio,
    seconds,
    seconds_to_show_an_edit,
)

_CLUB = Shape("overlord", games=200, players=20, weeks=12)
_REALMS = Shape("empires", games=200, players=10, weeks=12)
_AGAINST_PEERS = (
    _CLUB,
    _REALMS,
    Shape("overlord", games=2_000, players=200, weeks=40),
    Shape("empires", games=2_000, players=32, weeks=40, hexes="12x11"),
    Shape("overlord", games=20_000, players=2_000, weeks=120),
    Shape("empires", games=20_000, players=100, weeks=120, hexes="20x20"),
)
_PELICAN_UP_TO = 2_000
_TENFOLD = {
    "games": (_CLUB._replace(games=2_000), _CLUB._replace(games=20_000)),
    "players": (_REALMS._replace(hexes="20x20"), _REALMS._replace(hexes="20x20", players=100)),
    "sectors": (_REALMS._replace(hexes="8x5"), _REALMS._replace(hexes="20x20")),
    "rounds": (_REALMS, _REALMS._replace(weeks=120)),
    "photos": (_CLUB._replace(photos=20), _CLUB._replace(photos=200)),
}


def _sitrep(verb: str, campaign: Path, *more: str | Path) -> Command:
    return ["sitrep", verb, "--campaign", campaign, *more]


def _row(*cells: object) -> None:
    click.echo(f"| {' | '.join(map(str, cells))} |")


def _heading(*names: str) -> None:
    click.echo()
    _row(*names)
    _row(*["---"] * len(names))


def _timing(times: Times) -> str:
    return f"{statistics.median(times):.2f} ({min(times):.2f} to {max(times):.2f})"


def _timers(commands: dict[str, Command]) -> dict[str, Callable[[], float]]:
    return {name: partial(seconds, command) for name, command in commands.items()}


def _peers(work: Path, rounds: int) -> None:
    _heading("Campaign", "Command", "Seconds", "× Hugo", "× Pelican", "Peak MB")
    for number, shape in enumerate(_AGAINST_PEERS):
        ours, hugo, pelican = (work / f"{name}-{number}" for name in ("ours", "hugo", "pelican"))
        games = write_campaign(ours, shape)
        write_hugo_site(hugo, games)
        commands: dict[str, Command] = {
            "build": _sitrep("build", ours, "--out", OUT),
            "hugo": ["hugo", "--source", hugo, "--destination", OUT],
            "check": _sitrep("check", ours),
        }
        if shape.games <= _PELICAN_UP_TO:
            write_pelican_site(pelican, games)
            commands["pelican"] = ["pelican", "-s", pelican / "pelicanconf.py", "--output", OUT]
        memory = {name: peak_megabytes(command) for name, command in commands.items()}
        times, label = in_turns(_timers(commands), rounds), f"{shape.ruleset}, {shape.games:,}"
        for name, runs in times.items():
            peers = times["hugo"], times.get("pelican")
            ratios = (f"{ratio(runs, peer):.2f}" if peer else "" for peer in peers)
            _row(label, name, _timing(runs), *ratios, round(memory[name]))
        subprocess.run(_sitrep("build", ours), check=True, capture_output=True)
        size = sum(file.stat().st_size for file in (ours / "site").rglob("*") if file.is_file())
        _row(label, f"The site is {size / 1e6:.0f} MB", "", "", "", "")


def _growth(work: Path, rounds: int) -> None:
    _heading("Ten times the", "Seconds before", "Seconds after", "Times")
    for what, shapes in _TENFOLD.items():
        commands = {}
        for name, shape in zip(("before", "after"), shapes, strict=True):
            write_campaign(work / what / name, shape)
            commands[name] = _sitrep("build", work / what / name, "--out", OUT)
        before, after = in_turns(_timers(commands), rounds).values()
        _row(what, _timing(before), _timing(after), f"{ratio(after, before):.1f}")


def _photos(work: Path, rounds: int) -> None:
    """`review` is of a pull request that adds the last game."""
    runs: dict[str, Callable[[], float]] = {}
    for photos in (0, 200):
        ours, base = work / f"ours-{photos}", work / f"base-{photos}"
        *_, last = write_campaign(ours, _CLUB._replace(photos=photos))
        shutil.copytree(ours, base, ignore=shutil.ignore_patterns(f"{last.id}*"))
        record = next(ours.rglob(f"{last.id}.yaml"))
        serve = _sitrep("serve", ours, "--port", "0")
        runs |= {
            f"build {photos}": partial(seconds, _sitrep("build", ours, "--out", OUT)),
            f"check {photos}": partial(seconds, _sitrep("check", ours)),
            f"review {photos}": partial(seconds, _sitrep("review", ours, "--base", base)),
            f"serve {photos}": partial(seconds_to_show_an_edit, serve, record),
        }
    times = in_turns(runs, rounds)
    _heading("200 games", "Seconds, no photos", "× build", "Seconds, 200 photos", "× none")
    for verb in ("build", "check", "review", "serve"):
        none, many = times[f"{verb} 0"], times[f"{verb} 200"]
        share = f"{ratio(none, times['build 0']):.2f}"
        _row(verb, _timing(none), share, _timing(many), f"{ratio(many, none):.2f}")


_PARTS = {"peers": _peers, "growth": _growth, "photos": _photos}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option("--rounds", default=5, show_default=True)
def main(parts: tuple[str, ...], rounds: int) -> None:
    """Measure the sitrep, hugo and pelican that are on PATH, on Linux."""
    if not all(map(shutil.which, ("sitrep", "hugo", "pelican"))):
        raise click.ClickException("put sitrep, hugo and pelican on PATH; docs/speed.md says how")
    for part in parts or _PARTS:
        with tempfile.TemporaryDirectory() as work:
            _PARTS[part](Path(work), rounds)


if __name__ == "__main__":
    main()
