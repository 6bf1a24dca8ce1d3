import gzip
import json
from random import Random

import pytest
from django.test import Client
from django.urls import reverse

from campaign.actions import Confirm
from harness.forms import form_values
from sessions.models import Expedition, ScreenLink
from sessions.services.notes import WriteNote, write_note
from sessions.services.play import play
from sessions.services.screens import issue_screen_link, revoke_screen_link
from tests.clients import Api, Browser, soup
from tests.sessions.table import play_until, seen, start, take


def buttons(page, kind=None):
    found = soup(page).select("button[name=action]")
    return [button for button in found if kind in (None, json.loads(button["value"])["type"])]


def pressing(button, **typed):
    form = button.find_parent("form") or button.find_parent("main").find(id=button["form"])
    return form_values(form) | {"action": button["value"]} | typed


def panel_button(browser, address, kind):
    page = browser.get(address, {"open": "all"})
    return next(button for button in buttons(page, kind) if button.find_parent(class_="offer"))


def test_the_gm_starts_an_expedition_with_the_party_preselected(gm, party):
    browser = Browser(gm)
    form = soup(browser.get(reverse("expeditions", args=[gm.campaign_id]))).select_one(
        ".setting-out"
    )
    page = browser.post(form["action"], form_values(form), follow=True)
    assert Expedition.objects.get().seats.count() == 5
    assert len(soup(page).select(".packing a[href$='/pack/']")) == 5


def test_typed_dice_an_interruption_and_an_undo_through_the_page(gm, party, expedition):
    master, ann, address = Browser(gm), Browser(party[1].player), expedition.get_absolute_url()
    scouting = pressing(panel_button(ann, address, "scout"), square="C4", faces=" ９０ ")
    tiring = {"character": party[1].pk, "gauge": "fatigue", "value": "３"}
    master.post(address, pressing(panel_button(master, address, "set_number"), **tiring))

    assert ann.post(address, scouting).status_code == 302
    assert soup(ann.get(address)).select_one("#latest .die.failure").text == "90"
    assert seen(gm, expedition)["members"][1]["fatigue"] == 4
    master.post(address, pressing(buttons(master.get(address), "undo")[-1]))
    assert seen(gm, expedition)["members"][1]["fatigue"] == 3
    assert soup(ann.get(address)).select_one(".log del .die").text == "90"


def test_a_form_sent_twice_acts_once(gm, expedition):
    browser, address = Browser(gm), expedition.get_absolute_url()
    sent = pressing(buttons(browser.get(address), "autopilot")[0])
    assert [browser.post(address, sent).status_code for _ in range(2)] == [302, 302]
    assert expedition.steps.count() == expedition.revision + 1


@pytest.mark.parametrize("faces", ["101", "4 5", "six"])
def test_impossible_dice_are_refused_beside_their_box_and_nothing_is_lost(party, expedition, faces):
    browser, address = Browser(party[1].player), expedition.get_absolute_url()
    sent = pressing(panel_button(browser, address, "scout"), square="D5", faces=faces)
    response = browser.post(address, sent | {"all_out": "True"})
    box = soup(response).select_one("[aria-invalid]")
    again = form_values(box.find_parent("form"))
    assert (response.status_code, box["value"]) == (400, faces)
    assert (again["square"], again["all_out"]) == (["D5"], ["True"])


def test_a_die_typed_in_the_prompt_counts_when_scouting_from_the_map(party, expedition):
    browser, address = Browser(party[1].player), expedition.get_absolute_url()
    on_map = soup(browser.get(address)).select_one("[data-square=D5] [value*=scout]")
    browser.post(address, pressing(on_map, faces="2", square="C4"))
    action = expedition.steps.latest("number").action
    assert (action["square"], action["faces"]) == ("D5", [2])


def test_seldom_used_forms_come_only_when_their_fold_is_open(gm, expedition):
    browser, address = Browser(gm), expedition.get_absolute_url()
    assert not buttons(browser.get(address), "set_number")
    assert buttons(browser.get(address, {"open": "overrides"}), "set_number")


def test_two_people_who_tap_one_attempt_at_once_make_one_roll(gm, party, expedition):
    play(gm, expedition, {"type": "put_on_map", "card": "6C", "square": "B5"})
    play(gm, expedition, {"type": "place_party", "square": "B5"})
    while seen(gm, expedition)["phase"] != "events":
        take(gm, expedition, "skip")
    while seen(gm, expedition)["prompt"]["code"] == "approaching":
        take(gm, expedition, "carry_on")
    address, browsers = expedition.get_absolute_url(), [Browser(gm), Browser(party[1].player)]
    button = panel_button(browsers[1], address, "attempt")
    answers = [one.post(address, pressing(button, faces="95")).status_code for one in browsers]
    assert answers == [302, 409]
    again = panel_button(browsers[1], address, "attempt")
    assert browsers[1].post(address, pressing(again, faces="95")).status_code == 302


def test_00_is_a_hundred(party, expedition):
    browser, address = Browser(party[1].player), expedition.get_absolute_url()
    browser.post(address, pressing(panel_button(browser, address, "scout"), faces="00"))
    assert expedition.steps.latest("number").action["faces"] == [100]


def test_an_answer_to_a_closed_prompt_is_refused_on_a_fresh_page(gm, party, expedition):
    browser, address = Browser(party[1].player), expedition.get_absolute_url()
    late = pressing(panel_button(browser, address, "point"))
    take(gm, expedition, "wait")
    response = browser.post(address, late)
    assert response.status_code == 409
    assert "moved on" in soup(response).select_one(".prompt [role=alert]").text


def test_every_roll_shows_its_chance_and_its_parts(gm, party, expedition):
    take(gm, expedition, "keep_spells", party[1].pk, spells=["soul_sight"])
    base = seen(gm, expedition)["members"][1]["skill_sets"]["scouting"]["chance"]
    button = panel_button(Browser(party[1].player), expedition.get_absolute_url(), "scout")
    assert button.b.text == f"{base + 20}%"
    assert button.small.text == f"{base} skill set + 20 Soul Sight"


def test_the_gm_can_look_through_a_players_eyes_but_a_player_cannot_do_the_reverse(gm, party):
    address, ann = start(gm, party).get_absolute_url(), party[1].player

    def shown(member, query):
        page = Browser(member).get(address + query)
        cards = [card["aria-label"] for card in soup(page).select(".table .card")]
        return cards, [button["value"] for button in buttons(page)], "Secrets" in page.text

    assert shown(gm, f"?as={ann.pk}") == shown(ann, "") == shown(ann, f"?as={gm.pk}")
    assert shown(gm, "?as=screen")[1:] == ([], False)
    assert shown(gm, "")[2]


def test_the_shared_screen_shows_public_facts_until_its_link_is_revoked(gm, party):
    old, link = (issue_screen_link(gm, gm.campaign, Confirm()) for _ in range(2))
    assert "The marsh is quiet" in Client().get(link.path, HTTP_ACCEPT_LANGUAGE="en").text
    start(gm, party)
    page = Client().get(link.path)
    assert len(soup(page).select(".seat .card.back")) == 25
    assert not soup(page).select("#live :is(form, a, .peek, .relic)")
    assert link.secret not in str(ScreenLink.objects.values())
    assert Client().get(old.path).status_code == 410
    revoke_screen_link(gm, gm.campaign, Confirm())
    assert Client().get(link.path).status_code == 410


def test_the_chronicle_replays_the_map_without_its_secrets(gm, party, expedition):
    take(gm, expedition, "move", square="C4")
    play_until(gm, expedition, "settled")
    write_note(gm, expedition, WriteNote(text="The duck lied.", gm_only=True))
    address, master, ann = (
        reverse("chronicle", args=[expedition.pk]),
        Browser(gm),
        Browser(party[1].player),
    )

    def frame(browser, number):
        return soup(browser.get(f"{address}?frame={number}"))

    assert [frame(ann, n).select_one(".here")["data-square"] for n in (2, 3)] == ["C5", "C4"]
    assert len(frame(master, 2).select(".peek")) == 13
    assert not frame(ann, 2).select(".peek, .relic, .private, .note")
    assert "The duck lied." in frame(master, 9999).text


def test_the_rule_at_the_table_links_its_rulings_to_the_reference(gm, party):
    address = reverse("table", args=[start(gm, party).pk])
    rule = soup(Browser(party[1].player).get(address, {"open": "rule"})).select_one("#guide")
    assert "25 cards go round" in rule.text
    reference = reverse("reference", args=[gm.campaign_id])
    links = [link["href"] for link in rule.select("a")]
    assert (links[0], links[-1]) == (f"{reference}#ruling-6", f"{reference}#rule-briefing")


@pytest.mark.parametrize("seed", range(2))
def test_every_button_works_and_every_page_renders_after_random_play_and_undo(gm, party, seed):
    chance, expedition = Random(seed), start(gm, party)
    address, link = expedition.get_absolute_url(), issue_screen_link(gm, gm.campaign, Confirm())
    master, ann = Browser(gm, "ja"), Browser(party[1].player)
    for turn in range(40):
        if seen(gm, expedition)["stage"] == "settled":
            break
        offered = buttons(master.get(address, {"open": "all"}))
        asked = [button for button in offered if not button.find_parent(class_="gm-tools")]
        response = master.post(address, pressing(chance.choice(asked if turn % 8 else offered)))
        assert response.status_code == 302, soup(response).select("[role=alert]")
        if turn % 5 == 0:
            for page in (address, link.path, reverse("chronicle", args=[expedition.pk])):
                assert ann.get(page).status_code == 200


def test_the_gms_page_is_small(gm, expedition):
    browser = Browser(gm, "ja")
    assert len(gzip.compress(browser.get(expedition.get_absolute_url()).content)) < 30_000


def test_queries_do_not_grow_with_the_game(gm, party, expedition, count_queries):
    browser, api, pk = Browser(gm), Api(gm), expedition.pk
    spells = {"type": "keep_spells", "character": party[1].pk}
    reads = [
        lambda: browser.get(expedition.get_absolute_url()),
        lambda: browser.get(reverse("chronicle", args=[pk])),
        lambda: api.get(f"expeditions/{pk}/"),
        lambda: api.get(f"expeditions/{pk}/log/"),
        lambda: api.post(f"expeditions/{pk}/actions/", spells),
    ]
    early = [count_queries(read) for read in reads]
    for _ in range(20):
        play(gm, expedition, spells)
    for command in ["autopilot"] * 20 + ["undo"] * 2:
        play(gm, expedition, {"type": command})
    play(gm, expedition, spells)  # a step straight after an undo also looks up the rolls it lends
    assert [count_queries(read) for read in reads] == early


def test_the_admin_acts_through_the_same_services(gm, expedition):
    browser = Browser(gm)
    for name in ("autopilot", "undo"):
        address = reverse(f"admin:marsh_expedition_{name}", args=[expedition.pk])
        assert browser.submit(address).status_code == 302
    steps = expedition.steps.order_by("number")
    assert [step.kind for step in steps] == ["play", "play", "play", "undo"]
    assert (
        "marks the relic"
        in browser.get(reverse("admin:marsh_step_change", args=[steps[0].pk])).text
    )


def test_the_table_says_prices_hired_help_and_each_skills_chance(gm, party):
    expedition = take(gm, start(gm, party), "depart")
    address, browser = reverse("table", args=[expedition.pk]), Browser(gm)

    def step_on(card, square):
        play(gm, expedition, {"type": "put_on_map", "card": card, "square": square})
        play(gm, expedition, {"type": "place_party", "square": square})
        while seen(gm, expedition)["phase"] != "events":
            take(gm, expedition, "skip")
        while seen(gm, expedition)["prompt"]["code"] == "approaching":
            take(gm, expedition, "carry_on")

    step_on("10H", "B5")
    take(gm, expedition, "roll_all", faces=[1, 1])
    assert "value 10 · free" in buttons(browser.get(address), "hire")[0].text
    take(gm, expedition, "hire")
    assert soup(browser.get(address)).select_one(".hired").text == "Hired: reinforcement, value 10"
    take(gm, expedition, "carry_on")
    take(gm, expedition, "set_progress", responses=3)
    card = next(c for c in ("2D", "3D") if c != seen(gm, expedition)["secrets"]["relic"])
    step_on(card, "A5")
    skills = soup(browser.get(address, {"open": "all"})).select_one("[id^=gather] option").parent
    assert [("%" in option.text) for option in skills.select("option")] == [True] * 11


def test_a_seat_warns_of_the_madness_that_homecoming_would_bring(gm, party):
    expedition = take(gm, start(gm, party), "depart")
    seat = next(each["id"] for each in seen(gm, expedition)["members"] if not each["leader"])
    take(gm, expedition, "set_number", character=seat, gauge="call", value=40)
    page = soup(Browser(gm).get(reverse("table", args=[expedition.pk])))
    assert "Madness at home" in page.select_one(f"#hand-{seat} .madness").text
