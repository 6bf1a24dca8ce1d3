"""A marsh that the players could not tell from the real one."""

from collections.abc import Collection, Iterable
from random import Random

from msgspec.structs import replace

from sessions.rules.combat.bestiary import block_of
from sessions.rules.combat.fighters import Fighter, Npc, Soundness
from sessions.rules.combat.intentions import plan_round
from sessions.rules.combat.muster import SWARM_STAYS, roll_npc
from sessions.rules.combat.powers import potency
from sessions.rules.combat.stat_blocks import Power
from sessions.rules.combat.state import DEFENDING, Dose, Enchantment, Stance
from sessions.rules.crawl.board import SQUARES
from sessions.rules.crawl.cards import ALL_DIAMONDS, PACK, SPADES, Card, suit
from sessions.rules.engine.delvers import GUARD_ENC
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import Data
from sessions.rules.engine.state import MapCard, State
from sessions.rules.engine.viewers import PUBLIC

_IN_PLAIN_SIGHT = (
    *("side", "position", "in_hand", "surprised", "fallen", "thrown", "dropped", "lost"),
    *("stuck", "hindrances", "spells", "grips", "staunched", "heroic", "slain", "beheaded"),
)
_TIMES_OVER = dict(zip(Soundness, (0, 1, 2, 2), strict=True))  # of a location's hit points
_POISONS = (Power.VENOM, Power.PARALYSIS, Power.GAS)
_USUAL_POTENCY = 10


def cards_seen(events: Iterable[Data]) -> frozenset[Card]:
    """Every card that these stored events have named to the whole table."""
    told = [event["data"] for event in events if PUBLIC.is_among(event["audience"])]
    named = {card for data in told for card in (data.get("card"), *data.get("cards", ()))}
    return frozenset(named.intersection(PACK))


def imagine(state: State, seen: Collection[Card], chance: Random) -> None:
    """Deals every hidden card afresh, reading nothing that the players may not know.

    The relic is one of the suspects, a scouted card keeps its suit, and one that 幻死 has tried
    stays a spade or no spade. The cards that were `seen` to leave play are dealt last, which puts
    them back among the discards.
    """
    on_the_map = [laid for square in SQUARES for laid in state.map[square]]
    # Hands are open, so everyone knows a card that was laid from one.
    hidden = [laid for laid in on_the_map if not laid.open and laid.laid_by is None]
    known = {laid.card for laid in on_the_map if laid not in hidden}
    known.update(*(delver.hand for delver in state.delvers))
    pool = [card for card in PACK if card not in known]
    if not state.odds_are_public:  # the deduction is the players' own, so none is made for them
        state.relic.suspects = [one for one in ALL_DIAMONDS if one not in state.relic.diamonds_seen]
    state.relic.card = chance.choice([card for card in pool if card in state.relic.suspects])
    pool.remove(state.relic.card)

    def draw(cards: list[Card]) -> Card:
        card = chance.choice([card for card in cards if card not in seen] or cards)
        pool.remove(card)
        return card

    for laid in sorted(hidden, key=lambda laid: (not laid.scouted, laid.spade is None)):
        laid.card, laid.foe = draw([card for card in pool if _could_be(laid, card)]), None
    state.deck = [draw(pool) for _ in state.deck][::-1]
    state.discards = pool
    for delver in state.delvers:
        delver.money = 0  # purses are private, and the built-in player spends nothing
        delver.extra_enc += GUARD_ENC * delver.guarded  # ruling 127: only its weight shows
        delver.guarded = False


def _could_be(laid: MapCard, card: Card) -> bool:
    if laid.scouted:
        return suit(card) is suit(laid.card)
    return laid.spade in (None, suit(card) is SPADES)


def imagine_foes(state: State, chance: Random) -> None:
    """At a round's declarations, rolls afresh every foe whose numbers the players have not seen."""
    fight = state.fight
    fight.npcs = [_lookalike(state, npc, chance) if npc.secret else npc for npc in fight.npcs]
    stings = [
        potency(npc, weapon)
        for npc in fight.npcs
        for weapon in npc.weapons
        if npc.manner(weapon).power in _POISONS
    ]
    for fighter in state.fighters:
        for dose in fighter.doses:  # its strength is often its maker's CON
            dose.potency = chance.choice(stings or [_USUAL_POTENCY])
        for spell in list(fighter.stance.spells) if fighter.secret else ():
            _cast_in_full(state, fighter, spell)
        fighter.stance.plan = DEFENDING
    plan_round(state)


def _lookalike(state: State, real: Npc, chance: Random) -> Npc:
    """It shows what the real one shows: where it stands, what is hurt, and whether it is down."""
    block, luck = block_of(state.bestiary, real.creature), Luck(chance)
    twin, seen = roll_npc(luck, real.creature, 0, block), real.stance
    twin.key, twin.dead = real.key, real.dead
    twin.doses = [Dose(0, dose.rounds, dose.paralyses) for dose in real.doses]
    twin.stance = Stance(**{name: getattr(seen, name) for name in _IN_PLAIN_SIGHT})
    twin.stance.out = None if real.fit else real.plight
    if seen.leaves:
        twin.stance.leaves = max(state.fight.round, SWARM_STAYS.roll(chance) + state.fight.contact)
    for location in sorted(at for at, damage in real.wounds.items() if damage):
        full, soundness = twin.location_points[location], real.soundness(location)
        least = full * _TIMES_OVER[soundness]
        twin.wounds[location] = chance.randint(max(1, least), max(1, least + full - 1))
    twin.stance.spent = state.fight.round - 1 if seen.spent else 0
    twin.general_damage = int(bool(real.general_damage) and not twin.wounds)
    if real.fit and (twin.wounds or twin.general_damage) and twin.hit_points <= 0:
        twin.general_damage += twin.hit_points - 1  # it is seen to have a hit point left
    return twin


def _cast_in_full(state: State, foe: Fighter, cast: Enchantment) -> None:
    """The players see which spell is on a foe, but not how many points are in it."""
    known = (spell for each in state.fighters for spell in each.known_spells)
    if spell := next((spell for spell in known if spell.key == cast.spell), None):
        full = replace(cast, points=spell.points, effects=spell.effects(spell.points))
        foe.stance.spells = [full if each is cast else each for each in foe.stance.spells]
    foe.refresh()
