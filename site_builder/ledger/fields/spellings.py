"""Dates, times, numbers, colours and yes or no, as people spell them. Nothing is guessed."""

import datetime as dt
import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from site_builder.ledger import limits
from site_builder.ledger.names import suggest


class InvalidError(ValueError):
    """A value that cannot be read. The message gives the cause and the remedy."""


_YES = frozenset({"true", "yes", "y", "on", "1", "t", "✓", "✔"})
_NO = frozenset({"false", "no", "n", "off", "0", "f"})
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_LONGEST = 100
_THREE_NUMBERS = re.compile(r"(\d{4}|\d\d?)[/. ,_年-]+(\d\d?)[/. ,_月-]+(\d{4}|\d\d?)日?")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)(?:s|nes|rs?|ur)?(?:day)?\b\.?")
_CLOCK_IN_DATE = re.compile(
    r"(?P<joint>(?<=\d)t|,? (?:at |@ ?|- )?)"
    r"(?P<clock>(?:\d\d?(?::\d\d|(?:\.\d\d)? ?[ap]\.?m|h\d\d)|(?<=\dt)\d{4}|noon).*)"
)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_CLOCK = re.compile(
    r"(?P<hour>\d\d?)(?:[:.h]?(?P<minute>\d\d)(?::?(?P<second>\d\d)(?:[.,]\d+)?)?|h)?"
    r" ?(?:(?P<half>[ap])\.? ?(?:m\.?)?(?![a-z])|hrs|h|uhr)?"
    r" ?(?:(?P<utc>utc|gmt)?(?P<offset>[+-]\d\d?)(?::?(?P<offset_minutes>\d\d))?"
    r"|(?P<zone>[a-z]{1,5}))?"
)
_WHOLE_NUMBER = re.compile(r"([-+]?) ?(\d{1,30})(?:\.00?)?")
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
    digits = _WHOLE_NUMBER.fullmatch(text.replace("−", "-").replace("–", "-"))
    if not digits:
        raise InvalidError(f"{shown(text)} is not a whole number; write digits alone, such as 3")
    number = int(digits[1] + digits[2])
    if not least <= number <= most:
        raise InvalidError(f"{shown(text)} is out of range; use {least:,} to {most:,}")
    return number


def amount(text: str) -> Decimal:
    """A price as printed on a receipt: `$1,093.40`, `93,40 €`."""
    price = len(text) <= _LONGEST and _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text).lower())
    parts = _GROUPED.fullmatch(price[1].strip()) if price else None
    if not parts:
        raise InvalidError(f"{shown(text)} is not a price; write one receipt's total, as 93.40")
    whole, separator, cents = parts.groups()
    if separator == "." and whole.count(".") == 1 and not cents:
        raise InvalidError(
            f"{shown(text)} could be {whole.replace('.', '')} or about {whole.split('.')[0]}; "
            "write it without a thousands mark, and with two decimals at most"
        )
    value = Decimal(f"0{''.join(filter(str.isdigit, whole))}.{cents or 0}")
    if value > limits.NUMBER:
        raise InvalidError(f"{shown(text)} is over the limit of {limits.NUMBER:,}; check the total")
    return value


def colour(text: str) -> str:
    """As `#rrggbb`. A shell or YAML takes `#` for a comment, so it may be left off."""
    from PIL import ImageColor

    typed = re.sub(r"^(?=[0-9a-f]+$)", "#", "".join(text.lower().split()))
    try:
        return "#" + bytes(ImageColor.getrgb(typed)[:3]).hex()
    except ValueError:
        names = () if typed.startswith("#") else ImageColor.colormap
        remedy = suggest(text, names, 'write it as "#b3261e", or as a name such as navy')
        raise InvalidError(f"{shown(text)} is not a colour; {remedy}") from None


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


def _is_span(parts: re.Match[str], zone: dt.tzinfo) -> bool:
    """Whether `-12:00` could be when the game ended, as in `10:00-12:00`, and not an offset."""
    hours = -int(parts["offset"])
    own = {zone.utcoffset(dt.datetime(2026, month, 1, tzinfo=zone)) for month in (1, 7)}
    if hours <= 0 or parts["utc"] or parts["second"]:
        return False
    if parts["half"] or len(parts["offset"]) == 2:
        return True
    return hours > int(parts["hour"]) and -dt.timedelta(hours=hours) not in own


@lru_cache(maxsize=4096)
def clock_time(text: str, zone: dt.tzinfo, may_be_span: bool = True) -> dt.time:
    """A time of day. It has a `tzinfo` only if the text gives an offset."""
    word = text.lower()
    parts = _CLOCK.fullmatch({"noon": "12:00", "midday": "12:00"}.get(word, word))
    invalid = f"{shown(text)} is not a time of day; write one time, as 19:30 or 7:30 pm"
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
            if abs(int(parts["offset"])) > 14 or (may_be_span and _is_span(parts, zone)):
                raise InvalidError(invalid)
            minutes = int(parts["offset"][0] + (parts["offset_minutes"] or "0"))
            offset = dt.timezone(dt.timedelta(hours=int(parts["offset"]), minutes=minutes))
        return dt.time(hour, int(parts["minute"] or 0), int(parts["second"] or 0), tzinfo=offset)
    except ValueError:
        raise InvalidError(invalid) from None


@lru_cache(maxsize=4096)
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
    if len(text) > _LONGEST:
        raise ValueError
    words = re.sub("[–—‑−]", "-", unicodedata.normalize("NFKC", " ".join(text.split()))).lower()
    time = None
    if clock := _CLOCK_IN_DATE.search(words):
        time = clock_time(clock["clock"], zone, may_be_span=clock["joint"] != "t")
        words = words[: clock.start()]
    if weekday := _WEEKDAY.search(words):
        words = words.replace(weekday[0], " ")
    words = words.strip(" ,.()")
    day = _with_month_name(text, words) if re.search("[a-z]", words) else _in_figures(text, words)
    if weekday and _WEEKDAYS.index(weekday[1]) != day.weekday():
        raise InvalidError(f"{shown(text)} names the wrong day of the week; correct one of them")
    return day, time


def _incomplete(text: str) -> InvalidError:
    return InvalidError(f"{shown(text)} is not a year, a month and a day; write it as 2026-02-03")


def _in_figures(text: str, words: str) -> dt.date:
    figures = re.fullmatch(r"(\d{4})(\d\d)(\d\d)", words) or _THREE_NUMBERS.fullmatch(words)
    if not figures:
        raise _incomplete(text)
    first, second, third = map(int, figures.groups())
    if len(figures[1]) == 4:
        return dt.date(first, second, third)
    short_year = len(figures[3]) == 2
    if (first != second and max(first, second) <= 12) or (short_year and "-" in words):
        raise InvalidError(
            f"{shown(text)} is ambiguous, since day and month could be either way round; "
            "write year-month-day, as 2026-02-03"
        )
    return dt.date(third + 2000 * short_year, min(first, second), max(first, second))


def _with_month_name(text: str, words: str) -> dt.date:
    from dateutil.parser import ParserError, parse

    # Whatever the text leaves out comes from the default, so two defaults expose it.
    try:
        readings = {
            parse(words, default=dt.datetime(*default, tzinfo=dt.UTC), ignoretz=True)
            for default in ((2004, 1, 1), (2008, 3, 9))
        }
    except ParserError as error:
        raise (error if "range" in str(error) else _incomplete(text)) from None
    if len(readings) > 1 or not re.search("jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec", words):
        raise _incomplete(text)
    (reading,) = readings
    if reading.time() != dt.time():
        raise InvalidError(f"{shown(text)} is not clear; write it as 2026-02-03 19:30")
    return reading.date()
