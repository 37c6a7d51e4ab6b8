"""`sitrep serve`, as the organiser's browser meets it."""

import threading

from playwright.sync_api import expect

from site_builder.deliver.preview import Preview
from site_builder.ledger.setup.hosting import find_hosting
from site_builder.render.site import Site
from tests.support import join


def test_an_open_page_follows_a_change_with_no_worker_and_no_complaint(new_page, campaign):
    folder, page, asked, said = campaign(), new_page(service_workers="allow"), [], []
    page.context.on("request", lambda request: asked.append(request.url))
    page.on("console", lambda message: said.append(message.text))
    with Preview(folder.path, 0) as preview:

        def show():
            history = folder.history()
            preview.show(Site(history, find_hosting(history.ledger, preview.address)))

        show()
        threading.Thread(target=preview.serve_forever, args=(0.02,), daemon=True).start()
        page.goto(standings := preview.address + "standings/")
        expect(page.locator("main")).not_to_contain_text("Otter")
        folder.add({"join-otter": join("Otter")})
        show()
        expect(page.locator("main")).to_contain_text("Otter")
        preview.shutdown()
    assert (asked.count(standings), said) == (2, [])
    assert preview.address + "service-worker.js" not in asked
