from ledger.rules.outings import Carry, Gear
from tests.sessions.rules.kit import marsh


def facing(card, **position):
    """The party has just walked from the gate onto this card, at C4."""
    diagram = f"""
        .  .  {card}@  .  .
        .  .  .        .  .
    """
    return marsh(diagram, phase="events", **position)


def tool(*uses, enc=0.0, carry=Carry.PACKED, **more):
    return Gear("-".join(uses) or "load", 1, enc, carry, frozenset(uses), **more)


def fatigue(scene):
    return [delver.fatigue for delver in scene.state.delvers]


def damage(scene):
    return [m.characteristics.hit_points - m.hit_points for m in scene.state.delvers]


def asked(scene):
    return scene.game.question[0]


def chance(scene, kind, character, skill=None):
    rolls = [offer["rolls"][0] for offer in scene.offers(kind) if offer["who"] == character]
    return next(roll["chance"] for roll in rolls if skill in (None, roll["skill"]))


def passed(scene):
    return (scene.prompt, scene.state.party, scene.at("C4")) == ("scouting", "C4", ".")
