"""The round, and who has yet to act on each strike rank."""

from sessions.regions.drawing import Part, Region
from sessions.rules.combat.seen import SeenFight
from sessions.rules.combat.state import LAST_RANK, Beat, Deed, Side
from sessions.rules.engine.records import Data, Kind
from sessions.words.wording import Wording


class Rank(Part, frozen=True):
    template = "sessions/fight/rank.html"

    number: int
    now: bool
    turns: list[tuple[str, Side]]

    def context(self, wording: Wording) -> Data:
        """A foe's token is its number, and a character's the start of their name."""
        tokens = []
        for key, side in self.turns:
            name, (creature, _, number) = wording.choice(Kind.FIGHTER, key), key.rpartition("#")
            tokens.append((number if creature else name[:2], name, side))
        return {"tokens": tokens}


class Track(Part, frozen=True):
    template = "sessions/fight/track.html"

    round: int
    beat: Beat
    contact: int
    ranks: list[Region]


def track(fight: SeenFight) -> Region:
    sides = {fighter.key: fighter.side for fighter in fight.fighters if not fighter.out}
    turns: dict[int, list[tuple[str, Side]]] = {rank: [] for rank in range(1, LAST_RANK + 1)}
    for turn in fight.turns:
        if turn.fighter in sides and turn.deed is not Deed.MOVE:
            turns[max(1, turn.rank)].append((turn.fighter, sides[turn.fighter]))
    now = fight.rank if fight.beat is Beat.ACTION else None
    ranks = [Region(f"rank-{n}", Rank(n, n == now, due)) for n, due in turns.items()]
    return Region("track", Track(fight.round, fight.beat, fight.contact, ranks))
