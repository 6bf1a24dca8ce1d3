"""Every page, as the GM and as a player, on a phone and a desktop, in both languages.

A route is covered as soon as tests/routes/stated names it.
"""

import json
import re
import subprocess
import sys

import pytest
from axe_playwright_python.base import AXE_SCRIPT

from harness.programs import ROOT
from harness.server import Server
from tests.journeys.screens import DESKTOP, PHONE, scrolls_sideways
from tests.routes.world import WORLDS

# Axe takes most of the time, so it judges one size and colour scheme of each visit. Between them,
# a page's visits have both sizes and both schemes.
JUDGED = {
    ("gm", "ja"): (PHONE, "light"),
    ("gm", "en"): (DESKTOP, "dark"),
    ("owner", "ja"): (DESKTOP, "light"),
    ("owner", "en"): (PHONE, "dark"),
}
# Only the findings cross from the browser: axe's whole report takes longer to send than to make.
BARRIERS = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => `${id}: ${nodes.slice(0, 3).map(({ html }) => html.slice(0, 120))}`);
}"""
# Doubles the text, as a browser's setting does, and says whether the page still fits.
FITS_LARGE_TEXT = """() => {
  const root = document.documentElement;
  root.style.fontSize = "200%";
  const fits = root.scrollWidth <= innerWidth;
  root.style.fontSize = "";
  return fits;
}"""
# What answers a click but is no control, so that no key reaches it; and a forced tab order.
OUT_OF_REACH = """
  :is([hx-get], [hx-post]):not([hx-trigger], form, a[href], button, input, select, textarea),
  [tabindex]:not([tabindex="0"], [tabindex="-1"])"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("site"))
    built = subprocess.run(
        [sys.executable, "-m", "tests.journeys.atlas"],
        env=server.environment | {"DJANGO_SETTINGS_MODULE": "yobigoe.settings"},
        cwd=ROOT,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    assert built.returncode == 0, built.stderr
    server.start()
    yield server.url, json.loads(built.stdout)
    server.stop()


def faults_of(page, judged):
    for size in (DESKTOP if judged == PHONE else PHONE, judged):
        page.set_viewport_size(size)
        if scrolls_sideways(page):
            yield f"scrolls sideways at {size['width']} px"
        if size == DESKTOP and not page.evaluate(FITS_LARGE_TEXT):
            yield "scrolls sideways with large text"
    if page.locator(OUT_OF_REACH).count():
        yield "has a control that the keyboard misses"
    if page.locator("input[type=number]").count():
        yield "has a number field that refuses full-width digits"
    yield from page.evaluate(BARRIERS)


def test_the_walk_notices_each_kind_of_fault(open_browser):
    page = open_browser(PHONE)
    page.set_content('<input type="number" style="width: 100rem"><p hx-get="/">')
    page.evaluate(AXE_SCRIPT)
    faults = " ".join(faults_of(page, PHONE))
    kinds = ("sideways at 360", "large text", "keyboard", "full-width", "label:")
    assert all(kind in faults for kind in kinds)


def walk(site, visitor, page, size, language):
    (url, atlas), faults, heard = site, [], []
    page.add_init_script(AXE_SCRIPT)
    page.context.add_cookies([cookie | {"url": url} for cookie in atlas[visitor]["cookies"]])
    page.on("console", lambda said: said.type == "error" and heard.append(said.text))
    page.on("request", lambda sent: sent.url.startswith(url) or heard.append(f"asks {sent.url}"))
    assert len(atlas[visitor]["addresses"]) > 5
    for address in atlas[visitor]["addresses"]:
        page.goto(url + address)  # an error status is heard on the console
        assert page.locator("html").get_attribute("lang") == language, address
        faults += [f"{address} {fault}" for fault in [*faults_of(page, size), *heard]]
        heard.clear()
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(("who", "language"), JUDGED)
@pytest.mark.parametrize("ruleset", WORLDS)
def test_every_page_fits_keeps_to_itself_and_is_accessible(
    site, open_browser, ruleset, who, language
):
    size, scheme = JUDGED[who, language]
    page = open_browser(size, language, color_scheme=scheme)
    walk(site, f"{ruleset} {who}", page, size, language)


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "light"), (DESKTOP, "dark")])
@pytest.mark.parametrize("visitor", ["admin", "public"])
def test_the_admin_the_shared_screen_and_dead_links_are_accessible(
    site, open_browser, visitor, size, scheme
):
    page = open_browser(size, color_scheme=scheme)
    if visitor == "public":  # a dead link's error status is meant, so keep it off the console
        dead = re.compile(r"/(spent|nowhere|\d+)/$")
        page.route(dead, lambda route: route.fulfill(response=route.fetch(), status=200))
    walk(site, visitor, page, size, "ja")
