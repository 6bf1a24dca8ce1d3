"""How the sample table plays an expedition: as the built-in player does, with a few habits."""

from collections.abc import Iterator

from campaign.chance import server_dice
from campaign.models import Character, Member
from campaign.rules.sheets import SuitType, divide_up
from sessions.rules.combat.endings import EndFight
from sessions.rules.combat.melee import Fighting
from sessions.rules.combat.paper import CountKills
from sessions.rules.crawl.experience import MarkChecks
from sessions.rules.crawl.gathering import Gather, Gathering
from sessions.rules.engine.actions import Action
from sessions.rules.engine.delvers import Delver
from sessions.rules.engine.game import Game
from sessions.rules.engine.records import SkillKey
from sessions.rules.engine.state import State
from sessions.services.play import StartExpedition, start_expedition, take_step
from sessions.store.position import Position

STRONG_WILLED = 12  # magic points with which a gathered spirit is all but sure to be beaten
MOST_HEADS = 6  # that one fighter takes in a fight
SPELL_LANDS = 0.5  # how often a fight earns someone a POW check


def play_expedition(gm: Member, party: list[Character]) -> None:
    """To its settlement, with the game kept in memory. The caller holds the lock."""
    setting_out = StartExpedition(characters=[character.pk for character in party])
    position = Position(start_expedition(gm, gm.campaign, setting_out))
    for action in _actions(position.game):
        take_step(gm, position, action)


def _actions(game: Game) -> Iterator[Action]:
    """Each must be taken before the next is asked for."""
    while game.question:
        prompt, offers = game.question
        if isinstance(prompt, Fighting):
            yield from _melee(game.state, prompt)
            yield EndFight()
        elif isinstance(prompt, Gathering) and (gatherer := _strongest(game.state, prompt)):
            yield next(o for o in offers if o.kind is Gather and o.who == gatherer.id).action()
        else:
            yield game.suggest()


def _melee(state: State, fight: Fighting) -> Iterator[Action]:
    """What the GM would record of it, as the sample table fights on paper."""
    dice = server_dice()
    undead = any(one.undead for one in state.bestiary if one.key == fight.foe)
    for member in state.present:
        if undead and member.explorer.suit is SuitType.SPADES:
            slain = min(MOST_HEADS, divide_up(2 * fight.count, 3))
            yield CountKills(member.id, undead=slain, heads=slain)
    if state.present:
        fighter = dice.choice(state.present)
        yield MarkChecks(fighter.id, (SkillKey("dodge"),), pow_check=dice.random() < SPELL_LANDS)


def _strongest(state: State, tears: Gathering) -> Delver | None:
    """Tears that nobody gathers become call."""
    if tears.first is not None and not tears.tried:
        return None
    fit = [m for m in state.able if m.id not in tears.tried and m.magic_points >= STRONG_WILLED]
    return max(fit, key=lambda member: member.magic_points, default=None)
