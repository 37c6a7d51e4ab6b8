"""Dates, times, numbers and yes or no, in their usual spellings. Nothing unclear is guessed."""

import datetime as dt
import re
import unicodedata
from decimal import Decimal

from site_builder.ledger import limits


class InvalidError(ValueError):
    """A value that cannot be read. The message gives the cause and the remedy."""


_YES = frozenset({"true", "yes", "y", "on", "1", "t", "x", "✓", "✔"})
_NO = frozenset({"false", "no", "n", "off", "0", "f"})
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_NUMERIC_DATE = re.compile(r"(?<![\d/.:-])(\d\d?)([/. -])(\d\d?)\2(\d{4}|\d\d)(?![\d:])")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:[:.h]?(?P<minute>\d\d)(?::(?P<second>\d\d)(?:\.\d+)?)?|h)?"
    r" ?(?:(?P<half>[ap])\.? ?(?:m\.?)?(?![a-z])|hrs|h|uhr)?"
    r" ?(?:(?:utc|gmt)?(?P<offset>[+-]\d\d?)(?::?(?P<offset_minutes>\d\d))?|(?P<zone>[a-z]{1,5}))?"
)
_CURRENCY = r"(?:[a-z]{0,2}[$€£¥₹₩]|usd|cad|aud|nzd|eur|gbp|chf|sek|nok|dkk|pln|kr\.?|zł|"
_CURRENCY += r"dollars?|euros?|pounds?)"
_AMOUNT = re.compile(rf"(?:{_CURRENCY} ?){{0,2}}([\d.,'’ ]*\d)(?:[.,]-*)?(?: ?{_CURRENCY}){{0,2}}")
_GROUPED = re.compile(r"(\d*|\d{1,3}(?:([.,'’ ])\d{3})(?:\2\d{3})*)(?:(?!\2)[.,](\d\d?))?")


def shown(text: str) -> str:
    """A typed value, cut to fit one line of a message."""
    text = " ".join(text.split())
    return text if len(text) <= 70 else text[:67] + "..."


def yes_or_no(text: str) -> bool:
    word = text.lower().rstrip(".!")
    if word not in _YES and word not in _NO:
        raise InvalidError(f"{shown(text)} is neither yes nor no; write yes or no")
    return word in _YES


def whole_number(text: str, least: int = 0, most: int = limits.NUMBER) -> int:
    digits = re.fullmatch(r"([-+]?) ?(\d{1,30})(?:\.00?)?", re.sub("[−–]", "-", text))
    if not digits:
        raise InvalidError(f"{shown(text)} is not a whole number; write digits alone, such as 3")
    number = int(digits[1] + digits[2])
    if not least <= number <= most:
        raise InvalidError(f"{shown(text)} is out of range; use {least:,} to {most:,}")
    return number


def amount(text: str) -> Decimal:
    """A price as printed on a receipt: `$1,093.40`, `93,40 €`."""
    price = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text[:60]).lower())
    parts = price and _GROUPED.fullmatch(price[1].strip())
    if not parts:
        raise InvalidError(f"{shown(text)} is not a price; write one receipt's total, as 93.40")
    whole, separator, cents = parts.groups()
    if separator == "." and whole.count(".") == 1 and not cents:
        raise InvalidError(
            f"{shown(text)} could be {whole.replace('.', '')} or about {whole.split('.')[0]}; "
            "write it without a thousands mark, and with two decimals at most"
        )
    value = Decimal(f"0{re.sub(r'[^0-9]', '', whole)}.{cents or 0}")
    if value > limits.NUMBER:
        raise InvalidError(f"{shown(text)} is over the limit of {limits.NUMBER:,}; check the total")
    return value


def _zone_named(name: str, zone: dt.tzinfo) -> dt.tzinfo | None:
    """UTC, or None for one of the campaign's own abbreviations."""
    if name.upper() in ("Z", "UTC", "GMT"):
        return dt.UTC
    own = {zone.tzname(dt.datetime(2026, month, 1, tzinfo=zone)) or "" for month in (1, 7)}
    if name.upper() in own | {re.sub("[SD]T$", "T", word) for word in own}:
        return None
    raise InvalidError(
        f"{name} is not the campaign's time zone; give the local time, or an offset such as -05:00"
    )


def clock_time(text: str, zone: dt.tzinfo) -> dt.time:
    """A time of day. It has a `tzinfo` only if the text gives an offset."""
    word = text.lower()
    parts = _CLOCK.fullmatch({"noon": "12:00", "midday": "12:00"}.get(word, word))
    invalid = f"{shown(text)} is not a time of day; write it as 19:30 or 7:30 pm"
    if not parts:
        raise InvalidError(invalid)
    hour = int(parts["hour"])
    if parts["half"] and 1 <= hour <= 12:
        hour = hour % 12 + (12 if parts["half"] == "p" else 0)
    elif (parts["half"] == "a" and hour) or (parts["minute"] is None and hour <= 12):
        raise InvalidError(invalid)
    offset = _zone_named(parts["zone"], zone) if parts["zone"] else None
    try:
        if parts["offset"]:
            # `19:00-21:00` is how long the game took, and no offset is that large.
            if abs(int(parts["offset"])) > 14:
                raise InvalidError(invalid)
            minutes = int(parts["offset"][0] + (parts["offset_minutes"] or "0"))
            offset = dt.timezone(dt.timedelta(hours=int(parts["offset"]), minutes=minutes))
        return dt.time(hour, int(parts["minute"] or 0), int(parts["second"] or 0), tzinfo=offset)
    except ValueError:
        raise InvalidError(invalid) from None


def day_and_time(text: str, zone: dt.tzinfo) -> tuple[dt.date, dt.time | None]:
    """A date, with its clock time if it has one, both in the campaign's time zone."""
    try:
        if _ISO_DATE.fullmatch(text):
            day, time = dt.date.fromisoformat(text), None
        else:
            day, time = _spelt_out(text, zone)
    except InvalidError:
        raise
    except (ValueError, OverflowError, ArithmeticError):
        raise InvalidError(
            f"{shown(text)} is not a date that exists; write year-month-day, as 2026-02-03"
        ) from None
    if not limits.EARLIEST <= day <= limits.LATEST:
        span = f"{limits.EARLIEST.year} to {limits.LATEST.year}"
        raise InvalidError(f"{shown(text)} is outside the years {span}; check the year")
    return localised(day, time, zone)


def localised(
    day: dt.date, time: dt.time | None, zone: dt.tzinfo
) -> tuple[dt.date, dt.time | None]:
    if time is None or time.tzinfo is None:
        return day, time
    moment = dt.datetime.combine(day, time).astimezone(zone)
    return moment.date(), moment.time()


def _spelt_out(text: str, zone: dt.tzinfo) -> tuple[dt.date, dt.time | None]:
    from dateutil.parser import parse

    words = re.sub("[–—‑−]", "-", unicodedata.normalize("NFKC", text[:100]))
    clock = re.search(r"(?i)(?<=[ T])\d\d?(?::\d\d|(?:\.\d\d)? ?[ap]\.?m|h\d\d).*", words)
    time = clock_time(clock[0], zone) if clock else None
    words = re.sub(r"(?i)(?:,? +at|T|,)? *$", "", words[: clock.start()] if clock else words)

    if numeric := _NUMERIC_DATE.search(words):
        first, second = int(numeric[1]), int(numeric[3])
        if (first != second and max(first, second) <= 12) or numeric[2] + numeric[4][2:] == "-":
            raise InvalidError(
                f"{shown(text)} is ambiguous, since day and month could be either way round; "
                "write year-month-day, as 2026-02-03"
            )
    # Whatever the text leaves out comes from the default, so two defaults expose it.
    readings = {
        parse(words, default=dt.datetime(*default, tzinfo=dt.UTC), ignoretz=True)
        for default in ((2004, 1, 1), (2008, 3, 9))
    }
    if len(readings) > 1:
        raise InvalidError(f"{shown(text)} lacks a year, month or day; write it as 2026-02-03")
    (reading,) = readings
    if reading.time() != dt.time():
        raise InvalidError(f"{shown(text)} is not clear; write it as 2026-02-03 19:30")
    weekday = next((name for name in _WEEKDAYS if name in words.lower()), None)
    if weekday and _WEEKDAYS.index(weekday) != reading.weekday():
        raise InvalidError(f"{shown(text)} names the wrong day of the week; correct one of them")
    return reading.date(), time
