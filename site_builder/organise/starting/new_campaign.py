"""Starts a campaign: in a folder of its own, or in place of the demo."""

from pathlib import Path

from site_builder.deliver.folders import ARCHIVE
from site_builder.ledger.records.results import RESULTS
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE, load_campaign
from site_builder.ledger.setup.catalogue import Catalogue
from site_builder.organise.files import Files, change, free_name
from site_builder.organise.starting.scaffolding import RESULTS_README, scaffolding
from site_builder.organise.starting.setup import Setup, campaign_text, is_built_in, own_copies
from site_builder.problems import SitrepError


def blank_campaign(setup: Setup, root: Path) -> Files:
    """Settings, ruleset and map, and a `results/` that Git keeps though it has no records."""
    return {
        CAMPAIGN_FILE: campaign_text(setup, root).encode(),
        **({} if is_built_in(setup, root) else own_copies(setup, root)),
        f"{RESULTS}/README.md": RESULTS_README,
    }


def new_repository(setup: Setup, root: Path, install_from: str = "") -> Files:
    """Every file of a campaign that holds data alone."""
    files = {CAMPAIGN_FILE: campaign_text(setup, root).encode(), **own_copies(setup, root)}
    return files | scaffolding(root, install_from, setup.title)


def is_demo(root: Path) -> bool:
    campaign, _ = load_campaign(Catalogue(root))
    return bool(campaign and campaign.demo)


def refuse_unless_fresh(root: Path, replace_demo: bool) -> None:
    if replace_demo and not is_demo(root):
        raise SitrepError(
            "this is not the demo, so nothing was changed; to alter a campaign that has started, "
            "edit campaign.yaml, and to begin again, reset it"
        )
    if not replace_demo and (root / CAMPAIGN_FILE).exists():
        remedy = "add --replace-demo" if is_demo(root) else "use `sitrep reset everything`"
        raise SitrepError(
            f"{root.resolve()} already holds a campaign; choose another folder, or to start "
            f"over {remedy}"
        )


def start(setup: Setup, root: Path, install_from: str = "") -> None:
    change(root, new_repository(setup, root, install_from))


def start_over_demo(setup: Setup, root: Path) -> Path:
    """Returns where the demo went. It is kept, since real reports may have been added to it."""
    archive = free_name(root, f"{ARCHIVE}/demo")
    old = {name: f"{archive}/{name}" for name in (CAMPAIGN_FILE, RESULTS) if (root / name).exists()}
    change(root, blank_campaign(setup, root) | own_copies(setup, root), move=old)
    return Path(archive)
