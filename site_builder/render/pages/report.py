"""The players' forms, and the page on which the organiser opens a player's link."""

from collections.abc import Iterator

from site_builder.render.site import Content, Layout, Output, Site

_STYLES = ("forms.css",)
_JOIN = Layout("report_join.html", "report", ("join.js",), _STYLES)
_SEND = Layout("report_send.html", "report", ("send.js",), _STYLES)


def outputs(site: Site) -> Iterator[Output]:
    def form(address: str, layout: Layout, title: str, description: str) -> Output:
        return site.page(address, layout, lambda: Content(title, description, {"here": address}))

    yield form("report/join/", _JOIN, "Join the campaign", "Put your name on the roster.")
    yield form("report/send/", _SEND, "A record to add", "For the organiser to read and commit.")
