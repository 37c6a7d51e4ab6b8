"""The Jinja environment. A campaign's own `templates/` overrides the shipped one, file by file."""

import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from jinja2 import Environment, TemplateSyntaxError

from site_builder.ledger.names import listed, with_article
from site_builder.problems import DataError, Problem
from site_builder.render import addresses, season_clock
from site_builder.render.compiling import bare_environment
from site_builder.render.map.emblems import EMBLEMS
from site_builder.render.map.palette import as_ink
from site_builder.render.text import prose, wording
from site_builder.render.text.rulebook import Rulebook
from site_builder.shipped import SHIPPED


def environment(campaign: Path) -> Environment:
    jinja = bare_environment(campaign)
    # Every global is copied for every page, so there are few.
    jinja.globals = {
        "range": range,
        "addresses": addresses,
        "wording": wording,
        "clock": season_clock,
        "Rulebook": Rulebook,
    }
    jinja.filters.update(
        long_date=wording.long_date,
        short_date=wording.short_date,
        counted=wording.counted,
        signed=wording.signed,
        sentence=wording.sentence,
        listed=listed,
        with_article=with_article,
        emblem=EMBLEMS.__getitem__,
        cached=cache,
        as_ink=as_ink,
        note=prose.note_html,
        document=prose.document_html,
    )
    return jinja


@contextmanager
def blaming_templates(campaign: Path) -> Iterator[None]:
    """Turns an error that arises in one of the campaign's own templates into a DataError."""
    try:
        yield
    except OSError:
        raise
    except Exception as error:
        places = [(at.filename, at.lineno) for at in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
        remedy = "mend it" if campaign == SHIPPED else "mend it, or delete it to use Sitrep's"
        message = f"the template fails ({error}); {remedy}"
        for filename, line in reversed(places):
            if Path(filename).is_relative_to(campaign / "templates"):
                file = Path(filename).relative_to(campaign).as_posix()
                raise DataError([Problem(file, line or 1, message)]) from None
        raise
