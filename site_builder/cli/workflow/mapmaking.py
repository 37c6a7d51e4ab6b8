"""The Map workflow's step."""

from pathlib import Path
from urllib.parse import quote

import click

from site_builder.cli.map import MAP_NAME, next_step
from site_builder.cli.reporting import fail, inert
from site_builder.deliver.job import repository_page, say
from site_builder.deliver.markdown import bullets, escape, escape_message
from site_builder.deliver.saving import proposed_branch
from site_builder.problems import SitrepError

# A browser numbers a second download: isle.studio (1).geojson.
_UPLOADS = "*.studio*.geojson"
_ROOM_FOR_A_LIST = 12_000


@click.command("map")
@click.option("--body", required=True, type=click.Path(dir_okay=False, path_type=Path))
def step(body: Path) -> None:
    """Put a map in place of each studio file in the checkout, and describe that in --body."""
    try:
        accounts = [_made_from(upload, name) for name, upload in _uploads().items()]
    except SitrepError as error:
        remedy = "Delete that upload, or upload a mended file of the same name."
        fail([*map(inert, str(error).split("\n")), remedy])
    body.write_text(text := "\n\n".join(accounts), encoding="utf-8")
    say(text or "There is no studio file. Upload NAME.studio.geojson beside campaign.yaml.")


def _uploads() -> dict[str, Path]:
    """By the name of the map that each makes."""
    from site_builder.organise.mapmaking.studio import folder_named_in

    uploads: dict[str, Path] = {}
    for upload in sorted(Path().glob(_UPLOADS)):
        if not MAP_NAME.fullmatch(name := folder_named_in(upload)):
            raise SitrepError(f"{upload} gives its map no usable name; save it again in the studio")
        if (other := uploads.setdefault(name, upload)) != upload:
            raise SitrepError(f"{other} and {upload} both make the map {name}; keep just one")
    return uploads


def _made_from(upload: Path, name: str) -> str:
    from site_builder.organise.files import change
    from site_builder.organise.mapmaking import make
    from site_builder.organise.mapmaking.setting import setting_of
    from site_builder.organise.mapmaking.studio import from_studio

    campaign, folder = Path(), make.folder_for(name, Path())
    with make.explaining_failures(folder, upload):
        made = make.make_map(from_studio(upload, campaign), folder, setting_of(campaign))
        replaces = bool(made.replaced)
        made.save()
        change(campaign, {}, remove=[upload.name])
    preview = quote(f"blob/{proposed_branch()}/{folder.as_posix()}/{make.PREVIEW}")
    blocks = [
        f"## {escape(made.game_map.title)}: {made.size}",
        f"![A preview of the map]({repository_page(preview)}?raw=true)",
    ]
    if replaces:
        blocks.append(f"**Replaces the map in {escape(folder.as_posix())}.**")
    if made.effects is None:
        blocks.append(
            escape_message(next_step(campaign, name, made.game_map.id, in_terminal=False))
        )
    else:
        blocks += [made.verdict, bullets(made.effects, _ROOM_FOR_A_LIST)]
    if made.warnings:
        warnings = [escape_message(warning.message) for warning in made.warnings]
        blocks += ["### Warnings", bullets(warnings, _ROOM_FOR_A_LIST)]
    return "\n\n".join(filter(None, blocks))


STEPS = (step,)
