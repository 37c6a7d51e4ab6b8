"""From a replayed campaign to a folder of files."""

from pathlib import Path
from typing import Any

from site_builder.deliver.offline import OFFLINE_FILES
from site_builder.deliver.output import write_site
from site_builder.ledger.load import Ledger
from site_builder.ledger.setup.hosting import Hosting
from site_builder.render.outputs import site_outputs
from site_builder.render.site import Output, Site
from site_builder.render.submissions import Submission
from site_builder.render.templating import blaming_templates
from site_builder.rules.replay import replay
from site_builder.workers import ONE_WORKER, Workers


def build_site(site: Site, out: Path, workers: Workers = ONE_WORKER) -> int:
    """Returns the number of files written."""
    campaign = site.history.ledger.root
    with blaming_templates(campaign):
        outputs = _Outputs(site)
        write_site(outputs, out, campaign, workers, OFFLINE_FILES)
    return len(outputs) + len(OFFLINE_FILES)


class _Outputs(list[Output]):
    """A site's files. Closures do not pickle, so a spawned worker derives them from the ledger."""

    def __init__(self, site: Site) -> None:
        super().__init__(site_outputs(site))
        self._sources = site.history.ledger, site.hosting, site.pending

    def __reduce__(self) -> tuple[Any, ...]:
        return _derived, self._sources


def _derived(ledger: Ledger, hosting: Hosting, pending: list[Submission] | None) -> _Outputs:
    return _Outputs(Site(replay(ledger), hosting, pending))
