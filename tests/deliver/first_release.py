"""Campaigns in the two shapes that the first release left, from frozen copies of its files.

Its code is stood in for by a program that prints what it really printed for this campaign.
"""

import shutil
import zipfile
from pathlib import Path

from tests.support import Folder, game

FROZEN = Path(__file__).with_name("released")
WHEEL = "tool/sitrep_campaign-1.0.0-py3-none-any.whl"
_PROGRAM = f"print({(FROZEN / 'state.json').read_text('utf-8')!r})\n"


def from_template(root):
    Folder(root, {"e1": game()})
    shutil.copytree(FROZEN, root, dirs_exist_ok=True, ignore=shutil.ignore_patterns("state.json"))
    for name in ("github", "ci"):
        (root / name).rename(root / f".{name}")
    (root / "site_builder").mkdir()
    (root / "site_builder/__init__.py").write_text("")
    (root / "site_builder/__main__.py").write_text(_PROGRAM, "utf-8")
    return root


def from_init(root):
    Folder(root, {"e1": game()})
    left_out = shutil.ignore_patterns("tests.yml", "start.yml")
    shutil.copytree(FROZEN / "github", root / ".github", ignore=left_out)
    (root / "requirements.txt").write_text(f"./{WHEEL}\n", "utf-8")
    (root / "tool").mkdir()
    about = {
        "METADATA": "Metadata-Version: 2.1\nName: sitrep-campaign\nVersion: 1.0.0\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "RECORD": "",
    }
    with zipfile.ZipFile(root / WHEEL, "w") as wheel:
        wheel.writestr("site_builder/__init__.py", "")
        wheel.writestr("site_builder/__main__.py", _PROGRAM)
        for name, text in about.items():
            wheel.writestr(f"sitrep_campaign-1.0.0.dist-info/{name}", text)
    return root
