"""Fights in real browsers, in Japanese, with every tap counted."""

import pytest
from playwright.sync_api import expect

from tests.journeys.screens import PHONE, scrolls_sideways
from tests.journeys.test_table import Person, button

LAPTOP = {"width": 1280, "height": 800}
LIT = ".prompt button.primary"


class Evening:
    def __init__(self, server, demo, open_browser):
        self.server, self.demo, self.open_browser = server, demo, open_browser
        self.api = server.api(demo["gm"]["token"])
        party = {"characters": [player["character"] for player in demo["players"]]}
        started = self.api.post(f"campaigns/{demo['campaign']}/expeditions/", json=party)
        self.address = f"expeditions/{started.json()['id']}/"
        self.do("depart")
        self.gm = self.seat(demo["gm"], LAPTOP)

    def seat(self, who, viewport):
        person = Person(self.open_browser(viewport), self.server.url + who["link"])
        person.page.goto(f"{self.server.url}/{self.address}")
        return person

    def do(self, kind, **fields):
        reply = self.api.post(f"{self.address}actions/", json={"type": kind, **fields})
        return reply.raise_for_status().json()

    def picture(self):
        return self.api.get(self.address).json()

    def heal_everyone(self):
        """The server's dice are not seeded, and may have left someone unable to fight again."""
        for one in self.picture()["members"]:
            if lost := one["most_hit_points"] - one["hit_points"]:
                self.do("heal", character=one["id"], amount=lost)

    def catch_up(self, person):
        changes = self.api.get(f"campaigns/{self.demo['campaign']}/changes/?since=999999").json()
        live = person.page.locator("#live")
        expect(live).to_have_attribute("data-revision", str(changes["revision"]))
        return person


@pytest.fixture
def evening(server, demo, open_browser):
    return Evening(server, demo, open_browser)


def test_a_gm_alone_fights_eight_zombies_in_at_most_eight_inputs_a_round(evening):
    gm = evening.gm
    evening.do("start_fight", creature="zombie", count=8)
    evening.catch_up(gm).act(button("begin_fight"))
    gm.page.select_option("[name=pace]", "defences_roll")
    gm.clicks = 1
    for number in (1, 2):
        while (fight := evening.picture()["fight"]) and fight["round"] == number:
            asked = evening.picture()["prompt"]["code"]
            gm.act(LIT)
            gm.clicks -= asked not in ("declaring", "acting", "defending")  # contagion, or a death
        assert gm.clicks <= 8
        gm.clicks = 0

    # Any number takes one tap and what is typed.
    number = gm.page.locator('[data-fighter="zombie#8"] [data-figure=magic_points]')
    number.click()
    gm.page.keyboard.type("７")
    gm.page.keyboard.press("Enter")
    expect(number).to_have_text("7")

    evening.do("add_fighters", creature="skeleton", count=12, side="foe")
    wounded = evening.do("add_fighters", creature="villagers", count=3, side="party")["members"]
    expect(gm.page.locator(".fighter")).to_have_count(28)
    expect(gm.page.locator(".fighter").last).to_be_in_viewport(ratio=0.75)
    expect(gm.page.locator(LIT)).to_be_in_viewport(ratio=1)
    assert gm.barriers() == []

    gm.page.locator(".command summary", has_text="戦闘を終える").click()
    gm.act(button("end_fight", ".command"))
    assert [one["wounds"] for one in evening.picture()["members"]] == [m["wounds"] for m in wounded]


def test_an_expedition_with_three_fights_takes_at_most_two_taps_an_exchange(evening):
    gm, players = evening.gm, evening.demo["players"][1:3]
    phones = {f"#{player['character']}": evening.seat(player, PHONE) for player in players}
    everyone, exchanges = [gm, *phones.values()], []
    for creature, count in (("skeleton", 3), ("small_snake", 2), ("bandit", 2)):
        evening.do("start_fight", creature=creature, count=count)
        evening.catch_up(gm).act(button("begin_fight"))
        phone = evening.catch_up(everyone[1])
        for number in (1, 2):
            phone.act(f'[data-fighter="{creature}#{number}"]')
        chosen = phone.page.locator("[data-aim][aria-pressed=true]")
        expect(chosen).to_have_attribute("data-aim", f"{creature}#2")
        assert not scrolls_sideways(phone.page)
        assert not phone.page.locator(".foe .figure text").count()

        while (picture := evening.picture())["fight"] and picture["fight"]["round"] == 1:
            prompt = picture["prompt"]
            person = evening.catch_up(phones.get(prompt["data"].get("fighter"), gm))
            expect(person.page.locator(LIT).first).to_be_in_viewport(ratio=1)
            if prompt["code"] == "acting" and person is gm:
                person.act(f"{button('strike')}, {button('act')}")
            else:
                person.act(LIT)
            if prompt["code"] == "acting":
                exchanges.append(1)
            elif prompt["code"] == "defending":
                exchanges[-1] += 1
        assert phone.barriers() == []
        while evening.picture()["fight"]:
            evening.do("autopilot")
        evening.heal_everyone()
    assert max(exchanges) <= 2 < len(exchanges)

    while evening.do("autopilot")["stage"] != "settled":
        pass
    for person in everyone:
        expect(person.page.locator(".fight")).to_have_count(0)
    assert evening.server.run("audit").returncode == 0
