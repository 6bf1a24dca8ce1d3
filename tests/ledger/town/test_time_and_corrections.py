"""Time, corrections and history, through the pages."""

import pytest
from django.urls import reverse

from campaign.chance import rolling_with
from harness.forms import form_values
from ledger.town.models import Alignment, Article, CharacterClass, Fixture
from tests.clients import Browser, soup
from tests.ledger.town.kit import FIGURES, Loaded, player_of

NEGLECT = {"meals": False, "sleep": False, "accept_harm": True}


class Gm(Browser):
    def __init__(self, game):
        super().__init__(game.gm)
        self.campaign = game.campaign

    def at(self, route, subject=None, *more):
        return reverse(route, args=[(subject or self.campaign).pk, *more])

    def send(self, route, subject=None, *faces, changes=None, **values):
        values = {name: getattr(value, "pk", value) for name, value in values.items()}
        with rolling_with(dice := Loaded(*faces)):
            response = self.submit(self.at(route, subject), values | (changes or {}), follow=True)
        assert dice.faces == []
        return response

    def do(self, *args, **values):
        response = self.send(*args, **values)
        assert response.redirect_chain, soup(response).select("main")[0].text
        return response

    def wait(self, query, *faces, **changes):
        """From the Time tab, with its forecast shown."""
        form = soup(self.get(f"{self.at('town-time')}?{query}")).select_one("form:has(#forecast)")
        with rolling_with(dice := Loaded(*faces)):
            assert self.post(form["action"], form_values(form) | changes).status_code == 302
        assert dice.faces == []
        self.campaign.refresh_from_db()

    def last(self):
        return self.campaign.entry_set.latest("id")

    def undo(self, entry=None):
        self.do("reverse", entry or self.last(), reason="slip")
        self.campaign.refresh_from_db()

    def refusal_to_undo(self, entry):
        response = self.send("reverse", entry, reason="slip")
        assert response.status_code == 409
        return soup(response).text

    def history(self, **query):
        return [
            one.text for one in soup(self.get(self.at("history"), query)).select(".entry a > b")
        ]


@pytest.fixture
def gm(game):
    return Gm(game)


def needs(game, who):
    return [game.held(who, name) for name in ("hp", "hunger", "sleeplessness")]


def test_entries_that_move_no_number_are_in_their_characters_history(game, gm, ann, bo):
    gm.do("town-propose", ann, name="Moon arrow")
    gm.do("town-period", ann.technique_set.get(), months=1)
    gm.wait("amount=40&span=days&meals=on&sleep=on")
    told = [
        "Ann masters “Moon arrow”.",
        "Ann works on “Moon arrow” until Year 1, day 31.",
        "Ann wants to work on “Moon arrow”.",
    ]
    assert gm.history(character=ann.pk) == [*told, "Ann joins the party."]
    assert gm.history(character=bo.pk) == ["Bo joins the party."]
    assert gm.history(text="moon") == gm.history(text="ann arrow") == told


def test_search_finds_classes_chests_and_what_was_haggled_over(game, gm, ann):
    gm.do("town-change-class", ann, character_class=game.add(CharacterClass, "Druid"))
    gm.do("town-open", ann, fixture=game.add(Fixture, "Oak chest"))
    gm.do("town-haggle", ann, 1, article=game.article("salve"))
    assert [len(gm.history(text=text)) for text in ("druid", "oak", "salve")] == [1, 1, 1]
    gm.undo()
    assert gm.history(character=ann.pk)[0].startswith("Reversal")


def test_a_players_search_finds_no_true_name(game, ann):
    game.grant(ann, ring := game.add(Article, "ring", true_name="Doom", identified=False))
    game.do(ann, "equip", article=ring)
    found = Browser(player_of(ann)).get(
        reverse("history", args=[game.campaign.pk]), {"text": "doom"}
    )
    assert not soup(found).select(".entry")


def test_ten_minutes_across_the_morning_neither_feed_nor_rest(game, gm, ann):
    game.do(ann, "damage", amount=17)
    game.wait(3 * 1440 - 125, "minutes", **NEGLECT)
    assert (game.campaign.now[-5:], needs(game, ann)) == ("05:55", [13, 2, 2])
    gm.wait("amount=10&span=minutes&meals=on&sleep=on")
    assert needs(game, ann) == [13, 3, 3]


def test_a_late_bed_is_no_worse_than_none_and_the_inn_says_that_it_is_late(game, gm, ann, bo):
    for who in (ann, bo):
        game.do(who, "damage", amount=10)
    game.wait(17 * 60 + 5, "minutes", **NEGLECT)
    assert "Under six hours remain" in gm.get(gm.at("town-facility", ann, "inn")).text
    assert "Under six hours remain" in gm.do("town-inn", ann).text
    gm.wait("amount=1&span=days&meals=on&sleep=on")
    assert needs(game, ann) == needs(game, bo) == [30, 0, 0]


def test_what_is_ticked_after_the_forecast_is_what_runs(game, gm, ann):
    gm.wait("amount=1&span=mornings", meals="on", sleep="on")
    assert needs(game, ann) == [30, 0, 0]


def test_a_character_dies_at_the_age_of_the_failed_check(game, gm):
    old = game.join("Old", age=51, gold=5000)
    gm.wait("amount=10&span=years&meals=on&sleep=on", 99)
    gm.do("town-old-age", old, dies="on")
    sheet = game.sheet(old)
    assert (sheet["statuses"], sheet["stats"]["age"]) == (["death"], 52)
    assert (sheet["balances"]["gold"], game.campaign.now) == (4800, "Year 11, day 1 08:00")


def test_one_who_is_spared_keeps_the_birthdays_that_came_meanwhile(game, gm):
    old = game.join("Old", age=51, gold=5000)
    gm.wait("amount=3&span=years&meals=on&sleep=on", 99)
    boxes = soup(gm.get(gm.at("town-time"), {"dice": "real"})).select(".notice .rolls input")
    assert [box["name"] for box in boxes] == [f"rolls.{old.pk}-{age}" for age in (53, 54)]
    gm.do("town-old-age", old, 1, changes={f"rolls.{old.pk}-53": 2})
    assert (game.sheet(old)["stats"]["age"], game.held(old, "gold")) == (54, 4400)
    gm.undo()
    assert (game.sheet(old)["stats"]["age"], game.sheet(old)["failed_age_check"]) == (52, True)


def test_a_reversed_knock_out_does_not_shorten_the_next_coma(game, gm, ann):
    gm.do("town-damage", ann, amount=99)
    mistake = gm.last()
    game.wait(20, "hours")
    gm.undo(mistake)
    game.wait(3, "days")
    gm.do("town-damage", ann, amount=99)
    game.wait(24 * 60 - 1, "minutes")
    assert game.statuses(ann) == ["coma"]
    game.wait(1, "minutes")
    assert game.statuses(ann) == []


def test_a_change_of_class_is_reversed_whole(game, gm, ann):
    before = game.sheet(ann)
    gm.do("town-change-class", ann, character_class=game.add(CharacterClass, movement=True))
    gm.undo()
    assert game.sheet(ann) == before


def test_a_kept_plus_one_can_be_entered_and_corrected(game, gm):
    figures = {f"stats.{name}": value for name, value in FIGURES.items()}
    traits = {"traits.strength": 40, "traits.agility": 60, "knacks.attacks": "on"}
    gm.do("town-new-character", name="Cy", changes=figures | traits)
    cy = game.campaign.adventurer_set.get()
    assert game.sheet(cy)["attacks"] == 3
    gm.do("town-correct", cy)
    assert game.campaign.entry_set.count() == 1
    gm.do("town-correct", cy, changes={"knacks.attacks": []})
    assert game.sheet(cy)["attacks"] == 2


def test_an_appraised_find_is_not_put_on_sale(game, gm, ann):
    game.grant(ann, ring := game.add(Article, "ring", cursed=True, identified=False))
    gm.do("town-appraise", ann, 1, article=ring)
    shop = soup(gm.get(gm.at("town-facility", ann, "item_shop")))
    assert not shop.select(f"#article-{ring.pk}")
    assert "not on sale" in game.refusal(ann, "buy", article=ring)


def test_a_reversed_attempt_can_be_made_again(game, gm, ann):
    game.do(ann, "inflict", condition="curse")
    gm.do("town-lift-curse", ann, 99)
    gm.undo()
    gm.do("town-lift-curse", ann, 1)
    assert game.statuses(ann) == []


def test_a_reversed_booking_or_meal_leaves_no_bed_and_no_food(game, gm, ann):
    game.grant(ann, ration := game.article("ration"))
    before = game.sheet(ann)
    gm.do("town-inn", ann)
    gm.undo()
    gm.do("town-use", ann, article=ration)
    gm.undo()
    assert game.sheet(ann) == before
    gm.wait("amount=1&span=mornings")
    assert needs(game, ann) == [30, 1, 1]


def test_a_hit_that_was_healed_names_the_healing_and_yields_once_that_is_reversed(game, gm, ann):
    gm.do("town-damage", ann, amount=10)
    hit = gm.last()
    gm.do("town-heal", ann, amount=10)
    assert f"{gm.last()} Ann is healed. Reverse those first" in gm.refusal_to_undo(hit)
    gm.undo()
    gm.do("town-damage", ann, amount=3)
    gm.undo(hit)
    assert game.held(ann, "hp") == 27


@pytest.mark.parametrize(
    ("before", "slip", "hours"),
    [
        (("damage", {"amount": 10}), ("heal", {"amount": 10}), 23),
        (("damage", {"amount": 10}), ("damage", {"amount": 99}), 23),
        (("damage", {"amount": 10}), ("inflict", {"condition": "stone"}), 23),
        (("damage", {"amount": 99}), ("heal", {"amount": 99}), 1),
        (("inflict", {"condition": "poison"}), ("cure", {"condition": "poison"}), 1),
        (("inflict", {"condition": "poison"}), ("inflict", {"condition": "stone"}), 1),
        (("inflict", {"condition": "fear"}), ("cure", {"condition": "fear"}), 1),
    ],
)
def test_time_that_would_have_gone_otherwise_is_reversed_first(game, gm, ann, before, slip, hours):
    game.do(ann, before[0], **before[1])
    sheet = game.sheet(ann)
    game.do(ann, slip[0], **slip[1])
    mistake = gm.last()
    game.wait(hours, "hours")
    assert f"{gm.last()} Time passes until" in gm.refusal_to_undo(mistake)
    gm.undo()
    gm.undo(mistake)
    assert game.sheet(ann) == sheet


@pytest.mark.parametrize(
    ("deed", "values", "named"),
    [("withdraw", {"gold": 120}, "Time passes"), ("deposit", {"gold": 880}, "a year's dues")],
)
def test_so_is_a_year_whose_fee_or_dues_went_unpaid(game, gm, ann, deed, values, named):
    game.do(ann, "deposit", gold=120)
    sheet = game.sheet(ann)
    game.do(ann, deed, **values)
    mistake = gm.last()
    game.wait(1, "years")
    assert named in gm.refusal_to_undo(mistake)
    gm.undo()
    gm.undo(mistake)
    assert game.sheet(ann) == sheet


def test_a_healing_is_reversed_after_hours_in_which_nobody_slept(game, gm, ann):
    game.do(ann, "damage", amount=10)
    game.do(ann, "heal", amount=10)
    healing = gm.last()
    game.wait(21, "hours")
    gm.undo(healing)
    assert game.held(ann, "hp") == 20


def test_a_haggle_is_taken_back_but_not_from_under_a_purchase(game, gm, ann, bo):
    gm.do("town-haggle", ann, 99, article=(salve := game.article("salve")))
    haggle = gm.last()
    gm.do("town-buy", bo, article=salve)
    assert "Bo buys Salve ×1 for 22G." in gm.refusal_to_undo(haggle)
    gm.undo()
    gm.undo(haggle)
    assert "18G" in gm.do("town-haggle", ann, 1, article=salve).text


def test_a_row_that_the_gm_has_since_edited_is_not_overwritten(game, gm, ann):
    gm.do("town-open", ann, fixture=(chest := game.add(Fixture, gold=50)))
    gm.do("town-take", ann, fixture=chest)
    game.api.patch(f"town/fixtures/{chest.pk}/", {"gold": 7})
    assert "Edit it there" in gm.refusal_to_undo(gm.last())


def test_the_last_passing_of_time_is_taken_back_with_all_that_fell_due(game, gm, ann):
    game.do(ann, "deposit", gold=900)
    game.do(ann, "inn")
    before = game.sheet(ann)
    gm.wait("amount=2&span=years&meals=on&sleep=on")
    passing = gm.last()
    link = soup(gm.get(gm.at("town-time"))).find("a", string="Take back the last passing of time")
    assert link["href"] == gm.at("reverse", passing)
    game.do(ann, "camp")
    assert "Ann will sleep in the open." in gm.refusal_to_undo(passing)
    gm.undo()
    gm.undo(passing)
    assert (game.sheet(ann), game.campaign.now) == (before, "Year 1, day 1 08:00")


def test_experience_goes_only_to_the_rows_that_were_filled_in(game, gm, ann, bo):
    cy = game.join("Cy")
    game.do(cy, "inflict", condition="death")
    assert gm.send("town-experience").status_code == 400
    gm.do("town-experience", changes={"shares.1.bonus": 40})
    assert [game.held(who, "experience") for who in (ann, bo, cy)] == [0, 40, 0]
    gm.do("town-experience", level_the_rest="on", changes={"shares.1.bonus": 1})
    assert [game.held(who, "experience") for who in (ann, bo, cy)] == [1000, 41, 0]


def test_the_gm_is_warned_of_a_load_that_nobody_could_pick_up(game, gm):
    weak, anvil = game.join("Weak", strength=33), game.add(Article, weight=125)
    gift = gm.do("adjust", character=weak, unit=f"article:{anvil.key}", amount=1, reason="gift")
    assert "more than they can carry" in soup(gift).select_one(".notice.warning").text
    assert len(game.sheet(weak)["warnings"]) == 1


def test_a_class_set_in_the_profile_is_in_the_history_and_a_misfit_is_pointed_out(game, gm, ann):
    good, evil = game.add(Alignment, "Good"), game.add(Alignment, "Evil")
    paladin = game.add(CharacterClass, "Paladin", alignments=[good])
    sheet = gm.do("town-profile", ann, character_class=paladin, alignment=evil)
    assert "does not suit their alignment" in soup(sheet).select_one("#live .notice.warning").text
    told = "The profile of Ann is corrected. Class: Paladin. Alignment: Evil."
    assert gm.history(character=ann.pk)[0] == told


@pytest.mark.parametrize("way", ["class", "correction", "curse", "house rule"])
def test_whatever_takes_a_hungry_characters_v_to_nothing_fells_them(game, gm, ann, way):
    if way == "house rule":
        game.settle(evasion=[])
        game.do(ann, "inflict", condition="curse")
    game.wait(6, "days", meals=False)
    match way:
        case "class":
            gm.do("town-change-class", ann, character_class=game.add(CharacterClass))
        case "correction":
            gm.do("town-correct", ann, changes={"stats.V": 6})
        case "curse":
            gm.do("town-inflict", ann, condition="curse")
        case _:
            game.settle(evasion=["V"])
    assert (game.sheet(ann)["current_stats"]["V"], "coma" in game.statuses(ann)) == (0, True)


def test_an_ambush_gives_nobody_a_bed(game, gm, ann):
    game.wait(1, "mornings")
    gm.do("town-ambush", None, 1)
    gm.wait("amount=1&span=mornings&meals=on")
    assert game.held(ann, "sleeplessness") == 1


def test_saves_recoveries_and_age_checks_take_real_dice(game, gm, ann):
    old = game.join("Old", age=50)
    chest = game.add(Fixture, trap="blast")
    faces = {"rolls.blast": 10, f"rolls.{ann.pk}-save": 42}
    gm.do("town-open", ann, 99, fixture=chest, changes=faces)
    assert [game.held(who, "hp") for who in (ann, old)] == [25, 20]
    gm.do("town-ambush", changes={f"rolls.{ann.pk}-sleep": 37, f"rolls.{old.pk}-sleep": 36})
    assert (game.statuses(ann), game.statuses(old)) == (["sleep"], [])
    assert "on real dice" in gm.do("town-turn", changes={f"rolls.{ann.pk}-sleep": 36}).text
    faces = {f"rolls.{old.pk}-51": 99, f"rolls.{old.pk}-52": 99}
    gm.wait("amount=2&span=years&meals=on&sleep=on&dice=real", **faces)
    assert (game.sheet(old)["failed_age_check"], game.sheet(old)["stats"]["age"]) == (True, 52)
    assert "no such check" in game.refusal(None, "turn", 400, rolls={f"{ann.pk}-fear": 5})


def test_each_town_keeps_its_own_quantity(game, gm, ann):
    sword = game.add(Article, "sword", price=10, limited=True)
    gm.do("town-restock", article=sword, count=2)
    assert "only 2 left" in game.refusal(ann, "buy", article=sword, count=3)
    game.do(ann, "buy", article=sword, count=2)
    game.do(ann, "sell", article=sword)
    assert "1 in stock" in gm.get(gm.at("town-facility", ann, "item_shop")).text
    game.do(None, "travel", place=game.add(type(game.capital), country=game.capital.country))
    assert "only 0 left" in game.refusal(ann, "buy", article=sword)


def test_every_number_on_the_sheet_opens_its_history(game, gm, ann):
    gm.do("town-change-class", ann, character_class=game.add(CharacterClass, "Druid", scout="20L"))
    gm.do("town-correct", ann, reason="a level", changes={"stats.L": 5})
    game.do(ann, "drink")
    for figure in soup(gm.get(ann.get_absolute_url())).select(".figures dd"):
        assert gm.get(figure.a["href"]).status_code == 200
    page = soup(gm.get(gm.at("town-figure", ann, "scout")))
    assert page.h1.text == "Scout 100%"
    assert [one.text for one in page.select(".entry a > b")] == [
        "The sheet of Ann is corrected.",
        "Ann changes class: Druid.",
        "Ann joins the party.",
    ]


def test_two_classes_cannot_share_a_name(game, gm):
    gm.do("town-classes-new", name="Druid")
    assert "already means" in gm.send("town-classes-new", name="ｄｒｕｉｄ").text


def test_a_small_weight_is_shown_whole(game, gm, ann):
    game.grant(ann, game.add(Article, weight="0.04"))
    assert "0.04 / 40 kg" in gm.get(ann.get_absolute_url()).text
    assert "0.04 kg" in gm.get(gm.at("town-facility", ann, "item_shop")).text
