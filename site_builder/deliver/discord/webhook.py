"""Sends to one Discord webhook. Its address holds a token, so no message here ever shows it."""

import json
import re
from collections.abc import Callable
from typing import Any

import httpx

from site_builder.deliver.discord.api import ORIGIN, Answer, Api, LongPauseError
from site_builder.deliver.discord.message import PICTURE_NAME, Message
from site_builder.problems import SitrepError

VARIABLE = "DISCORD_WEBHOOK_URL"
_ADDRESS = re.compile(
    rf"(?P<origin>{ORIGIN})"
    r"/api(?:/v\d+)?/webhooks/(?P<id>\d+)/(?P<token>[\w.-]+)(?:/github|/slack)?/?(?:\?(?P<query>\S*))?",
    re.ASCII,
)
_COPY_AGAIN = (
    "in Discord open the channel's settings, Integrations, Webhooks, press Copy Webhook URL, and "
    f"save that as {VARIABLE}"
)
_UNKNOWN_CHANNEL, _UNKNOWN_MESSAGE = 10003, 10008
_TOO_MANY_OLD_EDITS = 30046
_THREAD_STATES = {50083: "archived", 160005: "locked"}
_FORUM_NEEDS_THREAD = 220001


class RefusedError(SitrepError):
    """Discord will not take this message, though it may take others."""


class MessageGoneError(SitrepError):
    """Someone deleted the message, or another webhook posted it."""


class PostponedError(SitrepError):
    """Discord will not take this edit yet, through nobody's fault."""


class EditLimitError(PostponedError):
    def __init__(self) -> None:
        super().__init__("Discord limits edits to old messages, so the rest wait for the next run")


class Webhook(Api):
    def __init__(self, address: str, warn: Callable[[str], None]) -> None:
        parts = _ADDRESS.fullmatch(address.strip().strip("\"'"))
        if not parts:
            raise SitrepError(f"{VARIABLE} is not a webhook's address; {_COPY_AGAIN}")
        self._token, self._warn = parts["token"], warn
        # A copied address has no version, which means an old one that counts in milliseconds.
        self._url = f"{parts['origin']}/api/v10/webhooks/{parts['id']}/{self._token}"
        self.thread: str | None = httpx.QueryParams(parts["query"]).get("thread_id")
        self._query = {"thread_id": self.thread} if self.thread else {}
        super().__init__("the next run will post what is left")

    def post(self, message: Message) -> str:
        """Returns the new message's id."""
        answer = self._send("POST", "", {"wait": "true"}, message.payload(), message)
        return _id_in(answer)

    def edit(self, message_id: str, message: Message) -> None:
        payload = message.payload()
        payload.pop("flags", None)  # Only a new message can be made silent.
        try:
            self._send("PATCH", f"/messages/{message_id}", {}, payload, message)
        except LongPauseError as error:
            if error.code == _TOO_MANY_OLD_EDITS:
                raise EditLimitError from None
            raise

    def look(self) -> None:
        """Raises unless Discord knows the webhook. It posts nothing."""
        answer = self.ask("GET", self._url)
        self._check(answer, "GET")
        _id_in(answer)

    def _send(
        self, method: str, path: str, query: dict[str, str], payload: Any, message: Message
    ) -> Answer:
        body: dict[str, Any] = {"json": payload}
        if message.picture:
            picture = (PICTURE_NAME, message.picture(), "image/png")
            body = {"data": {"payload_json": json.dumps(payload)}, "files": {"files[0]": picture}}
        doubt = self._doubt if method == "POST" else None
        answer = self.ask(method, self._url + path, doubt, params=self._query | query, **body)
        self._check(answer, method)
        return answer

    def _doubt(self) -> None:
        """Discord cannot be asked whether a post arrived."""
        self._warn("A post got no answer. If it did arrive, it will appear twice.")

    def _check(self, answer: Answer, method: str) -> None:
        status, code = answer.status, answer.get("code")
        if answer.is_success:
            return
        if code == _UNKNOWN_MESSAGE:
            raise MessageGoneError
        if code == _TOO_MANY_OLD_EDITS:
            raise EditLimitError
        if state := _THREAD_STATES.get(code):
            if method == "PATCH":
                raise PostponedError(f"its thread is {state}, and the edit waits until it reopens")
            remedy = f"reopen it in Discord, or change ?thread_id= in {VARIABLE}"
            raise SitrepError(f"the thread is {state}; {remedy}")
        if code == _UNKNOWN_CHANNEL and self.thread:
            cause = "Discord knows no such thread in the webhook's channel"
            remedy = f"correct ?thread_id= in {VARIABLE}, or remove it to post in the channel"
            raise SitrepError(f"{cause}, so it may have been deleted; {remedy}")
        if code == _UNKNOWN_CHANNEL:
            cause = "Discord knows no such channel, so it may have been deleted"
            raise SitrepError(f"{cause}; choose another, and {_COPY_AGAIN}")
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


def _id_in(answer: Answer) -> str:
    if not (given := str(answer.get("id"))).isdecimal():
        raise SitrepError(f"the webhook did not answer as Discord does; {_COPY_AGAIN}")
    return given
