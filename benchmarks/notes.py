"""Seeded notes, in the mix that a club writes: mostly a line or two, and now and then a saga."""

import random

_VOCABULARY = (
    "mortars found the crossroads at first light and two platoons crept up a sunken lane while "
    "smoke hid their tanks from guns dug in behind the orchard wall so we couldn’t hold the "
    "château past turn 4"
)


def note(dice: random.Random) -> str:
    """Of twenty: four are empty, ten one paragraph, five several, and one has a list and a link."""
    kind = dice.randrange(20)
    if kind < 4:
        return ""
    if kind < 14:
        return _paragraph(dice)
    if kind < 19:
        return "\n\n".join(_paragraph(dice) for _ in range(dice.randint(2, 4)))
    turns = "\n".join(f"- Turn {turn}: {_sentence(dice)}" for turn in range(1, 5))
    link = f"[More pictures](https://photos.example/album/{dice.randrange(10**6)})"
    return f"{_paragraph(dice)}\n\n{turns}\n\n{link}"


def _paragraph(dice: random.Random) -> str:
    return " ".join(_sentence(dice) for _ in range(dice.randint(1, 4)))


def _sentence(dice: random.Random) -> str:
    first, *rest = dice.choices(_VOCABULARY.split(), k=dice.randint(7, 17))
    if dice.random() < 0.2:
        marks = dice.choice(("*", "**"))
        rest[2] = marks + rest[2] + marks
    rest[4] += dice.choice(("", "", ","))
    return " ".join((first.capitalize(), *rest)) + dice.choice("...!")
