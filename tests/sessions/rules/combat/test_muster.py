"""How a fight is set up: its pace, and who is armed with what."""

from sessions.rules.engine.table import Books
from sessions.rules.engine.viewers import GM
from tests.sessions.rules.combat.scenes import ROY, armed, fixed, play
from tests.sessions.rules.kit import marsh, party


def begin(scene, explorers, **facts):
    books = Books(tuple(explorers), bestiary=(fixed(),), **facts)
    return scene.do("start_fight", creature="thug", count=1).do("begin_fight", books=books)


def offered_pace(scene):
    return scene.offers("begin_round")[0]["action"]["pace"]


def test_a_gm_alone_is_not_asked_for_defences_unless_they_have_chosen_to_be():
    assert offered_pace(begin(marsh(bestiary=(fixed(),)), party())) == "blow_by_blow"
    scene = begin(marsh(bestiary=(fixed(),)), party(), gm_alone=True)
    assert offered_pace(scene) == "defences_roll"
    play(play(scene, "begin_round", pace="foes_play"), "end_fight")
    assert offered_pace(begin(scene, party(), gm_alone=True)) == "foes_play"


def test_a_party_that_set_out_with_no_weapons_takes_them_from_the_books():
    scene = begin(marsh(explorers=party(2), bestiary=(fixed(),)), [armed(1, "fist"), armed(2)])
    roy = next(one for one in scene.seen(GM)["fight"]["fighters"] if one["key"] == ROY)
    assert [weapon["key"] for weapon in roy["weapons"]] == ["fist"]
