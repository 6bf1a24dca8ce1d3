"""The table in real Chromium pages."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, Request, sync_playwright

from benchmarks.bench import Bench
from benchmarks.databases import Database
from benchmarks.playing import Table
from benchmarks.rows import Row, Target
from benchmarks.tapping import DEFAULT_BUTTON, time_taps
from harness.programs import CHROMIUM, find

SETTLING_MS = 100  # a page is at rest before the next tap
STEPS_INTO_THE_MARSH = 30

# `shown` becomes the time of the first frame that holds a later revision.
_WATCH = """() => {
    const revision = () => Number(document.getElementById("live").dataset.revision);
    const before = revision();
    window.shown = new Promise((resolve, reject) => {
        setTimeout(reject, 30000, new Error("The page did not follow."));
        new MutationObserver((changes, observer) => {
            if (revision() <= before) return;
            observer.disconnect();
            requestAnimationFrame(() => resolve(Date.now()));
        }).observe(document.body, {subtree: true, childList: true, attributes: true});
    });
}"""
_TAP = "button => { const now = Date.now(); button.click(); return now; }"


def tap_to_six(bench: Bench, database: Database) -> Iterator[Row]:
    with _chromium() as browser, bench.young(database) as site:
        table = Table(site)
        pages = [_signed_in(browser, site.server.url + link) for link in table.party.links]

        def open_page() -> None:
            for page in pages:
                page.goto(site.server.url + table.page)

        def tap() -> float | None:
            if not (button := pages[0].query_selector(DEFAULT_BUTTON)):
                return None
            for page in pages:
                page.evaluate(_WATCH)
            pages[0].wait_for_timeout(SETTLING_MS)
            tapped: int = button.evaluate(_TAP)
            shown: int = max(page.evaluate("shown") for page in pages)
            pages[0].wait_for_timeout(SETTLING_MS)
            return (shown - tapped) / 1000

        name = f"Tap until six browsers show it, p95, over a bare DRF write ({database.name})"
        yield time_taps(bench, table, open_page, tap, name, Target("at most", 40))


def first_load(bench: Bench, database: Database) -> Iterator[Row]:
    """The GM's page, which is the largest, with nothing in the cache."""
    with _chromium() as browser, bench.young(database) as site:
        table = Table(site)
        for _ in range(STEPS_INTO_THE_MARSH):
            table.step()
        gm = _signed_in(browser, site.server.url + table.party.links[0]).context
        page = browser.new_context(locale="ja", storage_state=gm.storage_state()).new_page()
        requests: list[Request] = []
        page.on("requestfinished", lambda request: requests.append(request))
        with page.expect_websocket():
            page.goto(site.server.url + table.page)
        page.wait_for_timeout(10 * SETTLING_MS)  # for whatever a script or a style asks for
        sizes = [request.sizes() for request in requests]
    size = sum(each["responseHeadersSize"] + each["responseBodySize"] for each in sizes)
    name, note = "The table page's first load, compressed", f"{len(sizes)} replies, with headers"
    yield Row(name, size / 1000, " kB", Target("at most", 150), note)


@contextmanager
def _chromium() -> Iterator[Browser]:
    program = find(*CHROMIUM)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


def _signed_in(browser: Browser, link: str) -> Page:
    page = browser.new_context(locale="ja").new_page()
    page.goto(link)
    page.click("button.primary")
    page.wait_for_url("**/campaigns/*/")
    return page
