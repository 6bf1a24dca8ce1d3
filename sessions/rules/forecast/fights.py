"""One fight by the built-in player, with no expedition around it."""

from collections.abc import Iterator
from itertools import product
from random import Random

from msgspec import Struct

from campaign.rules.dice import Dice
from ledger.rules.outings import CharacterId
from sessions.rules.autopilot.fighting import Nerve
from sessions.rules.combat.bestiary import GUIDELINE_BESTIARY, creature_at
from sessions.rules.combat.ground import is_there, round_of_movement
from sessions.rules.combat.melee import Fighting, fight
from sessions.rules.combat.muster import FACE_TO_FACE, Opening
from sessions.rules.combat.rounds import Declaring
from sessions.rules.combat.state import Deed, Side
from sessions.rules.crawl.cards import ACE, PACK, SPADES, number, suit
from sessions.rules.crawl.encounter_tables import Ranks, rank_encounter
from sessions.rules.crawl.encounters import Confronting
from sessions.rules.engine.actions import Action
from sessions.rules.engine.checkpoints import load
from sessions.rules.engine.game import Game
from sessions.rules.engine.luck import Luck
from sessions.rules.engine.records import Data, as_json
from sessions.rules.engine.state import Stage, State
from sessions.rules.engine.table import Procedure, Table
from sessions.rules.engine.viewers import GM
from sessions.rules.forecast.expeditions import Departure
from sessions.rules.forecast.guesswork import imagine, imagine_foes
from sessions.rules.forecast.playing import strategies

_FACES = range(1, 7)


class Bout(Struct, frozen=True, array_like=True, tag=True):
    won: bool
    rounds: int
    party: tuple[CharacterId, ...]  # those alive as it began
    fallen: tuple[CharacterId, ...]  # put out of the fight at any time, the dead included
    dead: tuple[CharacterId, ...]


class Sweep(Struct, frozen=True, array_like=True, tag=True):
    bouts: tuple[Bout, ...]  # one for each cell of a `Survey`


class Skirmish(Struct, frozen=True, tag=True):
    """A party as it stands in town meets so many of one creature, and fights to the end."""

    departure: Departure
    creature: str
    count: int
    contact: int = 0  # rounds before the sides meet

    def play(self, chance: Random) -> Bout:
        state = self.departure.deal(chance)
        state.stage = Stage.MARSH
        return _fight(state, self.creature, self.count, Opening(self.contact), Nerve.STANDS, chance)


class Cell(Struct, frozen=True):
    """A place in §19-1's table of encounters."""

    creature: str
    rank: int
    column: int

    @property
    def count(self) -> Dice | int:
        return Ranks(1, self.rank, self.column).count


class Survey(Struct, frozen=True, tag=True):
    """A skirmish with everything that the encounter table can bring."""

    departure: Departure
    contact: int

    @property
    def cells(self) -> list[Cell]:
        spades = [card for card in PACK if suit(card) is SPADES and number(card) != ACE]
        rolled = (rank_encounter(*each) for each in product(spades, _FACES, _FACES))
        places = sorted({(ranks.target, ranks.column) for ranks in rolled})
        bestiary = self.departure.bestiary or GUIDELINE_BESTIARY
        return list(
            dict.fromkeys(
                Cell(creature_at(bestiary, rank, face).key, rank, column)
                for rank, face in product(_FACES, _FACES)
                for target, column in places
                if target == rank
            )
        )

    def play(self, chance: Random) -> Sweep:
        return Sweep(tuple(self._bouts(chance)))

    def _bouts(self, chance: Random) -> Iterator[Bout]:
        for cell in self.cells:
            own = Random(chance.getrandbits(64))  # so that two kits meet the same foes
            count = cell.count.roll(own) if isinstance(cell.count, Dice) else cell.count
            yield Skirmish(self.departure, cell.creature, count, self.contact).play(own)


class Standoff(Struct, frozen=True, tag=True):
    """The fight at a table, from a round's declarations."""

    state: Data
    mustered: bool  # otherwise the foes have yet to be rolled
    as_players: bool
    nerve: Nerve = Nerve.STANDS

    @classmethod
    def at(cls, game: Game, *, as_players: bool) -> "Standoff":
        """The game is spent. It must be at an encounter, or at a round's declarations."""
        state, chance = game.state, Random(0)
        mustered = state.melee is not None
        while not state.melee:
            assert game.question
            game.act(GM, game.question[1][0].action(), chance)
        if as_players:
            imagine(state, (), chance)
        return cls(as_json(state), mustered, as_players)

    @property
    def creature(self) -> str:
        return str(self.state["melee"]["creature"])

    @property
    def foes(self) -> int:
        return len(self.state["melee"]["npcs"])

    def play(self, chance: Random) -> Bout:
        state: State = load(self.state, State)
        melee = state.fight
        if self.as_players or not self.mustered:
            imagine_foes(state, chance)
        for npc in () if self.mustered else melee.npcs:
            npc.stance.position = melee.contact * round_of_movement(npc)
        for delver in state.delvers if self.nerve is Nerve.STANDS else ():
            if delver.stance.declared and delver.stance.declared.deed is Deed.RUN:
                delver.stance.declared = delver.stance.errand = None
        melee.round, melee.real_dice = melee.round - 1, False  # the round is begun again
        return _fight(state, self.creature, self.foes, FACE_TO_FACE, self.nerve, chance)


def faces_a_fight(game: Game) -> bool:
    asked = game.question and game.question[0]
    return bool(game.state.melee) or isinstance(asked, Confronting | Fighting)


def _fight(
    state: State, creature: str, count: int, opening: Opening, nerve: Nerve, chance: Random
) -> Bout:
    party, ways = state.present, strategies(nerve=nerve)
    won, rounds, fallen = False, list[int](), set[CharacterId]()

    def to_the_end(table: Table) -> Procedure[None]:
        nonlocal won
        won = yield from fight(table, creature, count, opening)

    def decide(game: Game) -> Action:
        assert game.question
        if isinstance(prompt := game.question[0], Declaring) and prompt.round not in rounds:
            rounds.append(prompt.round)
            ours = (delver for delver in party if delver.stance.side is Side.PARTY)
            fallen.update(delver.id for delver in ours if not delver.fit and is_there(delver))
        return game.suggest(ways)

    Game(state, Luck(chance), recorded=False, only=to_the_end).play_out(decide, chance)
    fallen.update(delver.id for delver in party if not delver.fit)
    dead = tuple(delver.id for delver in party if delver.dead)
    return Bout(won, len(rounds), tuple(d.id for d in party), tuple(sorted(fallen)), dead)
