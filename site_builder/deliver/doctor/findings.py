"""What a check found, and how that reads at a terminal and in a job summary."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from site_builder.deliver.markdown import escape_message
from site_builder.render.text.wording import counted


class Verdict(Enum):
    """In the order listed."""

    FAULT = "Fault"
    ADVICE = "Optional"
    UNSEEN = "Not checked"
    FINE = "Fine"


_SIGNS = {Verdict.FAULT: "❌", Verdict.ADVICE: "💡", Verdict.UNSEEN: "❔", Verdict.FINE: "✅"}


class Finding(NamedTuple):
    verdict: Verdict
    topic: str
    text: str
    """Plain sentences, with any remedy."""
    link: str = ""
    """Where to mend it, or to look."""


def has_fault(findings: Sequence[Finding]) -> bool:
    return any(finding.verdict is Verdict.FAULT for finding in findings)


def as_text(findings: Sequence[Finding]) -> list[str]:
    lines = []
    for verdict, topic, text, link in _worst_first(findings):
        lines.append(f"{verdict.value:<12} {topic}: {' '.join(text.split())}")
        lines += [f"{'':<12} {link}"] if link else []
    return [*lines, "", _tally(findings)]


def as_markdown(findings: Sequence[Finding]) -> str:
    items = (
        f"- {_SIGNS[verdict]} **{topic}: {verdict.value.lower()}.** {escape_message(text)}"
        + f" [Open the page]({link})" * bool(link)
        for verdict, topic, text, link in _worst_first(findings)
    )
    return "\n".join(["## Settings", "", _tally(findings), "", *items])


def _worst_first(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda finding: list(Verdict).index(finding.verdict))


def _tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.verdict for finding in findings)
    faults, unseen = counts[Verdict.FAULT], counts[Verdict.UNSEEN]
    found = f"{counted(faults, 'fault')} to mend" if faults else "No fault found"
    return found + f"; {counted(unseen, 'thing')} could not be checked" * bool(unseen) + "."
