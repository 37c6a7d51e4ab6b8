"""Finding and tapping sectors of the inline map."""

POINT = """link => {
    const index = [...link.parentNode.children].indexOf(link);
    const tag = link.ownerSVGElement.querySelector(".tags").children[index];
    const point = new DOMPoint().matrixTransform(tag.getScreenCTM());
    return [point.x, point.y];
}"""


def sector(page, code):
    return page.locator(f'a.sector[data-code="{code}"]')


def point_of(page, code):
    return sector(page, code).evaluate(POINT)


def tap(page, code):
    frame, (x, y) = page.locator("svg.map").bounding_box(), point_of(page, code)
    if not (0 < x - frame["x"] < frame["width"] and 50 < y - frame["y"] < frame["height"]):
        page.locator("svg.map").press("0")
    page.locator("svg.map").scroll_into_view_if_needed()
    page.mouse.click(*point_of(page, code))


def view(page):
    """The left, top, width and height of what the map shows."""
    return [float(n) for n in page.locator("svg.map").get_attribute("viewBox").split()]
