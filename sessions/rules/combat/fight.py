"""A fight that is being played blow by blow."""

from msgspec import Struct

from sessions.rules.combat.fighters import Npc
from sessions.rules.combat.state import Beat, Pace, Turn
from sessions.rules.engine.records import CreatureKey
from sessions.rules.engine.viewers import Audience


class Fight(Struct):
    creature: CreatureKey
    contact: int = 0  # the rounds before the sides meet
    npcs: list[Npc] = []
    round: int = 0
    beat: Beat = Beat.DECLARATION
    rank: int = 0
    turns: list[Turn] = []  # the rest of this round's; the first is being taken
    pace: Pace = Pace.BLOWS
    haste: Pace = Pace.BLOWS  # for the moment, after "play the foes" or "play the round"
    real_dice: bool = False  # every roll is asked for
    typing: list[Audience] = []  # who has typed a roll in this turn, and so is asked for the rest
    first_blow: bool = False  # §10: an ambush has yet to land
    howled: int = 0  # the last round in which anything did
    progress: int = 0  # the last round in which a foe was hurt
    ganging: bool = False  # the party has agreed to gang up
    routed: bool = False  # someone ran from under a foe's nose
