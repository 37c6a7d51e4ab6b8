"""Finding and tapping sectors of the inline map."""

_POINT = """link => {
    const point = new DOMPoint(...link.dataset.at.split(" ")).matrixTransform(link.getScreenCTM());
    return [point.x, point.y];
}"""


def sector(page, code):
    return page.locator(f'a.sector[data-code="{code}"]')


def point_of(page, code):
    return sector(page, code).evaluate(_POINT)


def tap(page, code):
    left, _, width, _ = view(page)
    if not left < float(sector(page, code).get_attribute("data-at").split()[0]) < left + width:
        page.get_by_role("button", name="Show the whole map").click()
    page.locator("svg.map").scroll_into_view_if_needed()
    page.mouse.click(*point_of(page, code))


def view(page):
    """The left, top, width and height of what the map shows."""
    return [float(n) for n in page.locator("svg.map").get_attribute("viewBox").split()]
