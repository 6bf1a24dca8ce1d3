"""Seeded random fights over every creature. `YOBIGOE_TEST_FIGHTS=10000` runs it at length."""

import os
from collections import Counter
from dataclasses import replace
from random import Random

from msgspec import structs

from campaign.rules.sheets import Characteristics
from ledger.rules.armoury import STANDARD_WEAPONS
from ledger.rules.workings import WORKINGS
from sessions.rules.combat.starting_blocks import FOLK_BLOCKS, STARTING_BLOCKS
from sessions.rules.engine.checkpoints import load
from sessions.rules.engine.game import Game
from sessions.rules.engine.records import as_json, plain
from sessions.rules.engine.state import State
from sessions.rules.engine.viewers import GM, player
from tests.sessions.rules.combat.scenes import armed, spell, weapon
from tests.sessions.rules.kit import marsh
from tests.sessions.rules.random_play import random_house_rules, random_values

FIGHTS = int(os.environ.get("YOBIGOE_TEST_FIGHTS", "62"))
CREATURES = list(STARTING_BLOCKS)
DECLARATIONS = {
    "declare_attack",
    "declare_spell",
    "declare_first_aid",
    "declare_deed",
    "choose_guard",
}
PLAYER = player([1])
# Events that give a number, by the field that names whose it is.
NUMBERED = {"attack_wounded": "target", "fighter_hurt": "fighter", "fighter_wounded": "fighter"}
NUMBERED |= {"fighter_healed": "fighter", "fighter_drained": "fighter"}


def random_party(chance):
    def percent():
        return chance.randint(15, 120)

    return [
        armed(
            character,
            *(
                weapon(key, percent(), percent())
                for key in chance.sample(list(STANDARD_WEAPONS), 4)
            ),
            armour=chance.randint(0, 6),
            spells=tuple(
                spell(key, chance.randint(1, 4)) for key in chance.sample(list(WORKINGS), 4)
            ),
            skills={"dodge": percent()},
            **{name: chance.randint(6, 18) for name in Characteristics.__slots__},
        )
        for character in range(1, chance.randint(2, 5) + 1)
    ]


def random_action(game, chance, meddling):
    """Mostly the built-in player's. The rest is any offer, with any values."""
    prompt, offers = game.question
    roll = chance.random()
    if roll < meddling:
        offers = [offer for offer in game.any_time_offers() if "combat" in offer.kind.__module__]
    elif roll < 0.5 and prompt.code in ("declaring", "acting"):
        offers = [o for o in game.any_time_offers() if o.kind.type in DECLARATIONS] or offers
    elif roll < 0.7 or not game.state.melee:
        return game.suggest()
    offer = chance.choice(offers)
    if offer.kind.type in ("end_fight", "fight_on_paper", "flee") and chance.random() < 0.9:
        return game.suggest()
    return random_values(offer.data(None), chance)


def points(state):
    return {f.key: (f.most_hit_points - f.hit_points, f.magic_points) for f in state.fighters}


def told_changes(events):
    """The damage and the drain that the events tell of, and who had to do with a spell."""
    damage, drain, magical, reckoned = Counter(), Counter(), set(), 0
    for event in events:
        code, data = event["code"], event["data"]
        if code == "damage_reckoned":
            reckoned = data["wound"]
        elif code in ("attack_hit", "attack_wounded"):
            damage[data["target"]] += reckoned
        elif code in ("fighter_hurt", "fighter_wounded", "fighter_healed"):
            damage[data["fighter"]] += data["amount"] * (-1 if code == "fighter_healed" else 1)
        elif code == "healed":
            damage[f"#{data['character']}"] -= data["amount"]
        elif code == "befell" and data["happening"] == "bleeds":
            damage[data["fighter"]] += 1
        elif code in ("spell_cast", "spell_failed", "spell_stopped"):
            magical.add(data.get("fighter", data["target"]))
        elif code == "fighter_drained":
            drain[data["fighter"]] += data["amount"]
    return damage, drain, magical


def check_the_sums(before, state, events):
    """Every point of damage is in an event, and magic points move only for a reason."""
    damage, drain, magical = told_changes(events)
    for fighter in state.fighters:
        assert fighter.magic_points >= 0
        assert all(sum(fighter.untreated.get(at, [])) <= n for at, n in fighter.wounds.items())
        if fighter.key in before and "regenerates" not in fighter.traits:
            hurt, magic = before[fighter.key]
            assert fighter.most_hit_points - fighter.hit_points == hurt + damage[fighter.key]
            assert fighter.magic_points == magic - drain[fighter.key] or fighter.key in magical


def check_the_events_keep_secrets(state, events):
    hidden = {fighter.key for fighter in state.fighters if fighter.secret}
    for event in (each for each in events if PLAYER.is_among(each["audience"])):
        code, data = event["code"], event["data"]
        assert data.get(NUMBERED.get(code)) not in hidden
        if code == "checked" and len(hidden) == len(state.fight.npcs):
            assert data["character"] or any(d.possessed for d in state.delvers), event


def check_the_picture_keeps_secrets(game):
    """A twin whose foes have other numbers looks the same. It is spoiled for further play."""
    seen = as_json(game.picture(PLAYER))
    for npc in (each for each in game.state.fight.npcs if each.secret):
        weapons = tuple(
            replace(w, attack=w.attack + 7, damage=replace(w.damage, bonus=w.damage.bonus + 1))
            for w in npc.weapons
        )
        armour = {part.key: npc.armour_at(part.key) + 1 for part in npc.body.parts}
        npc.block = structs.replace(npc.block, weapons=weapons, armour=armour, dodge=npc.dodge + 9)
        npc.characteristics = replace(npc.characteristics, STR=npc.characteristics.STR + 9)
        npc.magic_points *= 2
    prompt = game.question[0]
    game.question = prompt, game._table.offers(prompt)
    assert as_json(game.picture(PLAYER)) == seen
    hidden = [each for each in seen["fight"]["fighters"] if not each["shown"]]
    assert all(each["hit_points"] is None and not each["weapons"] for each in hidden)


def play_and_check(seed, tally):
    chance, meddling = Random(seed), 0.1 * (seed % 3 == 0)
    scene = marsh(explorers=random_party(chance), house_rules=random_house_rules(chance))
    game, creature = scene.game, CREATURES[seed % len(CREATURES)]
    opening = {"contact": chance.randint(0, 2), "surprised": chance.choice([None, "party", "foe"])}
    scene.do("start_fight", creature=creature, count=chance.randint(1, 4), **opening)
    step = game.act(GM, {"type": "begin_fight"}, chance)
    checkpoint, since, sampled = step["checkpoint"], [], chance.randint(1, 12)
    inputs = 0
    while game.state.fighting:
        inputs += 1
        assert inputs < 5000, "it does not end"
        before, was = points(game.state), plain(game.state) if inputs == sampled else None
        step = game.act(GM, random_action(game, chance, meddling), chance)
        tally.update(event["code"] for event in step["events"])
        if game.state.melee and not meddling:
            check_the_sums(before, game.state, step["events"])
            check_the_events_keep_secrets(game.state, step["events"])
        if was:
            undone = Game.restore(plain(checkpoint), plain(since))
            assert undone.state == load(was, State)
            redone = undone.act(GM, step["action"], Random(-1), undone=[step])
            assert (redone["events"], undone.state) == (step["events"], game.state)
            if undone.state.melee:
                check_the_picture_keeps_secrets(undone)
        checkpoint, since = (
            (step["checkpoint"], []) if step["checkpoint"] else (checkpoint, [*since, step])
        )
    reloaded = Game.restore(plain(checkpoint), plain(since))
    assert (reloaded.state, reloaded.question[0]) == (game.state, game.question[0])
    assert not any(delver.stance.side for delver in game.state.delvers)
    tally["inputs"] += inputs


def test_every_fight_ends_adds_up_reloads_undoes_and_keeps_the_foes_numbers():
    tally = Counter()
    for seed in range(FIGHTS):
        try:
            play_and_check(seed, tally)
        except Exception as error:
            error.add_note(f"in the fight of seed {seed}")
            raise
    print(dict(tally))
    assert tally["fight_ended"] == FIGHTS
    assert all(tally[code] for code in ("attack_hit", "attack_parried", "fumbled", "spell_cast"))


def test_there_is_a_block_for_each_creature_and_none_claims_to_be_the_books():
    assert len(STARTING_BLOCKS) == 31
    for block in (*STARTING_BLOCKS.values(), *FOLK_BLOCKS.values()):
        assert block.weapons
        assert block.source != "from_the_gm"
