"""The worked cases of the calculators, against the functions that the engine itself calls."""

import json

import pytest

from campaign.rules.checks import grade
from ledger.rules.loads import Pastime, recovery, travel_fatigue
from sessions.rules.crawl.encounter_tables import rank_encounter
from sessions.rules.crawl.tear_shares import share_tears
from tests.outside import reference


def encounter(card, situation_roll, target_roll):
    ranks = rank_encounter(card, situation_roll, target_roll)
    return [ranks.situation, ranks.target, ranks.column, str(ranks.count), ranks.treasure_cap]


ANSWERS = {
    "check": lambda chance, roll: [grade(chance, roll).name.lower()],
    "encounter": encounter,
    "travel": lambda *body: [travel_fatigue(*body)],
    "rest": lambda *body: [recovery(*body[:-1], Pastime(body[-1]))],
    "tears": lambda *body: [share_tears(*body)],
}


@pytest.mark.parametrize("calculator", ANSWERS)
def test_the_rules_give_the_worked_answers(calculator):
    examples = json.loads(reference("rules/examples.json").read_text(encoding="utf-8"))
    cases = [case for case in examples if case["calculator"] == calculator]
    assert cases
    for case in cases:
        assert ANSWERS[calculator](*case["body"].values()) == list(case["answer"].values())
