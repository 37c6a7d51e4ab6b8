"""Faults in a campaign's data, as values that stages return beside their results."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

Level = Literal["error", "warning"]
MOST_PER_FILE = 100
"""Past this many problems, a file is read no further."""
_FOLLOWERS_NAMED = 5


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int
    message: str
    """The cause, then the remedy."""
    level: Level = "error"
    code: str = ""
    """Set where a later stage treats the fault specially, such as `stranded`."""
    follows: str = ""
    """The file whose own error caused this one."""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.level}: {self.message}"


class SitrepError(Exception):
    """An expected failure, which ends a command with this message and exit status 1."""


class DataError(SitrepError):
    """Problems that leave nothing to work with."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__("\n".join(map(str, self.problems)))


class PictureError(SitrepError):
    """A picture that cannot be decoded."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"{path} {fault}")
        self.fault = fault


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.level == "error"]


def _roots(failures: list[Problem]) -> dict[str, str]:
    """For each file with an error, the file where the chain of errors starts."""
    roots = {p.file: p.file for p in failures if not p.follows}
    followers: dict[str, list[str]] = {}
    for problem in failures:
        followers.setdefault(problem.follows, []).append(problem.file)
    causes = list(roots)
    for cause in causes:
        for file in followers.get(cause, ()):
            if file not in roots:
                roots[file] = roots[cause]
                causes.append(file)
    return roots


def root_causes(problems: Iterable[Problem]) -> list[Problem]:
    """Sort problems, and fold each knock-on error into the error that caused it."""
    ordered = sorted(set(problems), key=lambda p: (p.file, p.line, p.message))
    roots = _roots(errors(ordered))
    followers: dict[str, dict[str, None]] = {}
    for problem in ordered:
        if problem.follows in roots and problem.file != roots[problem.follows]:
            followers.setdefault(roots[problem.follows], {})[problem.file] = None
    shown = []
    for problem in ordered:
        if problem.follows in roots:
            continue
        if problem.level == "error" and (files := list(followers.pop(problem.file, ()))):
            named = ", ".join(files[:_FOLLOWERS_NAMED])
            if len(files) > _FOLLOWERS_NAMED:
                named += f" and {len(files) - _FOLLOWERS_NAMED} more"
            problem = replace(problem, message=f"{problem.message} (waiting on this: {named})")
        shown.append(problem)
    return shown
