import datetime as dt
import threading
from contextlib import suppress
from pathlib import Path

import click
from watchfiles import Change, watch

from site_builder.cli.options import campaign_options, checked_history
from site_builder.deliver.preview import Preview
from site_builder.ledger.load import SITE_SOURCES
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.organise.files import settle
from site_builder.problems import SitrepError
from site_builder.render.site import Site
from site_builder.render.text.wording import counted

_SETTLING_MS = 20
"""An editor's save may be several changes. A quiet this long means that it is over."""


@click.command("serve")
@campaign_options
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free one.")
def command(campaign: Path, today: dt.date | None, port: int) -> None:
    """Preview the site on this computer, and reload it on every change.

    Faulty records are set aside and listed, as with `build --keep-going`.

    \b
    Examples:
      sitrep serve
      sitrep serve --port 8080 --today 2026-04-13
    """
    root = campaign.resolve()

    def is_watched(_: Change, path: str) -> bool:
        return any(Path(path).is_relative_to(root / name) for name in SITE_SOURCES)

    with Preview(root, port) as preview:
        _build(root, today, preview)
        threading.Thread(target=preview.serve_forever, daemon=True).start()
        # The first timeout says that the watch has begun, so no change can now be missed.
        changes = watch(
            root,
            watch_filter=is_watched,
            step=_SETTLING_MS,
            rust_timeout=200,
            yield_on_timeout=True,
        )
        with suppress(KeyboardInterrupt):
            for number, changed in enumerate(changes):
                if number == 0:
                    click.echo(f"Serving on {preview.address} (Ctrl+C stops it)")
                if changed:
                    _rebuild(root, today, preview)
        preview.shutdown()


def _build(root: Path, today: dt.date | None, preview: Preview) -> None:
    settle(root)
    history = checked_history(root, today, keep_going=True)
    preview.show(Site(history, find_hosting(history.ledger, preview.address)))
    click.echo(f"Built {counted(len(history.games), 'game')}.")


def _rebuild(root: Path, today: dt.date | None, preview: Preview) -> None:
    try:
        _build(root, today, preview)
    except (SitrepError, OSError) as error:
        preview.announce(failure=str(error))
        click.echo(error, err=True)
