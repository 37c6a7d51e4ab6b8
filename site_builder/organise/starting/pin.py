"""The files from which a campaign's workflows install this very Sitrep, and its tested libraries.

Sitrep is on no package index. A copy that came from a web address is pinned to that address. GitHub
cannot reach a wheel or a checkout on the organiser's computer, so that is packed into the campaign.
"""

import base64
import hashlib
import io
import json
import re
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path
from typing import Any

import site_builder
from site_builder.organise.files import Files, files_under
from site_builder.problems import SitrepError
from site_builder.shipped import SHIPPED

DISTRIBUTION = "sitrep-campaign"
REQUIREMENTS, CONSTRAINTS = "requirements.txt", "constraints.txt"
_PACKAGE = Path(site_builder.__file__).parent
_STEM = f"sitrep_campaign-{site_builder.__version__}"
_WHEEL = "Wheel-Version: 1.0\nGenerator: sitrep\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_ENTRY_POINTS = "[console_scripts]\nsitrep = site_builder.cli:main\n"
_PINNED = re.compile(r"git\+https://[^\s@]+@[^\s@]+|https://[^\s@]+\.(whl|zip|tar\.gz)(#\S+)?")
_PACKED_WHEEL = r"tool/sitrep_campaign-[^/]+\.whl"
_OUR_LINE = re.compile(
    rf"\.|\./{_PACKED_WHEEL}|{DISTRIBUTION}\s*@.*|-c {CONSTRAINTS}|# Where the workflows install.*|"
)


def requirement_files(install_from: str = "") -> Files:
    """requirements.txt, and the files that it names."""
    if install_from and not _PINNED.fullmatch(install_from):
        raise SitrepError(
            f"{install_from} does not pin one version; give a Git address with its tag or commit, "
            "as git+https://github.com/OWNER/REPOSITORY@TAG, or a wheel's https address"
        )
    files = {CONSTRAINTS: (SHIPPED / CONSTRAINTS).read_bytes()}
    if address := pinned_address(install_from):
        line = f"{DISTRIBUTION} @ {address}"
    else:
        wheel = f"tool/{_STEM}-py3-none-any.whl"
        line, files[wheel] = f"./{wheel}", _packed()
    return {REQUIREMENTS: f"{line}\n-c {CONSTRAINTS}\n".encode(), **files}


def pinned_address(install_from: str = "") -> str:
    """Empty where this Sitrep has to be packed."""
    return install_from or public_address(_origin())


def other_lines(requirements: str) -> list[str]:
    """Those that the organiser added."""
    return [line for line in requirements.splitlines() if not _OUR_LINE.fullmatch(line.strip())]


def names_the_repository(requirements: str) -> bool:
    """As in a copy of Sitrep's own, which installs the source that it holds."""
    return "." in map(str.strip, requirements.splitlines())


def is_packed_wheel(name: str) -> bool:
    return bool(re.fullmatch(_PACKED_WHEEL, name))


def public_address(origin: dict[str, Any]) -> str:
    """The pinned form of an installer's direct_url.json, if GitHub could install from it."""
    url = origin.get("url", "")
    # An address with a user name in it is a private one.
    if not url.startswith("https://") or "@" in url or "subdirectory" in origin:
        return ""
    if vcs := origin.get("vcs_info"):
        return f"{vcs['vcs']}+{url}@{vcs['commit_id']}"
    digest = origin.get("archive_info", {}).get("hashes", {}).get("sha256")
    # An archive of a branch changes under the same address.
    return f"{url}#sha256={digest}" if digest and url.endswith(".whl") else ""


def _is_checkout() -> bool:
    return _PACKAGE.parent == SHIPPED


def _origin() -> dict[str, Any]:
    if _is_checkout():
        return {}
    return dict(json.loads(_installed("direct_url.json") or "{}"))


def _installed(name: str) -> str:
    return metadata.distribution(DISTRIBUTION).read_text(name) or ""


def _packed() -> bytes:
    from site_builder.render.compiling import compiled_templates

    files = files_under(_PACKAGE, _PACKAGE.name) | compiled_templates()
    if _is_checkout():
        settings = tomllib.loads((SHIPPED / "pyproject.toml").read_text(encoding="utf-8"))
        included = settings["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
        for name, place in included.items():
            source = SHIPPED / name
            files |= files_under(source, place) if source.is_dir() else {place: source.read_bytes()}
        about = (
            f"Metadata-Version: 2.1\nName: {DISTRIBUTION}\nVersion: {site_builder.__version__}\n"
            f"Requires-Python: {settings['project']['requires-python']}\n"
        ) + "".join(f"Requires-Dist: {need}\n" for need in settings["project"]["dependencies"])
        licence = (SHIPPED / "LICENSE").read_text(encoding="utf-8")
    else:
        about, licence = _installed("METADATA"), _installed("licenses/LICENSE")
    info = {
        "METADATA": about,
        "WHEEL": _WHEEL,
        "entry_points.txt": _ENTRY_POINTS,
        "licenses/LICENSE": licence,
    }
    files |= {f"{_STEM}.dist-info/{name}": text.encode() for name, text in info.items()}
    record = f"{_STEM}.dist-info/RECORD"
    lines = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
