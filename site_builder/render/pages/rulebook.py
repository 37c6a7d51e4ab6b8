"""The rules, with the numbers in force."""

from collections.abc import Iterator

from site_builder.render.site import Content, Layout, Output, Site

_RULES = Layout("rules.html", "rules", (), ("record.css",))


def outputs(site: Site) -> Iterator[Output]:
    history = site.history

    def content() -> Content:
        amendments = [entry for entry in history.log if entry.record.kind == "amendment"]
        values = {"rules": history.settings, "season": history.season, "amendments": amendments}
        return Content("Rules", "How the campaign is played, with the numbers in force.", values)

    yield site.page("rules/", _RULES, content)
