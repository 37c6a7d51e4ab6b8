"""Fetches what is attached to a message: from Discord's hosts alone, and without the token."""

import tempfile
from pathlib import Path
from typing import Any

import httpx

from site_builder.deliver.discord.api import USER_AGENT
from site_builder.ledger import limits
from site_builder.ledger.records.photos import EXPIRING_HOSTS
from site_builder.problems import PictureError, SitrepError
from site_builder.render.web_pictures import photo

Attachment = dict[str, Any]

LONGEST_SIDE = 2048
_MOST_REDIRECTS = 3
_UNFETCHED = "could not be fetched from Discord"


class UnfitError(SitrepError):
    """Its message follows the attachment's name."""


class TryLaterError(UnfitError):
    """Another try may succeed."""


def fetch_text(attachment: Attachment, api_origin: str) -> str:
    try:
        return _fetch(attachment, api_origin, limits.RECORD_BYTES).decode()
    except UnicodeDecodeError:
        raise UnfitError("is not UTF-8 text; save it again as UTF-8") from None


def fetch_photo(attachment: Attachment, api_origin: str) -> bytes:
    """A JPEG of the pixels alone, so with no location."""
    with tempfile.TemporaryDirectory() as scratch:
        original = Path(scratch, "photo")
        original.write_bytes(_fetch(attachment, api_origin, limits.PHOTO_BYTES))
        try:
            return photo(original, LONGEST_SIDE)
        except PictureError as error:
            raise UnfitError(error.fault) from None


def _fetch(attachment: Attachment, api_origin: str, most: int) -> bytes:
    _refuse_over(attachment.get("size", 0), most)
    # Nothing is unpacked, so the bytes counted are the bytes held.
    headers = USER_AGENT | {"Accept-Encoding": "identity"}
    try:
        url = httpx.URL(attachment["url"])
        for _ in range(_MOST_REDIRECTS + 1):
            if not _is_discords(url, httpx.URL(api_origin)):
                raise UnfitError("is not kept by Discord; attach the file itself")
            with httpx.stream("GET", url, headers=headers, timeout=30) as response:
                if not response.has_redirect_location:
                    return _content(response, most)
                url = url.join(response.headers["location"])
    except httpx.RequestError:
        raise TryLaterError(_UNFETCHED) from None
    except httpx.InvalidURL:
        pass
    raise UnfitError(_UNFETCHED)


def _is_discords(url: httpx.URL, api: httpx.URL) -> bool:
    allowed = [
        (api.scheme, api.host, api.port),
        *(("https", host, None) for host in EXPIRING_HOSTS),
    ]
    return (url.scheme, url.host, url.port) in allowed


def _content(response: httpx.Response, most: int) -> bytes:
    if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
        raise TryLaterError(_UNFETCHED)
    if not response.is_success:
        raise UnfitError(_UNFETCHED)
    content = bytearray()
    for chunk in response.iter_raw():
        content += chunk
        _refuse_over(len(content), most)
    return bytes(content)


def _refuse_over(size: int, most: int) -> None:
    if size > most:
        limit = f"{most // 2**20} MB" if most >= 2**20 else f"{most // 1024} kB"
        raise UnfitError(f"is over {limit}; send a smaller one")
