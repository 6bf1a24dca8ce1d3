"""The odds of one fight, and how the built-in player and the foes fight it."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from msgspec import structs

from campaign.rules.dice import Dice
from campaign.rules.house_rules import HouseRules
from sessions.rules.autopilot.fighting import Nerve
from sessions.rules.combat.anatomy import Build
from sessions.rules.combat.bestiary import block_of
from sessions.rules.combat.stat_blocks import StatBlock, Trait
from sessions.rules.combat.state import Deed
from sessions.rules.engine.pictures import Picture
from sessions.rules.engine.viewers import GM, PUBLIC
from sessions.rules.forecast.expeditions import Departure
from sessions.rules.forecast.fight_odds import fight_odds
from sessions.rules.forecast.fights import Standoff, Survey
from sessions.rules.forecast.guesswork import imagine_foes
from tests.sessions.rules.combat.scenes import THUG, armed, fight, fixed, play, spell, weapon
from tests.sessions.rules.kit import marsh

THREE = [armed(n, armour=2) for n in (1, 2, 3)]


def odds(venture, runs):
    return fight_odds([venture.play(Random(number)) for number in range(runs)])


def creature(*traits, **changes):
    return fixed(structs.replace(fixed().block, traits=traits, **changes))


def targets(fighters):
    return sorted(each.stance.plan.target for each in fighters)


def test_the_exact_chance_of_a_simple_duel_lies_inside_the_interval(monkeypatch):
    """Each has 3 hit points, does 1 with any hit and never defends. The hero strikes first."""
    monkeypatch.setattr("sessions.rules.combat.attacks.fumble", lambda *given: ())
    hits, is_hit = 0.45, 0.6

    @cache
    def wins(hero, foe):
        if not (hero and foe):
            return float(hero > 0)
        struck = wins(hero, 0) if foe == 1 else after_the_answer(hero, foe - 1)
        both_miss = (1 - hits) * (1 - is_hit)  # and the round begins again
        return (hits * struck + (1 - hits) * is_hit * wins(hero - 1, foe)) / (1 - both_miss)

    def after_the_answer(hero, foe):
        return is_hit * wins(hero - 1, foe) + (1 - is_hit) * wins(hero, foe)

    def pin(chance):
        return replace(weapon("club", round(100 * chance), 0), damage=Dice(1, 1))

    hero = armed(1, pin(hits), general_damage=9, skills={"dodge": 0})
    foe = fixed(StatBlock(Build.FORMLESS, weapons=(pin(is_hit),)), CON=3, SIZ=3)
    rules = HouseRules(knockback=False, round_fatigue=False)
    found = odds(
        Standoff.at(fight(hero, foe=foe, house_rules=rules).game, as_players=False), runs=1000
    )
    assert found.win.low < wins(3, 3) < found.win.high < found.win.low + 0.07
    assert found.death.value == found.characters[0].fall.value == pytest.approx(1 - found.win.value)


def a_wounded_zombie(**numbers):
    scene = fight(*THREE, foe=fixed("zombie"), count=2)
    for figure, value in numbers.items():
        scene.do("set_figure", fighter=THUG, figure=figure, value=value)
    scene.state.fighter(THUG).take(1 + bool(numbers), "chest")
    return scene


def test_a_foes_hidden_numbers_change_the_gms_odds_and_not_the_players():
    def both(**numbers):
        return [
            odds(Standoff.at(a_wounded_zombie(**numbers).game, as_players=as_players), runs=15)
            for as_players in (True, False)
        ]

    (players, gms), (players_after, gms_after) = both(), both(str=60, con=40, dex=20, dodge=90)
    assert players == players_after
    assert gms_after.death.value > gms.death.value


@pytest.mark.parametrize("kind", ["ghoul", "bandit", "walktapus", "large_snake", "insect_swarm"])
def test_foes_rolled_afresh_look_as_the_real_ones_do(kind):
    rolled = structs.replace(fixed(), block=block_of((), kind))
    scene = marsh(explorers=[armed(n, armour=6) for n in (1, 2, 3)], bestiary=(rolled,))
    play(play(scene, "start_fight", creature="thug", count=4), "begin_fight")
    for seed in range(2):
        play(scene, "begin_round", seed, pace="all_play")
        while scene.game.question[0].code != "declaring":
            scene.game.act(GM, scene.game.suggest(), Random(seed))

    def looks():
        seen = Picture(scene.state, None, PUBLIC).table().fight.fighters
        return [structs.replace(each, engaged_with=[], plan=None) for each in seen]

    before, real = looks(), [npc.rolled for npc in scene.state.fight.npcs]
    imagine_foes(scene.state, Random(9))
    assert looks() == before
    assert [npc.rolled for npc in scene.state.fight.npcs] != real


def test_an_encounter_is_weighed_with_its_own_rounds_before_contact():
    scene = marsh(". . @5S . .   . . . . .", phase="events", explorers=THREE)
    while scene.game.question[0].code != "confronting":
        scene.game.act(GM, scene.game.suggest(), Random(1))
    scene.do("change_foe", creature="broo", count=2, situation="three_rounds", treasure_cap=1)
    standoff = Standoff.at(scene.game, as_players=False)
    assert (standoff.creature, standoff.foes, standoff.mustered) == ("broo", 2, False)
    assert odds(standoff, runs=5).rounds.value > 3


def test_running_before_contact_is_safe_and_standing_against_a_horde_is_not():
    scene = marsh(explorers=THREE).do("start_fight", creature="ghoul", count=12, contact=2)
    stand = Standoff.at(scene.game, as_players=False)
    assert odds(stand, runs=10).death.value > 0.7
    fled = odds(structs.replace(stand, nerve=Nerve.BOLTS), runs=10)
    assert (fled.win.value, fled.death.value, fled.rounds.value) == (0, 0, 1)


def test_a_survey_has_each_creature_in_every_number_that_the_table_can_bring():
    cells = Survey(Departure(tuple(THREE), HouseRules()), 0).cells
    counts = {
        key: [str(c.count) for c in cells if c.creature == key] for key in ("zombie", "ghost")
    }
    assert counts["zombie"] == ["1D3", "4", "6", "8", "10", "12", "16", "20"]
    assert counts["ghost"] == ["1", "2", "3", "4"]
    assert len({cell.creature for cell in cells}) == 31


def test_the_built_in_player_gangs_up_and_runs_from_too_many():
    scene = fight(*THREE, count=3)
    assert len(set(targets(scene.state.delvers))) == 3
    assert scene.game.suggest().type == "gang_up"
    assert len(set(targets(scene.do("gang_up").state.delvers))) == 1
    assert scene.game.suggest().type == "begin_round"
    assert fight(*THREE, count=4).game.suggest().type == "flee"
    mailed = [armed(n, armour=7) for n in (1, 2, 3)]
    assert fight(*mailed, count=4).game.suggest().type == "gang_up"


def test_between_fights_it_gives_first_aid_and_then_heals():
    healer = armed(1, spells=(spell("heal", 4),), skills={"first_aid": 60})
    scene = marsh(explorers=[healer, armed(2, wounds={"chest": 2})])
    assert scene.game.suggest().data().items() >= {"type": "give_first_aid", "patient": 2}.items()
    scene.do("give_first_aid", 1, patient=2, dice=[90])
    assert scene.game.suggest().data().items() >= {"type": "cast_healing", "points": 2}.items()
    scene.state.delver(1).magic_points = 8
    assert scene.game.suggest().type != "cast_healing"


def test_foes_that_gang_up_or_prey_pick_their_targets_so():
    party = [armed(1), armed(2), armed(3, general_damage=5)]

    def picked(*traits):
        return targets(fight(*party, foe=creature(*traits), count=4).state.fight.npcs)

    assert set(picked()) == {"#1", "#2", "#3"}
    assert picked(Trait.GANGS_UP) == ["#1", "#1", "#1", "#2"]
    assert picked(Trait.PREYS) == ["#1", "#3", "#3", "#3"]


def test_a_timid_foe_runs_once_it_is_badly_hurt():
    scene = fight(foe=creature(Trait.TIMID))
    for hit_points, deed in ((6, Deed.ATTACK), (5, Deed.RUN)):
        scene.do("set_figure", fighter=THUG, figure="hit_points", value=hit_points)
        assert scene.state.fighter(THUG).stance.plan.deed is deed


def test_a_foe_shoots_or_casts_before_contact_if_that_is_its_habit():
    def plan(*traits):
        kit = {"weapons": (weapon("club"), weapon("sling")), "spells": (spell("protection"),)}
        found = fight(foe=creature(*traits, **kit), contact=2).state.fighter(THUG).stance.plan
        return found.weapon or found.spell

    assert [plan(), plan(Trait.SHOOTS), plan(Trait.CASTS)] == ["club", "sling", "protection"]
