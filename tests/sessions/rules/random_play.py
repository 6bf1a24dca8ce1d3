"""Random legal play, chosen from the offers exactly as a page shows them."""

from dataclasses import fields
from random import Random

from campaign.rules.house_rules import HouseRules
from campaign.rules.sheets import Characteristics
from campaign.rules.skills import STANDARD_SKILLS
from ledger.rules.outings import Carry, Gear, Use
from sessions.rules.crawl.latecomers import Join
from sessions.rules.engine.game import Game
from sessions.rules.engine.table import Books
from sessions.rules.engine.viewers import GM
from tests.sessions.rules.kit import RATIONS, explorer

KIT = (
    RATIONS,
    Gear("rope", 1, 6.0, Carry.PACKED, frozenset([Use.ROPE])),
    Gear("sled", 1, 10.0, Carry.PACKED, frozenset([Use.SLED])),
    Gear("kit", 1, 2.0, Carry.PACKED, frozenset([Use.KNIFE, Use.HATCHET, Use.SPIKES])),
    Gear("mail", 1, 9.5, Carry.WORN, frozenset([Use.HEAVY_ARMOUR]), limb_armour=4),
)


def random_party(chance):
    return [
        explorer(
            character,
            skills={skill.key: chance.randint(0, 95) for skill in STANDARD_SKILLS},
            gear=tuple(chance.sample(KIT, chance.randint(0, 3))),
            call=chance.randint(0, 15),
            requiem=chance.randint(0, 30),
            money=chance.choice([0, 45, 900]),
            **{name: chance.randint(6, 18) for name in Characteristics.__slots__},
        )
        for character in range(1, chance.randint(2, 8) + 1)
    ]


def random_house_rules(chance):
    switches = (each.name for each in fields(HouseRules) if each.type is bool)
    return HouseRules(chance.choice([13, 14]), **{s: chance.random() < 0.5 for s in switches})


def random_action(game, chance, meddling):
    """Any offer with any legal values. With `meddling` odds, an any-time one."""
    prompt, offers = game.question
    for offer in offers:  # nobody but the GM rolls another's dice
        assert offer.who == "gm" or {t.character for t in offer.throws} <= {None, offer.who}, offer
    if chance.random() < meddling:
        offer = chance.choice(game.any_time_offers()).data(None)
    else:
        offer = chance.choice(offers).data(prompt.id)
    return random_values(offer, chance)


def random_values(offer, chance):
    action = offer["action"]
    for field in offer["fields"]:
        if action["type"] != "choose_five" and chance.random() < 0.7:
            action[field["name"]] = _random_value(field, chance)
    return action


def _random_value(field, chance):
    if field["kind"] == "faces":
        return [chance.randint(1, sides) for sides in field["sides"]]
    if field["kind"] == "text":
        return "霧"
    if "choices" not in field:
        return chance.randint(field["least"], min(field["most"], field["least"] + 20))
    if field["many"]:
        return chance.sample(field["choices"], chance.randint(field["least"], field["most"]))
    return chance.choice(field["choices"])


def _arrive_late(game, chance):
    seated = [delver.explorer for delver in game.state.delvers]
    books = Books((*seated, explorer(len(seated) + 1)))
    joins = [offer for offer in game.any_time_offers([len(seated) + 1]) if offer.kind is Join]
    return joins and game.act(GM, joins[0].action(), chance, books=books)


def random_expedition(seed, meddling=0.1):
    """Yields the game after each step. The built-in player takes some, to get anywhere."""
    chance = Random(seed)
    game, step = Game.start(random_party(chance), random_house_rules(chance), chance)
    yield game, step
    purpose = chance.choice([0, 0.5, 0.9])
    while game.question:
        assert game.state.inputs < 5000, "it does not end"
        if chance.random() < meddling / 20 and (step := _arrive_late(game, chance)):
            yield game, step
        purposeful = chance.random() < purpose
        action = game.suggest() if purposeful else random_action(game, chance, meddling)
        yield game, game.act(GM, action, chance)
