from random import Random

import pytest

from campaign.actions import Confirm
from campaign.chance import rolling_with
from campaign.errors import Refused
from campaign.models import Character
from ledger.books.corrections import Adjust, Reverse, adjust, reverse_entry
from ledger.magic.activities.resurrection import Resurrect
from ledger.magic.activities.spirits import BuySpiritSpell
from ledger.magic.deposits import leave_deposit, take_deposit_back
from ledger.outings.departures import PaperOuting, depart, open_outing, record_paper_outing
from ledger.outings.explorers import explorers_of
from ledger.outings.fates import SetStatus, set_status
from ledger.outings.reversals import UndoOuting, reopen_settlement
from ledger.outings.settlements import settle
from ledger.rules.briefing import SMALLEST_PARTY
from ledger.sheets.sheet import sheet_of
from tests.clients import Api, Browser
from tests.factories import CharacterFactory
from tests.ledger.magic.town import changes, close, held, offered, plan, reopen, reprice


class Showing(Random):
    def __init__(self, face):
        super().__init__()
        self.face = face

    def randint(self, a, b):
        return min(b, self.face)


def with_companions(gm, party):
    companions = CharacterFactory.create_batch(SMALLEST_PARTY, campaign=gm.campaign)
    return [character.pk for character in [*party, *companions]]


def expedition(gm, party, dead=()):
    """One played on paper, which pays each of the party 50L."""
    outing = record_paper_outing(
        gm, gm.campaign, PaperOuting(characters=with_companions(gm, party))
    )
    outing.places.filter(character__in=dead).update(dead=True)
    settle(gm, outing, Confirm())


def deposit(character):
    return leave_deposit(character.player, character, Confirm())


def alive(character):
    character.refresh_from_db()
    return character.status == Character.Status.ACTIVE


@pytest.mark.parametrize(("roll", "closings"), [(1, 1), (70, 1), (71, 2)])
def test_resurrection_takes_3000l_three_points_and_the_wait(gm, someone, roll, closings):
    fallen = someone(money=3000)
    expedition(gm, [fallen], dead=[fallen])
    plan(fallen, Resurrect())
    assert held(fallen)["activity_points"] == 0
    with changes(fallen, {"money": -3000}), rolling_with(Showing(roll)):
        for _ in range(closings):
            assert not alive(fallen)
            assert not offered(fallen, "resurrection")
            close(gm)
    assert alive(fallen)
    assert held(fallen)["activity_points"] == 3


def test_resurrection_is_for_the_dead_who_can_pay(gm, someone):
    living, poor = someone(money=3000), someone(money=2949)
    expedition(gm, [living, poor], dead=[poor])
    assert not offered(living, "resurrection")
    with pytest.raises(Refused, match="3000L"):
        plan(poor, Resurrect())


def test_reopening_lays_the_risen_down_again_and_keeps_the_roll(gm, campaign, someone):
    fallen = someone(money=3000)
    expedition(gm, [fallen], dead=[fallen])
    plan(fallen, Resurrect())
    with rolling_with(Showing(35)):
        close(gm)
    with changes(fallen, {"money": 3000}):
        reopen(gm)
    assert not alive(fallen)
    with rolling_with(Showing(100)):
        close(gm)
    assert alive(fallen)
    assert campaign.resurrection_set.get().days == 3


def test_reopening_the_week_of_a_long_wait_leaves_it_paid_for(gm, someone):
    fallen = someone(money=3000)
    expedition(gm, [fallen], dead=[fallen])
    plan(fallen, Resurrect())
    with rolling_with(Showing(100)):
        close(gm)
    assert "rises as week 2 closes" in Browser(gm).get(fallen.get_absolute_url()).text
    close(gm)
    with changes(fallen, {}):
        reopen(gm)
        assert not alive(fallen)
        close(gm)
    assert alive(fallen)


def test_an_unused_deposit_returns_2700l_after_the_expedition(gm, someone):
    careful = someone(money=3000)
    with changes(careful, {"money": -3000, "deposit": 3000}):
        deposit(careful)
        close(gm)
    reprice(gm, deposit_fee=1000)
    expedition(gm, [careful])
    with changes(careful, {"money": 2700, "deposit": -3000}):
        close(gm)
    with changes(careful, {}):
        reopen(gm)
        close(gm)


def test_a_deposit_raises_any_of_the_party_at_once(gm, campaign, someone):
    patron, fallen = someone(money=3000), someone(money=0)
    deposit(patron)
    expedition(gm, [patron, fallen], dead=[fallen])
    plan(fallen, Resurrect())
    with changes(patron, {"deposit": -3000}), changes(fallen, {}), rolling_with(Showing(100)):
        close(gm)
    assert alive(fallen)
    with changes(patron, {"deposit": 3000}):
        reopen(gm)
    assert len(Api(gm).get(f"campaigns/{campaign.pk}/deposits/").json()["results"]) == 1


def test_one_deposit_raises_one_and_it_is_whoever_asks_first(gm, someone):
    patron, late, early = someone(money=3000), someone(money=3000), someone(money=3000)
    deposit(patron)
    expedition(gm, [patron, late, early], dead=[late, early])
    plan(early, Resurrect())
    plan(late, Resurrect())
    with changes(early, {}), changes(late, {"money": -3000}):
        close(gm)


def test_the_dead_keep_their_own_deposit(gm, someone):
    other, depositor = someone(money=0), someone(money=3000)
    deposit(depositor)
    expedition(gm, [other, depositor], dead=[other, depositor])
    assert not offered(other, "resurrection")
    assert offered(depositor, "resurrection")[Resurrect()].fee == 0


def test_a_deposit_waits_for_an_absent_player_of_the_dead(gm, someone):
    patron, fallen = someone(money=3000), someone(money=0)
    deposit(patron)
    expedition(gm, [patron, fallen], dead=[fallen])
    with changes(patron, {}):
        close(gm)
    plan(fallen, Resurrect())
    close(gm)
    assert alive(fallen)


def test_a_deposit_left_after_the_expedition_is_for_the_next_one(gm, someone):
    patron, fallen = someone(money=3000), someone(money=0)
    expedition(gm, [patron, fallen], dead=[fallen])
    deposit(patron)
    assert not offered(fallen, "resurrection")
    with changes(patron, {}):
        close(gm)


def test_no_deposit_is_left_or_taken_back_while_the_party_is_out(gm, someone):
    left = deposit(patron := someone(money=6000))
    depart(gm, open_outing(gm, with_companions(gm, [patron])))
    with pytest.raises(Refused, match="before departure"):
        deposit(patron)
    with pytest.raises(Refused, match="until the party is home"):
        take_deposit_back(gm, left, Confirm())


def test_the_living_cost_comes_before_a_deposit(someone):
    with pytest.raises(Refused, match="can spare 2999L"):
        deposit(someone(exempt=False, money=3029))
    assert deposit(someone(exempt=False, money=3030)).amount == 3000


@pytest.mark.parametrize(("weeks", "refund"), [(0, 3000), (1, 2700)])
def test_a_deposit_is_taken_back_once_and_in_full_only_at_once(gm, someone, weeks, refund):
    left = deposit(patron := someone(money=3000))
    for _ in range(weeks):
        close(gm)
    page = Browser(patron.player)
    assert f"{refund:,}" in page.get(f"/deposits/{left.pk}/take-back/").text
    with changes(patron, {"money": refund, "deposit": -3000}):
        assert page.submit(f"/deposits/{left.pk}/take-back/").status_code == 302
        assert Api(patron.player).post(f"deposits/{left.pk}/take-back/").status_code == 409


def test_a_deposit_cannot_be_reversed_behind_its_record(gm, campaign, someone):
    deposit(someone(money=3000))
    with pytest.raises(Refused, match="Take the deposit back"):
        reverse_entry(gm, campaign.entry_set.latest("id"), Reverse(reason="oops"))


def test_the_risen_have_three_hit_points_until_the_week_is_reopened(gm, campaign, someone):
    fallen = someone(money=3000)
    adjust(gm, campaign, Adjust(character=fallen.pk, unit="wound:chest", amount=12, reason="axe"))
    expedition(gm, [fallen], dead=[fallen])
    plan(fallen, Resurrect())
    with rolling_with(Showing(1)):
        close(gm)
    assert sheet_of(fallen).hit_points_left == 3
    reopen(gm)
    assert sheet_of(fallen).hit_points_left == -2


def test_a_leader_who_was_replaced_rises_without_the_lead(gm, someone):
    fallen = someone(money=3000, leader=True)
    expedition(gm, [fallen], dead=[fallen])
    someone(leader=True)
    plan(fallen, Resurrect())
    with rolling_with(Showing(1)):
        close(gm)
    assert alive(fallen)
    assert not fallen.leader


def test_death_gives_back_the_points_and_the_quota_that_a_plan_held(gm, someone):
    fallen, other = someone(money=3400), someone()
    lesson = plan(fallen, BuySpiritSpell(spell="heal", spell_points=2))
    expedition(gm, [fallen], dead=[fallen])

    lesson.refresh_from_db()
    assert (lesson.status, held(fallen)["activity_points"]) == ("withdrawn", 3)
    assert Resurrect() in offered(fallen, "resurrection")
    assert plan(other, BuySpiritSpell(spell="heal", spell_points=2)).points == 1


def test_the_gms_own_revival_withdraws_the_resurrection(gm, someone):
    fallen = someone(money=3000)
    expedition(gm, [fallen], dead=[fallen])
    plan(fallen, Resurrect())
    set_status(gm, fallen, SetStatus(status=Character.Status.ACTIVE))
    assert held(fallen)["activity_points"] == 3


def test_a_plan_that_waited_out_a_reopening_is_withdrawn_if_its_planner_died(gm, someone):
    fallen = someone()
    close(gm)
    waiting = plan(fallen, BuySpiritSpell(spell="heal"))
    reopen(gm)
    expedition(gm, [fallen], dead=[fallen])
    close(gm)

    waiting.refresh_from_db()
    assert (waiting.status, held(fallen)["activity_points"]) == ("withdrawn", 3)


@pytest.mark.parametrize("replaced", [False, True])
def test_a_leader_whom_the_gm_revives_leads_and_is_weakened_unless_replaced(gm, someone, replaced):
    fallen = someone(leader=True)
    expedition(gm, [fallen], dead=[fallen])
    someone(leader=replaced)
    set_status(gm, fallen, SetStatus(status=Character.Status.ACTIVE))

    (explorer,) = explorers_of([fallen])
    assert (explorer.leader, explorer.weakening) == ((False, 0) if replaced else (True, 1))
    history = Browser(gm).get(f"/entries/{gm.campaign.entry_set.latest('id').pk}/").text
    assert ("no longer the leader" in history) is replaced


def test_a_successor_keeps_the_settlement_of_the_leaders_death_shut(gm, campaign, someone):
    fallen = someone(leader=True)
    expedition(gm, [fallen], dead=[fallen])
    successor = someone(leader=True)
    with pytest.raises(Refused, match=f"{successor} has taken the lead"):
        reopen_settlement(gm, campaign.outing_set.get(), UndoOuting())
