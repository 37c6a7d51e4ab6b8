"""What needs the organiser's attention, and the pages for an address that cannot be had."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from site_builder.render import navigation
from site_builder.render.site import Content, Layout, Output, Site

_ATTENTION = Layout("attention.html", "", (), ("desk.css",))
_NOT_FOUND = Layout("not_found.html")
_OFFLINE = Layout("offline.html")
_SAVED = ("", "plan/", "standings/", "rules/", "missions/", "series/")


def outputs(site: Site) -> Iterator[Output]:
    yield site.page("attention/", _ATTENTION, lambda: Content("Needs attention"))
    # This page is served at any depth. Its script corrects this path if the site is elsewhere.
    root = urlsplit(site.hosting.url).path or "/"
    yield Output("404.html", lambda: site.html("", root, _NOT_FOUND, Content("Missing in action")))
    yield Output("offline.html", lambda: site.html("", "./", _OFFLINE, _offline(site)))


def _offline(site: Site) -> Content:
    """What the service worker shows in place of a page that it has not saved."""
    links = [*navigation.main_links(site.history).values(), *navigation.footer_links(site.history)]
    return Content("Out of contact", values={"saved": [x for x in links if x.address in _SAVED]})
