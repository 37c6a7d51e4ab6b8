"""Sends to one Discord webhook. Its address holds a token, so no message here ever shows it."""

import json
import re
from collections.abc import Callable
from time import sleep
from typing import Any, Self

import httpx

from site_builder import __version__
from site_builder.deliver.discord.message import PICTURE_NAME, Message
from site_builder.problems import SitrepError

VARIABLE = "DISCORD_WEBHOOK_URL"
_ADDRESS = re.compile(
    r"(?P<origin>https://[\w.-]+(?::\d{1,5})?|http://(?:127\.0\.0\.1|localhost)(?::\d{1,5})?)"
    r"/api(?:/v\d+)?/webhooks/(?P<id>\d+)/(?P<token>[\w.-]+)(?:/github|/slack)?/?(?:\?(?P<query>\S*))?",
    re.ASCII,
)
_COPY_AGAIN = (
    "in Discord open the channel's settings, Integrations, Webhooks, press Copy Webhook URL, and "
    f"save that as {VARIABLE}"
)
_LATER = "the next run will post what is left"
_BACK_OFF_SECONDS = (1, 4, 15)
_MOST_RATE_LIMITS = 8
_LONGEST_WAIT_SECONDS = 120
_UNKNOWN_MESSAGE = 10008
_FORUM_NEEDS_THREAD = 220001


class RefusedError(SitrepError):
    """Discord will not take this message, though it may take others."""


class MessageGoneError(SitrepError):
    """Someone deleted the message, or another webhook posted it."""


class Webhook:
    def __init__(self, address: str, warn: Callable[[str], None]) -> None:
        parts = _ADDRESS.fullmatch(address.strip().strip("\"'"))
        if not parts:
            raise SitrepError(f"{VARIABLE} is not a webhook's address; {_COPY_AGAIN}")
        self._token, self._warn = parts["token"], warn
        # A copied address has no version, which means an old one that counts in milliseconds.
        self._url = f"{parts['origin']}/api/v10/webhooks/{parts['id']}/{self._token}"
        thread = httpx.QueryParams(parts["query"]).get("thread_id")
        self._query = {"thread_id": thread} if thread else {}
        self._pause = 0.0
        self._client = httpx.Client(
            headers={"User-Agent": f"DiscordBot (sitrep-campaign, {__version__})"}, timeout=60
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def post(self, message: Message) -> str:
        """Returns the new message's id."""
        answer = self._send("POST", "", {"wait": "true"}, message.payload(), message)
        if not str(answer.get("id")).isdecimal():
            raise SitrepError(f"the webhook did not answer as Discord does; {_COPY_AGAIN}")
        return str(answer["id"])

    def edit(self, message_id: str, message: Message) -> None:
        payload = message.payload()
        payload.pop("flags", None)  # Only a new message can be made silent.
        self._send("PATCH", f"/messages/{message_id}", {}, payload, message)

    def _send(
        self, method: str, path: str, query: dict[str, str], payload: Any, message: Message
    ) -> dict[str, Any]:
        body: dict[str, Any] = {"json": payload}
        if message.picture:
            picture = (PICTURE_NAME, message.picture(), "image/png")
            body = {"data": {"payload_json": json.dumps(payload)}, "files": {"files[0]": picture}}
        back_offs, rate_limits = list(_BACK_OFF_SECONDS), 0
        while True:
            sleep(self._pause)
            try:
                response = self._client.request(
                    method, self._url + path, params=self._query | query, **body
                )
            except httpx.RequestError as error:
                trouble = self._describe(error, method)
            else:
                answer = _json_in(response)
                if response.status_code == httpx.codes.TOO_MANY_REQUESTS:
                    rate_limits += 1
                    self._pause = _wait_demanded(response, answer, rate_limits)
                    continue
                self._pause = _wait_advised(response)
                if not response.is_server_error:
                    self._check(response, answer)
                    return answer
                trouble = f"Discord is failing (HTTP {response.status_code})"
            if not back_offs:
                raise SitrepError(f"{trouble}; {_LATER}")
            self._pause = back_offs.pop(0)

    def _describe(self, error: httpx.RequestError, method: str) -> str:
        """Discord cannot be asked whether a post arrived, so a doubtful one may appear twice."""
        if isinstance(error, httpx.ConnectError | httpx.ConnectTimeout):
            return "Discord cannot be reached"
        if method == "POST":
            self._warn("A post got no answer. If it did arrive, it will appear twice.")
            if isinstance(error, httpx.ReadTimeout):
                # It most likely did arrive, so trying again at once would only pile up copies.
                raise SitrepError(f"Discord did not answer in time; {_LATER}") from None
        return "the connection to Discord keeps dropping"

    def _check(self, response: httpx.Response, answer: dict[str, Any]) -> None:
        status, code = response.status_code, answer.get("code")
        if response.is_success:
            return
        if code == _UNKNOWN_MESSAGE:
            raise MessageGoneError
        if code == _FORUM_NEEDS_THREAD:
            remedy = f"add ?thread_id= and a post's id to {VARIABLE}, or use a text channel"
            raise SitrepError(f"the webhook belongs to a forum; {remedy}")
        if status in (httpx.codes.BAD_REQUEST, httpx.codes.REQUEST_ENTITY_TOO_LARGE):
            said = str(answer.get("message", "no reason given")).replace(self._token, "…")
            raise RefusedError(f"Discord refused it (HTTP {status}: {said[:200]})")
        cause = {
            401: "Discord does not accept the webhook's token",
            403: "Discord does not let this webhook post",
            404: "Discord knows no such webhook, so it may have been deleted",
        }.get(status, "the webhook did not answer as Discord does")
        raise SitrepError(f"{cause} (HTTP {status}); {_COPY_AGAIN}")


def _json_in(response: httpx.Response) -> dict[str, Any]:
    try:
        answer = response.json()
    except ValueError:
        return {}
    return answer if isinstance(answer, dict) else {}


def _seconds(value: object) -> float:
    return float(str(value)) if re.fullmatch(r"[0-9]+(\.[0-9]+)?", str(value)) else 1.0


def _wait_demanded(response: httpx.Response, answer: dict[str, Any], times: int) -> float:
    # Such a 429 comes from the firewall in front of Discord, and retrying prolongs the block.
    if "via" not in response.headers and "retry_after" not in answer:
        raise SitrepError(f"Discord has blocked this machine for a while (HTTP 429); {_LATER}")
    wait = _seconds(answer.get("retry_after", response.headers.get("retry-after")))
    if wait > _LONGEST_WAIT_SECONDS or times > _MOST_RATE_LIMITS:
        raise SitrepError(f"Discord asks for a long pause (HTTP 429); {_LATER}")
    return wait


def _wait_advised(response: httpx.Response) -> float:
    if response.headers.get("x-ratelimit-remaining") != "0":
        return 0
    return min(_seconds(response.headers.get("x-ratelimit-reset-after")), _LONGEST_WAIT_SECONDS)
