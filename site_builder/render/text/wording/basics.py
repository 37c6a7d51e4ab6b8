"""Dates, numbers and sentences. Months are spelt here, since `strftime` follows the locale."""

import datetime as dt
from functools import lru_cache

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July", "August"),
    *("September", "October", "November", "December"),
)
OWNERS_NAMED = 4
_GREEK_ACCENTS = str.maketrans("ΆΈΉΊΌΎΏ", "ΑΕΗΙΟΥΩ")


@lru_cache(maxsize=4096)
def long_date(day: dt.date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]} {day.year}"


@lru_cache(maxsize=4096)
def short_date(day: dt.date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]}"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else f"−{-number}" if number else "0"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def in_capitals(text: str) -> str:
    """Greek drops its accents in capitals."""
    return text.upper().translate(_GREEK_ACCENTS)
