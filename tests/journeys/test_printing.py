"""A sheet prints on one A4 page, with the numbers that the API gives."""

import re
import zlib

import pytest

A4_IN_POINTS = pytest.approx((595, 842), abs=2)
PRINTED_WIDTH = 710  # CSS pixels between the margins
# Firefox cannot be told to emulate print, so the rules for it are applied to the screen.
AS_PRINTED = """() => {
  const sheets = [...document.styleSheets];
  for (const { media } of sheets.flatMap((sheet) => [sheet, ...sheet.cssRules])) {
    if (media) media.mediaText = media.mediaText.replace("screen", "tv").replace("print", "screen");
  }
}"""


def page_sizes(pdf):
    """Firefox compresses the objects that describe the pages."""
    packed = re.findall(rb"/ObjStm.*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    objects = b"".join([pdf, *map(zlib.decompress, packed)])
    sizes = re.findall(rb"/MediaBox \[ ?0 0 ([\d.]+) ([\d.]+) ?\]", objects)
    return [tuple(map(float, size)) for size in sizes]


def test_a_crowded_sheet_prints_on_one_page_and_agrees_with_the_api(server, demo, open_browser):
    api, character = server.api(demo["gm"]["token"]), demo["players"][3]["character"]
    campaign = f"campaigns/{demo['campaign']}"

    def keys(catalogue):
        return [row["key"] for row in api.get(f"{campaign}/{catalogue}/").json()["results"]]

    units = [f"skill:{key}" for key in keys("skills")[:70]]
    units += [f"research:{key}" for key in keys("skills")[:8]]
    units += [f"item:{key}" for key in keys("items")[:20]]
    for unit in units:
        gift = {"character": character, "unit": unit, "amount": 1, "reason": "a long career"}
        api.post(f"{campaign}/entries/", json=gift).raise_for_status()
    notes = {"notes": "長い旅の覚え書き。" * 200, "gm_notes": "SECRET"}
    sheet = api.patch(f"characters/{character}/", json=notes).json()

    page = open_browser(color_scheme="dark")
    page.goto(server.url + demo["gm"]["link"])
    page.click("button.primary")
    page.wait_for_url("**/campaigns/*/")
    page.goto(f"{server.url}/characters/{character}/")
    # Firefox's driver ignores the page's own size, so it is given A4.
    paper = {"format": "A4"} if page.context.browser.browser_type.name == "firefox" else {}
    assert page_sizes(page.pdf(prefer_css_page_size=True, **paper)) == [A4_IN_POINTS]

    page.evaluate(AS_PRINTED)
    assert "SECRET" not in page.inner_text("body")
    given = sheet["characteristics"] | sheet["balances"]
    for unit in [*sheet["characteristics"], "money", "call", "requiem", "activity_points"]:
        assert re.sub(r"\D", "", page.inner_text(f"[data-unit={unit}]")) == str(given[unit])
    printed = dict(row.split("\n") for row in page.locator(".skills li").all_inner_texts())
    skills = {name: str(total) for name, total in sheet["skills"].items()}
    assert printed == dict(list(skills.items())[:70]) | {name: skills[name] for name in printed}


@pytest.mark.parametrize("locale", ["ja", "en"])
def test_nothing_printed_spills_out_of_its_box(server, demo, open_browser, locale):
    character = demo["players"][1]["character"]
    riches = {"character": character, "unit": "money", "amount": 122_238, "reason": "a hoard"}
    server.api(demo["gm"]["token"]).post(f"campaigns/{demo['campaign']}/entries/", json=riches)
    page = open_browser({"width": PRINTED_WIDTH, "height": 1000}, locale)
    page.goto(server.url + demo["gm"]["link"])
    page.click("button.primary")
    page.wait_for_url("**/campaigns/*/")
    page.goto(f"{server.url}/characters/{character}/")
    page.evaluate(AS_PRINTED)
    spilling = "boxes => boxes.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)"
    assert page.locator(".body a, .cell, .figures, .panel").evaluate_all(spilling) == []
