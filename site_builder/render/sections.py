"""The whole site, as the list of its files."""

from site_builder.render.pages import (
    files,
    front,
    pending,
)
from site_builder.render.site import Output, Site

# Slow single files come first and the many small pages last, so that the cores finish together.
SECTIONS = (
    files,
    front,
    pending,
)


def site_outputs(site: Site) -> list[Output]:
    return [output for section in SECTIONS for output in section.outputs(site)]
