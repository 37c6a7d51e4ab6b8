"""The examples in docs/, so that tests can follow the manual to the letter."""

import re

from tests.support import REPOSITORY


def examples(page):
    """Each code block, by the file that its first line names, or else by its language."""
    text = (REPOSITORY / "docs" / page).read_text(encoding="utf-8")
    blocks = re.findall(r"(?s)```(\w+)\n(?:# (.*?)\n)?(.*?)```", text)
    return {name or language: body for language, name, body in blocks}


def add_the_manuals_mission(folder):
    shown = examples("missions.md")
    mission = folder.path / "missions" / "fuel-raid"
    mission.mkdir(parents=True)
    (mission / "mission.yaml").write_bytes(shown["missions/fuel-raid/mission.yaml"].encode())
    (mission / "briefing.md").write_bytes(shown["markdown"].encode())
    return folder
