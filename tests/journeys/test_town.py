"""An evening under the town rules, on two phones."""

import re

from playwright.sync_api import expect

from tests.journeys.screens import PHONE, scrolls_sideways

CHESTS = 8  # 01-10 always resists, so one needle is not enough to be sure


def fits(page):
    assert not scrolls_sideways(page)


def tap(within, name, told):
    """Presses a button, and waits until the page says what came of it."""
    page = getattr(within, "page", within)
    revision = page.locator("#live").get_attribute("data-revision")
    within.get_by_role("button", name=name).click()
    expect(page.locator("#live")).not_to_have_attribute("data-revision", revision)
    expect(page.locator("#live > .notice[role=status]")).to_contain_text(told)
    fits(page)


def go(page, *links):
    for name in links:
        page.get_by_role("link", name=re.compile(f"^{name}")).first.click()
        page.wait_for_load_state()
        fits(page)


def test_a_poisoned_player_is_cured_haggles_banks_and_sleeps_and_a_year_passes(
    server, open_browser
):
    demo = server.demo("--ruleset", "town", "--weeks", "0", "--seed", "1")
    server.start()
    seat, campaign = demo["players"][0], demo["campaign"]
    api = server.api(demo["gm"]["token"])
    sheet = f"characters/{seat['character']}/"
    gold = api.post(f"{sheet}town/correct/", json={"stats": {"V": 1}}).json()["balances"]["gold"]
    chest = {"name": "古い宝箱", "trap": "needle"}
    chests = [
        api.post(f"campaigns/{campaign}/town/fixtures/", json=chest).json()["id"]
        for _chest in range(CHESTS)
    ]
    player, gm = open_browser(PHONE), open_browser(PHONE)
    for page, keys in ((player, seat), (gm, demo["gm"])):
        page.goto(server.url + keys["link"])
        page.click("button.primary")

    go(player, "探索")
    for pk in chests:
        player.click(f"#open-{pk} summary")
        tap(player.locator(f"#open-{pk}"), "このまま開ける", "毒針")
        if player.locator(".purse .ailment").count():
            break
    expect(gm.locator(".ailment")).to_have_text("毒")

    go(player, "町", "寺院")
    tap(player, "ブラムを治す", "「毒」が治った")
    expect(player.locator("[data-unit=gold]")).to_have_text(f"{gold - 200}G")

    go(player, "町", "武器屋")
    mail = player.locator(".stock li", has_text="鎖かたびら").first
    tap(mail, "値切る", "値引き交渉")
    price = int(mail.locator(".price").inner_text().removesuffix("G"))
    assert price in (405, 495)
    tap(mail, "買う", f"{price}Gで買った")

    go(player, "町", "銀行")
    banked = gold - 200 - price - 20
    player.fill("#deposit", str(banked))
    tap(player, "預ける", f"{banked}Gを預けた")
    go(player, "町", "宿屋")
    tap(player, "泊まる", "宿をとった")

    go(gm, "時間", "1年")
    expect(gm.locator("#forecast li").first).to_contain_text(
        re.compile(r"会費 200G\s*未納の会費 200G\s*銀行手数料 50G")
    )
    tap(gm.locator("#forecast"), "時間を進める", "2年目 1日 08:00まで")
    expect(player.locator("#whereabouts")).to_contain_text("2年目")

    go(player, "一行", "ブラム")
    expect(player.get_by_text("未納の会費 200G")).to_be_visible()
    player.click("[data-unit=gold]")
    amounts = [int(text) for text in player.locator(".step .amount b").all_inner_texts()]
    assert amounts[:4] == [-20, -banked, -price, -200]
    assert (amounts[-1], sum(amounts)) == (1200, 0)
    go(player, "ブラム")
    player.click("a[href*='bank:']")
    assert player.locator(".step .amount b").all_inner_texts() == ["-50", f"+{banked}"]
    assert server.run("audit").returncode == 0


def test_the_forecast_follows_the_ticks_and_the_night_is_taken_back(server, open_browser):
    demo = server.demo("--ruleset", "town", "--weeks", "0", "--seed", "1")
    server.start()
    gm = open_browser(PHONE)
    gm.goto(server.url + demo["gm"]["link"])
    gm.click("button.primary")

    go(gm, "時間", "翌朝まで")
    penalties = gm.locator("#forecast .tag.loss")
    expect(penalties).to_have_count(10)
    gm.check("[name=meals]")
    expect(penalties).to_have_count(5)
    gm.check("[name=sleep]")
    expect(penalties).to_have_count(0)
    tap(gm.locator("#forecast"), "時間を進める", "1年目 2日 06:00まで")
    expect(gm.locator(".rows .tag.loss")).to_have_count(0)

    go(gm, "直前の時間経過を取り消す")
    gm.fill("[name=reason]", "押し間違い")
    gm.click("main button.primary")
    expect(gm.locator("#whereabouts")).to_contain_text("1年目 1日 08:00")
