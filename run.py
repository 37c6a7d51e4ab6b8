"""Sets Sitrep up in .venv, then runs it. It needs only Python 3.11 or later.

python run.py serve     preview the site; any other `sitrep` command works too
python run.py test      run the tests; further arguments go to pytest
python run.py browsers  follow the site's main paths in Firefox and WebKit
python run.py lint      run Ruff, mypy, import-linter and zizmor
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
PROGRAMS = ROOT / ".venv" / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")


def call(*command: str, folder: Path | None = ROOT) -> int:
    path = os.pathsep.join([str(PROGRAMS), os.environ.get("PATH", "")])
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PATH": path}
    return subprocess.call(command, cwd=folder, env=environment)


def install(extra: str) -> bool:
    """Install what Sitrep needs, and one extra. Returns whether that was needed."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = project["dependencies"] + project["optional-dependencies"].get(extra, [])
    pins = ROOT / "constraints.txt"
    stamp, expected = PROGRAMS.parent / f"installed-{extra}", f"{wanted}{pins.read_text('utf-8')}"
    if stamp.exists() and stamp.read_text("utf-8") == expected:
        return False
    print("Installing what Sitrep needs into .venv. This happens once.", flush=True)
    if not shutil.which("pip", path=PROGRAMS):
        venv.create(PROGRAMS.parent, with_pip=True, symlinks=os.name != "nt")
    pip = PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    if call(*pip, "--constraint", str(pins), *wanted):
        sys.exit("The installation failed. Check the connection, and run this again.")
    stamp.write_text(expected, "utf-8")
    return True


def installed_chromium() -> str | None:
    # The headless shell is Chromium without its window, and opens a page far sooner.
    programs = ("chromium-headless-shell", "chromium", "chromium-browser")
    return next(filter(None, map(shutil.which, programs)), None)


def test(arguments: list[str]) -> int:
    if install("test") and not installed_chromium():
        # If this fails, the browser tests say that they were skipped, and why.
        call(PYTHON, "-m", "playwright", "install", "--only-shell", "chromium")
    # One more than the cores, since a browser test spends some of its time waiting.
    on_every_core = ["-q", "-n", str((os.cpu_count() or 1) + 1), "--dist", "worksteal"]
    return call(PYTHON, "-m", "pytest", "-rs", *(arguments or on_every_core))


def browsers(arguments: list[str]) -> int:
    if not all(map(shutil.which, ("firefox-esr", "WebKitWebDriver", "xvfb-run", "xauth"))):
        sys.exit("This needs Debian's: apt install firefox-esr webkit2gtk-driver xvfb xauth")
    install("test")
    return call(PYTHON, "-m", "pytest", "tests/other_browsers/main_paths.py", *arguments)


def lint() -> int:
    install("test")
    install("lint")
    checks = (
        ("ruff", "check"),
        ("ruff", "format", "--check"),
        ("mypy",),
        ("lint-imports", "--no-logo"),
        ("zizmor", "--offline", "--quiet", ".github"),
    )
    return max(call(str(PROGRAMS / program), *arguments) for program, *arguments in checks)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (this is the one file that an older Python runs)
        sys.exit("Sitrep needs Python 3.11 or later; install it from python.org.")
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    if arguments[:1] == ["browsers"]:
        return browsers(arguments[1:])
    if arguments == ["lint"]:
        return lint()
    install("sitrep")
    return call(PYTHON, "-m", "site_builder", *arguments, folder=None)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
