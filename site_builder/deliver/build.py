"""From a replayed campaign to a folder of files."""

from pathlib import Path

from site_builder.deliver.output import write_site
from site_builder.deliver.workers import Progress
from site_builder.render.sections import site_outputs
from site_builder.render.site import Site
from site_builder.render.templating import blame_template


def build_site(site: Site, out: Path, workers: int, progress: Progress = lambda *_: None) -> int:
    """Returns the number of files written."""
    campaign = site.history.ledger.root
    try:
        outputs = site_outputs(site)
        write_site(outputs, out, campaign, workers, progress)
    except Exception as error:
        if not isinstance(error, OSError) and (problem := blame_template(error, campaign)):
            raise problem from None
        raise
    return len(outputs)
