from collections import Counter
from string import Formatter

import pytest
from django.utils import translation

from campaign.rules.skills import STANDARD_SKILLS
from ledger.rules.armoury import STANDARD_WEAPONS
from sessions.rules.engine.actions import ACTIONS
from sessions.rules.engine.records import EVENTS, as_json, shapes
from sessions.rules.engine.refusals import Reason
from sessions.rules.engine.state import Phase, Stage
from sessions.rules.engine.table import PROMPTS
from sessions.rules.engine.viewers import GM
from sessions.words.phrases import Names, Words
from sessions.words.wording import AREAS, WORDS, Wording
from tests.sessions.rules.kit import ANN, marsh
from tests.sessions.rules.random_play import random_expedition


def test_every_code_has_words_and_no_words_are_left_over():
    assert set(WORDS.events) == set(EVENTS)
    assert set(WORDS.prompts) == set(PROMPTS)
    assert set(WORDS.actions) == set(ACTIONS)
    assert set(WORDS.errors) == set(Reason)
    assert {name for kind in ACTIONS.values() for name in shapes(kind)} <= set(WORDS.fields)
    records = (*ACTIONS.values(), *EVENTS.values(), *PROMPTS.values())
    options = {one for kind in records for shape in shapes(kind).values() for one in shape.options}
    assert {*options, *Stage, *Phase} <= set(WORDS.terms)


@pytest.mark.parametrize("part", Words.__slots__)
def test_no_two_areas_word_the_same_code(part):
    counts = Counter(code for area in AREAS for code in getattr(area, part))
    assert [code for code, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_sentences_use_only_the_fields_of_their_record(language):
    with translation.override(language):
        for phrases, kinds in ((WORDS.events, EVENTS), (WORDS.prompts, PROMPTS)):
            for code, phrase in phrases.items():
                used = {name for _, name, _, _ in Formatter().parse(str(phrase)) if name}
                assert used <= set(shapes(kinds[code])), code


def test_every_term_met_in_play_has_words():
    class Strict(Wording):
        def term(self, code):
            return str(WORDS.terms[code])

    gear = dict.fromkeys(["ration", "rope", "sled", "kit", "mail"], "gear")
    skills = {skill.key: "skill" for skill in STANDARD_SKILLS}
    wording = Strict(
        Names(items=gear, skills=skills, weapons=dict.fromkeys(STANDARD_WEAPONS, "arm"))
    )
    for seed in range(15):
        for game, step in random_expedition(seed):
            assert all(wording.event(event) for event in step["events"])
            if game.question and game.state.inputs % 4 == 0:
                assert wording.prompt(as_json(game.picture(GM).prompt))


def test_a_roll_shows_how_its_chance_was_made_up():
    scene = marsh().do("set_number", ANN, gauge="fatigue", value=27)
    wording = Wording(Names({ANN: "{Ann}"}))
    roll = scene.offers("scout")[0]["rolls"][0]
    events = scene.do("scout", ANN, square="C4", faces=[90]).steps[-1]["events"]
    with translation.override("en"):
        assert wording.roll(roll) == "scouting 47% (50 skill set − 3 fatigue)"
        assert wording.event(events[2]) == (
            "{Ann}: scouting, 90 against 47% (50 skill set − 3 fatigue): failure."
        )
