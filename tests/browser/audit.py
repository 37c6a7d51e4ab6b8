"""What every page must reach, in whatever state a test has put it."""

from axe_playwright_python.sync_playwright import Axe


def assert_accessible(page):
    """No axe-core violation in light or dark, and no sideways scroll."""
    page.emulate_media(color_scheme="light")
    found = Axe().run(page).response["violations"]
    page.emulate_media(color_scheme="dark")
    # Only colours differ in the dark, so only the rules about them run again.
    colours = (
        "axe.run({runOnly: ['color-contrast', 'link-in-text-block'], resultTypes: ['violations']})"
    )
    found += page.evaluate(colours)["violations"]
    page.emulate_media(color_scheme="light")
    assert [(v["id"], v["nodes"][0]["html"]) for v in found] == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"], (
        page.url
    )
