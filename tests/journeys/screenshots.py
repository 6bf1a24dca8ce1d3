"""The pictures of the README and the guides. `scripts/screenshots` runs this."""

import os
import tempfile
from pathlib import Path
from random import Random
from urllib.parse import urljoin

import django
from django.db import transaction
from playwright.sync_api import sync_playwright

from harness.programs import CHROMIUM, ROOT
from harness.server import Server
from tests.journeys.screens import DESKTOP, PHONE
from tests.outside import program

WEEKS, SEED, CYCLE = 6, 1, 3
PLAYER = 2  # of the sample party
FOE, FOES = "zombie", 4
LANGUAGES = {"en": ".png", "ja": ".ja.png"}


def play_into_the_marsh(campaign_id):
    """In this process, since only here can the dice be seeded. Returns the expedition."""
    from campaign.actions import Confirm
    from campaign.chance import rolling_with
    from campaign.models import Member
    from sessions.services.play import StartExpedition, autopilot, start_expedition
    from sessions.store.position import Position
    from sessions.view.expedition import show_expedition

    gm = Member.objects.get(campaign=campaign_id, role=Member.Role.GM)
    party = StartExpedition(characters=[one.pk for one in gm.campaign.character_set.all()])
    for seed in range(SEED, SEED + 20):  # the first whose party is still searching by then
        with rolling_with(Random(seed)), transaction.atomic():
            expedition = start_expedition(gm, gm.campaign, party)
            while not (picture := show_expedition(Position(expedition), gm)).turned:
                if picture.cycle >= CYCLE and picture.phase == "scouting":
                    return expedition
                if expedition.is_over:
                    break
                autopilot(gm, expedition, Confirm())
            transaction.set_rollback(True)
    raise LookupError(f"No expedition lasted until cycle {CYCLE}.")


def fight_until_the_turn_of(character_id, expedition):
    """Stops in the second round, so that there are wounds to show."""
    from campaign.chance import rolling_with
    from campaign.models import Member
    from sessions.services.play import play
    from sessions.view.expedition import show_expedition

    gm = Member.objects.get(campaign=expedition.campaign, role=Member.Role.GM)

    def do(**action):
        return show_expedition(play(gm, expedition, action), gm)

    for seed in range(SEED, SEED + 20):
        with rolling_with(Random(seed)), transaction.atomic():
            do(type="start_fight", creature=FOE, count=FOES)
            picture = do(type="begin_fight")
            while picture.fight and picture.fight.round <= 2:
                turn = picture.fight.round, picture.prompt.code, picture.prompt.data.get("fighter")
                if turn == (2, "acting", f"#{character_id}"):
                    return
                picture = do(**picture.offers[0].action)
            transaction.set_rollback(True)
    raise LookupError("The character never acted in the second round.")


def sign_in(browser, link, size):
    page = browser.new_context(viewport=size, reduced_motion="reduce").new_page()
    page.goto(link)
    page.click("button.primary")
    return page


def shoot(page, name, address):
    site = urljoin(page.url, "/")
    for language, ending in LANGUAGES.items():
        page.context.add_cookies([{"name": "django_language", "value": language, "url": site}])
        page.goto(urljoin(site, address))
        page.screenshot(path=ROOT / "docs" / "images" / f"{name}{ending}")


def main(server):
    demo = server.demo("--weeks", str(WEEKS), "--seed", str(SEED))
    server.start()
    url, seat = server.url, demo["players"][PLAYER]
    home, character = f"/campaigns/{demo['campaign']}/", f"characters/{seat['character']}"
    research = {"type": "research", "skill": "swim", "points": 1}
    server.api(seat["token"]).post(f"{character}/activities/", json=research).raise_for_status()

    with sync_playwright() as playwright:
        chromium = program(*CHROMIUM)
        browser = playwright.chromium.launch(executable_path=chromium)
        gm = sign_in(browser, url + demo["gm"]["link"], DESKTOP)
        player = sign_in(browser, url + seat["link"], PHONE)
        shoot(gm, "home", home)
        shoot(player, "my-home", home)
        shoot(player, "plan", f"/{character}/plan/")

        expedition = play_into_the_marsh(demo["campaign"])
        table = expedition.get_absolute_url()
        shoot(gm, "table", table)
        shoot(player, "my-table", table)
        fight_until_the_turn_of(seat["character"], expedition)
        shoot(gm, "fight", table)
        shoot(player, "my-fight", table)

        player.goto(f"{url}{home}drafts/")
        with player.expect_navigation():
            player.click("#by-steps")
        shoot(player, "creation", player.url)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        os.environ.clear()
        # Playwright keeps an event loop in this thread, which Django would take for async code.
        os.environ |= server.environment | {
            "DJANGO_SETTINGS_MODULE": "yobigoe.settings",
            "DJANGO_ALLOW_ASYNC_UNSAFE": "1",
        }
        django.setup()
        try:
            main(server)
        finally:
            server.stop()
