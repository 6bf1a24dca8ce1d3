"""A draft's life, over REST."""

import pytest

from ledger.audit import CHECKS
from ledger.creation.drafting import MOST_UNFINISHED
from ledger.creation.models import CharacterDraft
from ledger.lodge.packs import Packs
from ledger.outings.explorers import explorers_of
from ledger.sheets.sheet import sheet_of
from tests.clients import Api
from tests.factories import CharacterFactory

SCORES = {"STR": 12, "CON": 12, "SIZ": 13, "INT": 13, "POW": 10, "DEX": 14, "APP": 9}


class Draft:
    def __init__(self, member, way="", **body):
        self.api = Api(member)
        reply = self.api.post(f"campaigns/{member.campaign_id}/drafts/{way}", body)
        assert reply.status_code == 201, reply.text
        self.first = reply.json()
        self.path = f"drafts/{self.first['id']}/"

    def read(self):
        return self.api.get(self.path).json()

    def decide(self, status=200, **change):
        reply = self.api.patch(self.path, change)
        assert reply.status_code == status, reply.text
        return reply.json()

    def do(self, verb, by=None, **body):
        return (Api(by) if by else self.api).post(f"{self.path}{verb}/", body)

    def approved(self, gm):
        assert self.do("submit").json()["status"] == "submitted"
        reply = self.do("approve", gm)
        assert reply.status_code == 201, reply.text
        return gm.campaign.character_set.get(pk=reply.json()["id"])


def amounts(lines):
    return {line["key"]: line["amount"] for line in lines}


def test_a_quick_character_enters_the_books_once_and_as_it_was_shown(gm, campaign, player):
    draft = Draft(player, quick=True)
    shown = draft.first
    assert (shown["status"], shown["problems"]) == ("open", [])
    assert draft.do("approve", gm).status_code == 409  # not submitted

    hero = draft.approved(gm)
    sheet, (explorer,) = sheet_of(hero), explorers_of([hero])
    assert (hero.name, hero.player) == (shown["name"], player)
    assert {name: sheet.balances[name] for name in SCORES} == shown["characteristics"]
    skills = amounts(shown["skills"] + shown["weapon_skills"])
    assert {key: sheet.skills[key].total for key in skills} == skills
    assert {line.item: line.count for line in explorer.gear} == amounts(shown["pack"])
    assert {spell.key for spell in explorer.spells} == set(amounts(shown["spells"]))

    entries = campaign.entry_set.count()
    assert draft.do("approve", gm).status_code == 409
    assert (campaign.entry_set.count(), draft.read()["character"]) == (entries, hero.pk)
    assert [fault for check in CHECKS for fault in check(campaign)] == []


def test_a_warrior_by_hand(gm, player):
    draft = Draft(player)
    assert draft.do("submit").status_code == 409
    start = draft.decide(method="points")["characteristics"]
    wanted = SCORES | {"APP": 6}
    draft.decide(adjustments={name: wanted[name] - start[name] for name in wanted})
    draft.decide(culture="蛮族", years={"Warrior": 8}, picks={"main": "broadsword"})
    draft.decide(cult="humakt", spells={"heal": 2, "true_sword": 1}, suit="S", name="Varna")

    hero = draft.approved(gm)
    sheet = sheet_of(hero)
    assert sheet.skills["broadsword_attack"].total == 25 + 32 + 8
    assert sheet.characteristics.POW == 10 - 1 - 1
    assert sheet.balances["divine:true_sword"] == sheet.balances["item:straight-sword"] == 1
    assert (hero.age, hero.suit, sheet.balances["money"]) == (23, "S", 150)


def test_years_add_up_over_occupations(player):
    draft = Draft(player)
    one = amounts(draft.decide(culture="barbarian", years={"warrior": 8})["skills"])
    two = amounts(draft.decide(years={"warrior": 5, "hunter": 3})["skills"])
    assert two["scan"] - one["scan"] == 5 * 3 + 3 * 2 - 8 * 3
    too_many = draft.decide(years={"hunter": 4})["problems"]
    assert "past" in {problem["step"] for problem in too_many}


def test_nothing_rerolls_and_the_gm_sees_how_many_were_begun(gm, player):
    draft = Draft(player)
    duck = draft.decide(species="duck")["characteristics"]
    draft.decide(species="human", method="points")
    assert draft.decide(method="dice")["characteristics"] == draft.first["characteristics"]
    assert draft.decide(species="duck")["characteristics"] == duck

    another = draft.do("another").json()
    listed = Api(gm).get(f"campaigns/{gm.campaign_id}/drafts/").json()["results"]
    assert [(one["id"], one["begun"]) for one in listed] == [(another["id"], 2)]


def test_the_wikis_dice_are_kept_and_run_out(player):
    draft = Draft(player)
    assert draft.do("add-die", characteristic="STR").status_code == 409
    draft.decide(method="wiki")
    while draft.do("add-die", characteristic="APP").status_code == 200:
        pass
    rolled = draft.read()
    assert rolled["rolls"]["throws"]["human"]["extra"]
    draft.decide(method="dice")
    assert draft.decide(method="wiki")["characteristics"] == rolled["characteristics"]


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"adjustments": {"STR": 1}}, 409),
        ({"adjustments": {"LUCK": 1}}, 400),
        ({"species": "dark_troll"}, 400),
        ({"suit": "X"}, 400),
        ({"picks": {"main": "pike"}}, 409),
        ({"picks": {"pet": "pike"}}, 400),
        ({"gear": {"pig": 1}}, 400),
    ],
)
def test_a_bad_decision_changes_nothing(player, change, status):
    draft = Draft(player)
    draft.decide(status, name="Lost", **change)
    assert draft.read() == draft.first


@pytest.mark.parametrize("spells", [{"protection": 4, "heal": 4}, {"demoralize": 1}])
def test_spells_beyond_the_rules_cannot_be_submitted(player, spells):
    draft = Draft(player, quick=True)
    draft.decide(spells=spells)
    assert draft.do("submit").status_code == 409


def test_the_gm_chooses_the_methods(gm, player):
    only_points = dict.fromkeys(["by_dice", "by_combined", "by_wiki"], False)
    rules = f"campaigns/{gm.campaign_id}/creation-rules/"
    assert Api(gm).patch(rules, only_points | {"by_points": False}).status_code == 400
    assert Api(gm).patch(rules, only_points).status_code == 200
    draft = Draft(player, quick=True)
    assert draft.first["decisions"]["method"] == "points"
    draft.decide(409, method="wiki")


def test_a_waiting_draft_is_frozen_until_it_is_sent_back(gm, player):
    draft = Draft(player, quick=True)
    draft.do("submit")
    draft.decide(409, name="Other")
    assert draft.do("send-back", gm, reply="Another name").json()["status"] == "returned"
    assert draft.decide(name="Other")["reply"] == "Another name"
    assert draft.approved(gm).name == "Other"


def test_a_name_that_was_taken_meanwhile_stops_the_approval(gm, campaign, player):
    draft = Draft(player, quick=True)
    draft.do("submit")
    CharacterFactory(campaign=campaign, name=draft.first["name"])
    assert draft.do("approve", gm).status_code == 409
    assert draft.read()["status"] == "submitted"


def test_the_pack_takes_only_what_is_left_on_the_shelves(gm, player):
    draft = Draft(player, quick=True)
    draft.decide(gear={"rope": 5})
    hero = draft.approved(gm)
    assert Packs(gm.campaign_id).borrowed(hero.pk)["rope"] == 2


def test_a_ready_made_character_goes_to_the_first_who_takes_it(gm, player, rival):
    draft = Draft(gm, quick=True)
    assert Api(player).get(draft.path).status_code == 403
    assert draft.do("take", player).status_code == 409
    draft.do("keep")
    assert Api(rival).get(draft.path).status_code == 200
    assert draft.do("take", player).status_code == 200
    assert draft.do("take", rival).status_code == 409
    assert draft.approved(gm).player == player


def test_the_gm_hands_out_a_ready_made_character(gm, player):
    draft = Draft(gm, quick=True)
    draft.do("keep")
    assert draft.do("approve", player="Aki").json()["player"] == "Aki"


def test_only_the_gm_rolls_up_a_leader(gm, campaign, player):
    begun = Api(player).post(f"campaigns/{campaign.pk}/drafts/", {"leader": True})
    assert begun.status_code == 403
    roy = Draft(gm, quick=True, leader=True).do("approve").json()
    assert (roy["leader"], roy["suit"], roy["exempt"], roy["player"]) == (True, None, True, "")
    assert roy["cult"] == "オーランス"


def test_a_paper_sheet_is_entered_as_it_was_copied(gm, player):
    draft = Draft(
        player,
        "paper/",
        name="Old hand",
        characteristics=SCORES,
        skills={"泳ぎ": 88},
        new_skills=[{"name": "Juggle", "category": "manipulation", "percent": 40}],
        spells=[{"spell": "Heal", "points": 6}],
        belongings=[{"item": "Halberd"}],
    )
    draft.decide(409, name="Other")
    assert draft.api.patch(f"{draft.path}paper/", {"money": 1200}).status_code == 200
    hero = draft.approved(gm)
    sheet, (explorer,) = sheet_of(hero), explorers_of([hero])
    assert (sheet.skills["swim"].total, sheet.balances["money"]) == (88, 1200)
    assert sheet.balances["spirit_spell:heal"] == 6
    assert "halberd" in {weapon.key for weapon in explorer.weapons}


def test_unfinished_drafts_are_limited(campaign, player):
    rows = (CharacterDraft(campaign=campaign, owner=player) for _ in range(MOST_UNFINISHED))
    CharacterDraft.objects.bulk_create(rows)
    assert Api(player).post(f"campaigns/{campaign.pk}/drafts/").status_code == 409


def test_names_are_numbered_once_a_list_is_used_up(campaign, player):
    campaign.namelist_set.update(names="Al", english_names="")
    assert [Draft(player, quick=True).first["name"] for _ in range(3)] == ["Al", "Al 2", "Al 3"]
